// Marks, from a game to the report: select-all questions, games of earlier rules, and hand-ins that earn nothing.
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { prepareGame } from '../../src/catalog/modes.js';
import { Examiner } from '../../src/modes/quiz/Examiner.js';
import { formatSheet } from '../../src/questions/formatSheet.js';
import { questionOf } from '../../src/questions/Question.js';
import { HandIn } from '../../src/classroom/handIn.js';
import { figuresOf } from '../../src/classroom/report/figures.js';
import { escape, fileWith, jsonLines, read, scratch } from '../support/files.js';
import { quizOf, sit } from '../support/quizzes.js';

const [OLD, NEW] = ['test/fixtures/quiz-rules-1', 'test/fixtures/quiz-rules-2'];
const report = (...args) => JSON.parse(escape(['report', ...args, '--json']).stdout);
const handIn = (game) => new HandIn(game, game.prepared);
const typedOf = ({ answers }) =>
  answers
    .flatMap(({ question, given, right }) => (question < 3 ? [`${given} ${right}`] : []))
    .sort();
/** A scenario that asks one question at once. */
const asking = (question) =>
  fileWith(`questions: [${question}]\nscreens: { s: { on-show: [ask] } }`, 'q.yaml');

describe('a question with several right choices', () => {
  const replyTo = (kind, inputOf) => {
    const examiner = new Examiner(
      [questionOf({ text: 'Prime?', answers: ['2', '3'], wrong: ['4'], kind })],
      1,
      '7',
    );
    examiner.ask();
    return examiner.mark(inputOf((choice) => examiner.asked.choices.indexOf(choice) + 1))?.answer;
  };

  it('takes any one of them', () => {
    expect(
      ['2', '3', '4'].map((choice) => replyTo(undefined, (at) => `${at(choice)}`).right),
    ).toEqual([true, true, false]);
    expect(replyTo(undefined, () => '{1 2}')).toBeUndefined();
  });

  it('needs exactly the right ones if its kind is all', () => {
    expect(replyTo('all', (at) => `{${at('3')}, ${at('2')} ${at('2')}}`)).toEqual({
      question: 1,
      given: '2; 3',
      ticks: ['2', '3'],
      right: true,
    });
    expect(
      [(at) => `${at('2')}`, (at) => `{${at('3')}}`, () => '{1 2 3}'].map(
        (input) => replyTo('all', input).right,
      ),
    ).toEqual([false, false, false]);
    expect(
      ['{}', '{ }', '{1 4}', '{one}', 'D'].map((input) => replyTo('all', () => input)),
    ).toEqual(Array(5).fill(undefined));
  });

  it('says so in JSON, in a frame and in words', () => {
    const quiz = asking('{ question: Prime?, answer: [2, 3], kind: all }');
    const [start, turn] = jsonLines(escape([quiz, '--json'], '{1 2}').stdout);
    expect([start.question.many, turn.events[0].right]).toEqual([true, true]);
    expect(escape([quiz, '--plain'], '2 1\n').stdout).toMatch(/Select all that apply[^]*Right!/);
  });
});

it("shows the author's letters beside a choice that names them", () => {
  const quiz = asking('{ question: Q, answer: Both A and B, wrong: [x, y] }');
  expect(escape([quiz]).stdout).toContain('1. A) x\n2. B) y\n3. C) Both A and B\n');
});

it('tells a student that only an accent is amiss', () => {
  expect(escape([asking('{ question: Year?, answer: año }')], '{ano}').stdout).toContain(
    'Only an accent is amiss. The answer is: año',
  );
});

describe("a game of the rules' first version", () => {
  it('replays to the text that its release printed', () => {
    const { stdout, status } = escape(['replay', `${OLD}/recording.json`]);
    expect([status, createHash('sha256').update(stdout).digest('hex').slice(0, 16)]).toEqual([
      0,
      'dbf8177d0520b608',
    ]);
  });

  it('resumes under its own verdicts, to a game that replays', () => {
    const next = join(scratch(), 'next.json');
    const { stdout } = escape(
      ['resume', `${OLD}/halfway.json`, '--json', '--record', next],
      '{.6}',
    );
    expect(jsonLines(stdout)[1].events[0]).toMatchObject({ given: '.6', right: false });
    expect(report(next).students[0].answers.at(-1)).toMatchObject({ given: '.6', right: true });
  });

  it('is marked afresh by the report', () => {
    const args = [`${OLD}/code.txt`, `${OLD}/recording.json`, '--quiz', `${OLD}/quiz.csv`];
    expect(report(...args).students.map(typedOf)).toEqual(
      Array(2).fill(['.6 true', '0.6 true', '3142 false']),
    );
    expect(escape(['report', ...args]).stdout).toMatch(
      /4 marks moved[^]*Q1, .* is marked afresh[^:]*:\s+2\s+marks\s+gained/,
    );
  });

  it('is read with its page or a recording, where its sheet is now read differently', () => {
    const changed = fileWith(read(`${OLD}/quiz.csv`).replace('Pi?', 'π?'), 'q.csv');
    expect(report(`${OLD}/code.txt`, '--quiz', changed).rejected[0].why).toMatch(
      /read differently.*shared page or a recording/,
    );
    for (const quiz of ['page-data.html', 'recording.json'])
      expect(report(`${OLD}/code.txt`, '--quiz', `${OLD}/${quiz}`).students).toMatchObject([
        { name: 'By code', outcome: 'escaped' },
      ]);
  });
});

it("reads the codes and recordings of the rules' second version", () => {
  const { students } = report(
    `${NEW}/code.txt`,
    `${NEW}/recording.json`,
    '--quiz',
    `${NEW}/quiz.csv`,
  );
  expect(students.map(typedOf)).toEqual(
    Array(2).fill(['.6 true', '0.6 true', '3,142 true', '3142 false']),
  );
  expect(students[0].answers).toContainEqual({
    question: 5,
    given: '2; 3',
    ticks: ['2', '3'],
    right: true,
  });
});

it("counts no game of a student's own scenario, with the teacher's quiz or without", async () => {
  const sheet = 'question,answer\nQ,1';
  const folder = scratch();
  const honest = await quizOf(sheet);
  const scenario = 'questions: one.csv\nscreens: { s: { on-show: [win] } }';
  const own = sit(
    await prepareGame({
      ...honest.spec,
      mode: 'scenario',
      options: {},
      sources: { ...honest.spec.sources, scenario },
    }),
    { name: 'C', most: 0 },
  );
  expect(own.outcome).toBe('escaped');
  fileWith(handIn(own).bytes, '0.json', folder);
  for (const name of 'AB') fileWith(handIn(sit(honest, { name })).bytes, `${name}.json`, folder);
  const teachers = fileWith('questions: one.csv', 'class.yaml');
  const one = fileWith(sheet, 'one.csv', join(teachers, '..'));
  for (const quiz of [[], ['--quiz', one], ['--quiz', teachers]]) {
    const { students, rejected } = report(folder, ...quiz);
    expect([students.map(({ name }) => name), rejected.length]).toEqual([['A', 'B'], 1]);
  }
  const tied = report(join(folder, '0.json'), join(folder, 'A.json'));
  expect(tied.students.map(({ name }) => name)).toEqual(['A']);
});

it('shows the wrong answer that most students gave, however they spelt it', () => {
  const papers = [['7', '7', '7'], ['0.5'], ['.50'], ['9']].map((tries) => ({
    answers: tries.map((given) => ({ question: 1, given, right: false })),
  }));
  const [{ wrong }] = figuresOf([questionOf({ text: 'Q', answers: ['1'] })], papers);
  expect(wrong).toEqual([
    { given: '0.5', students: 2 },
    { given: '7', students: 1 },
    { given: '9', students: 1 },
  ]);
});

it('reads a form with a NUL in one cell, and writes no control code into the sheet of missed questions', async () => {
  const sheet = 'question,answer\nRed \x1b[31m\x9b?,1';
  const { code } = handIn(sit(await quizOf(sheet), { name: 'A', misses: [1] }));
  const [form, missed] = [
    fileWith(`name,code\nB\0,\nA,${code}\n`, 'form.csv'),
    join(scratch(), 'missed.csv'),
  ];
  expect(
    report(form, '--quiz', fileWith(sheet, 'q.csv'), '--missed', missed).students,
  ).toHaveLength(1);
  expect(read(missed)).toContain(String.raw`Red \x1b[31m\x9b?`);
});

it('writes missed questions so that they are asked and marked as before', async () => {
  const questions = [
    ...(await quizOf(read(`${NEW}/quiz.csv`))).exam.questions,
    questionOf({ text: 'Who?', answers: ['*speare'], wildcards: true }),
    questionOf({
      text: 'Which?',
      answers: ['y'],
      wrong: ['x', 'A and B'],
      order: ['x', 'y', 'A and B'],
    }),
  ];
  expect((await quizOf(formatSheet(questions))).exam.questions).toEqual(questions);
});

it('counts a first-version code of a GIFT file whose matching question that version skipped', () => {
  const { students, changes } = report(`${OLD}/matching.txt`, '--quiz', `${OLD}/matching.gift`);
  expect(students).toMatchObject([{ name: 'Ann', score: 1, outOf: 2 }]);
  expect(changes.map(({ kind }) => kind)).toEqual(['added', 'added', 'added']);
});
