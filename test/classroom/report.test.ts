// Quizzes over a pipe, and the class report.
import { dirname, join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { HandIn } from '../../src/classroom/handIn.js';
import { inputsOf } from '../../src/recording/KeyTable.js';
import { escape, fileWith, jsonLines, read, scratch } from '../support/files.js';
import { CORRIDOR, quizOf, SHEET, sit, workbookOf } from '../support/quizzes.js';

const scriptOf = (game) => inputsOf(game.toRecording()).join('');
const handIn = (game) => new HandIn(game, game.prepared);
const report = (...args) => JSON.parse(escape(['report', ...args, '--json']).stdout);

it('shows how a file was understood, and exits with 1 if it has no question', () => {
  const file = fileWith(`${SHEET}Broken \x1b[2J\n`, 'q.csv');
  const { questions, diagnostics } = JSON.parse(escape(['questions', file, '--json']).stdout);
  expect([questions[1], diagnostics[0].line]).toEqual([
    {
      id: 2,
      text: 'Which keyword frees memory?',
      code: '',
      answers: ['delete'],
      wrong: [],
      why: 'It undoes new.',
      topic: 'memory',
    },
    6,
  ]);
  expect(escape(['questions', file]).stdout).toMatch(
    /typed: delete[^\x1b]*q.csv:6:1: warning: skipped[^\x1b]*3 questions, 1 of them typed/,
  );
  expect(escape(['questions', fileWith('Hello.\nBye.')]).status).toBe(1);
});

it('plays a sheet by a script, to a code and a recording that the report reads alike', async () => {
  const folder = scratch();
  const quiz = fileWith(SHEET, 'q.csv', folder);
  const keys = scriptOf(sit(await quizOf(), { misses: [2] }));
  const args = [quiz, '--seed', '7', '--name', 'Zoë'];
  const lines = jsonLines(
    escape([...args, '--json', '--record', join(folder, 'z.json')], keys).stdout,
  );
  expect(lines.flatMap(({ events = [] }) => events)).toContainEqual({
    type: 'answer',
    question: 2,
    given: '=no idea',
    right: false,
  });
  expect(JSON.stringify(lines.map(({ question }) => question))).not.toContain('delete');
  expect(escape(['replay', join(folder, 'z.json'), '--must-escape']).status).toBe(0);
  const text = escape(args, keys).stdout;
  expect(text).toContain('  | int x = 4;\n  |   int* p = &x;\n');
  expect(text).toContain(':END]\nResult: escaped');
  const [byCode, byRecording] = [
    report(fileWith(text + lines.at(-1).code), '--quiz', quiz),
    report(join(folder, 'z.json')),
  ];
  expect(byCode.students).toMatchObject([
    { name: 'Zoë', outcome: 'escaped', attempts: 1, answers: byRecording.students[0].answers },
  ]);
  expect(byCode.questions[0]).toMatchObject({ id: 2, students: 1, rightFirstTime: 0 });
});

it('plays in words, where any word may be a typed answer', () => {
  const quiz = fileWith(
    'questions: [{ question: Which word?, answer: quit }]\nscreens: { s: { on-show: [ask] } }',
    'q.yaml',
  );
  expect(escape([quiz, '--plain', '--seed', '1'], 'QUIT\n').stdout).toMatch(
    /Which word\?\nType your answer[^]*Right!/,
  );
});

it('asks the questions of a workbook in a given maze, whose code needs only the questions', async () => {
  const quiz = fileWith(
    workbookOf({
      A: [
        ['question', 'answer'],
        ['Q', 1],
      ],
    }),
    'q.xlsx',
  );
  const keys = scriptOf(
    sit(await quizOf('question,answer\nQ,1', { maze: read('mazes/maze.txt') })),
  );
  const { stdout } = escape(
    ['mazes/maze.txt', '--questions', quiz, '--seed', '7', '--name', 'A', '--quiet'],
    keys,
  );
  expect(report(fileWith(stdout), '--quiz', quiz).students).toMatchObject([{ outcome: 'escaped' }]);
});

it("reads a scenario's file of questions, and tells of its faults", () => {
  const scenario = fileWith('title: T\nquestions: q.gift\n', 's.yaml');
  expect(escape(['check', scenario]).stdout).toContain(
    '2:12: error: cannot read the questions "q.gift"',
  );
  fileWith('A{T}\n\nB{}', 'q.gift', dirname(scenario));
  expect(escape(['check', scenario]).stdout).toMatch(
    /q.gift:3: skipped: it is an essay[^]*ok, 1 question/,
  );
});

it('still plays a maze with the name of a sheet, and a sheet with a line of three numbers', () => {
  const folder = scratch();
  fileWith(CORRIDOR, 'm.csv', folder);
  fileWith('question,code,answer\nSum?,"\n1 2 3\n",6\n', 'q.csv', folder);
  fileWith('dog - chien\ncat - chat\n', 'cards.txt', folder);
  const modeOf = (name) => jsonLines(escape([name, '--json'], '', { cwd: folder }).stdout)[0].mode;
  expect(['m.csv', 'q.csv', 'cards.txt'].map(modeOf)).toEqual(['classic', 'quiz', 'quiz']);
});

it('reads the codes and recordings of the release that brought them', () => {
  const { students, rejected } = report(
    'test/fixtures/v2/hand-ins',
    '--quiz',
    'test/fixtures/v2/quiz.csv',
  );
  expect([
    students.map(({ name, outcome, answers }) => [name, outcome, answers.length]),
    rejected,
  ]).toEqual([
    [
      ['By code', 'escaped', expect.any(Number)],
      ['By recording', 'escaped', students[0].answers.length],
    ],
    [],
  ]);
});

describe("a class's hand-ins", () => {
  let folder, quiz;
  beforeAll(async () => {
    folder = scratch();
    quiz = fileWith(SHEET.replace('It undoes new.', 'A better why.'), 'q.csv');
    const game = async (name, options, sheet) =>
      handIn(sit(await quizOf(sheet, { seed: name }), { name, ...options }));
    const [a, b, early, again] = [
      await game('=A1', { misses: [2, 3] }),
      await game('B', { misses: [2] }),
      await game('B', { most: 3 }),
      await game('b ', {}),
    ];
    const [quitter, stranger] = [
      await game('C', { most: 9 }),
      await game('D', {}, 'question,answer\nQ,1'),
    ];
    const wrapped = (code) => code.replace(/.{5}/g, '$& \r\n> ');
    const cells = [
      early.code,
      wrapped(a.code),
      b.code.toLowerCase(),
      again.code,
      stranger.code,
      a.code.replace(/:..../, ':'),
      a.code.slice(0, 50),
      a.code.slice(50),
      'It did not work.',
    ].map((cell, row) => (row === 6 ? `${cell}"\n9,"${a.code}` : cell));
    fileWith(
      `row,code\n${cells.map((cell, row) => `${row},"${cell}"`).join('\n')}`,
      'form.csv',
      folder,
    );
    const forged = JSON.parse(Buffer.from((await game('E', {})).bytes).toString());
    fileWith(quitter.bytes, 'late/c.json', folder);
    fileWith(stranger.bytes, 'late/d.json', folder);
    fileWith(JSON.stringify({ ...forged, keys: forged.keys.slice(0, 3) }), 'late/e.json', folder);
    fileWith(quitter.bytes.subarray(0, 200), 'late/f.json', folder);
    fileWith('My dog ate it.', 'late/g.txt', folder);
  });

  it('count each student once, and list all the rest', () => {
    const { students, questions, rejected } = report(folder, '--quiz', quiz);
    expect(students.map(({ name, outcome }) => `${name} ${outcome}`)).toEqual([
      '=A1 escaped',
      'B escaped',
      'C unfinished',
    ]);
    expect(
      questions.map(({ id, students, rightFirstTime }) => [id, students, rightFirstTime]),
    ).toEqual([
      [2, 2, 0],
      [3, 3, 2],
      [1, 3, 3],
    ]);
    expect(
      rejected.map(({ why }) => /damaged|repeated|another quiz|no code/.exec(why)?.[0]).sort(),
    ).toEqual([
      ...Array(2).fill('another quiz'),
      ...Array(5).fill('damaged'),
      'no code',
      'no code',
      ...Array(3).fill('repeated'),
    ]);
  });

  it('are shown hardest first, with the commonest wrong answer', () => {
    expect(escape(['report', folder, '--quiz', quiz]).stdout).toMatch(
      /=A1 +1\/3 +33% +1\n[^]*Name +2 +3 +1\n +=A1 +2 +2 +\+[^]*0% of 2 +Which keyword[^]*Wrong \(2\): =no idea/,
    );
  });

  it('make a gradebook with no formula in it, and a sheet to revise from, which replaces no file', () => {
    const missed = join(scratch(), 'missed.csv');
    const { stdout, stderr } = escape([
      'report',
      folder,
      '--quiz',
      quiz,
      '--csv',
      '--missed',
      missed,
    ]);
    expect([stdout.split('\n')[1], stderr]).toEqual([
      expect.stringMatching(/^'=A1,,1,3,33.3,1,,escaped,1,3,3,1,0,0,/),
      expect.stringContaining('g.txt'),
    ]);
    expect(
      JSON.parse(escape(['questions', missed, '--json']).stdout).questions.map(
        ({ answers }) => answers,
      ),
    ).toEqual([['delete'], ['int*']]);
    expect(escape(['report', folder, '--missed', missed])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('--force'),
    });
  });

  it('need the quiz for their codes', () => {
    expect(report(join(folder, 'form.csv')).rejected[0].why).toContain('--quiz');
  });
});
