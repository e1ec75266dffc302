// An exam, which holds no key; and a practice page, which holds it out of sight.
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { specInPage } from '../../../src/app/share/specInPage.js';
import { inBraces } from '../../../src/core/braces.js';
import { inputsOf } from '../../../src/recording/KeyTable.js';
import { Recorder } from '../../../src/recording/Recorder.js';
import { resume } from '../../../src/recording/resume.js';
import { escape, fileWith, jsonLines, read, scratch } from '../../support/files.js';
import { quizOf, SHEET, stepFor } from '../../support/quizzes.js';

const MANY = `question,answer\n${Array.from({ length: 25 }, (_, n) => `What is ${n} + 1?,${n + 1}`).join('\n')}`;

/** Plays to the end, with the first choice or one text for every answer. */
function sitExam(prepared, onStep = () => undefined) {
  const game = new Recorder(prepared);
  while (game.outcome === 'playing' && game.inputs < 3000) {
    const { question } = game.state;
    onStep(
      game.step(
        question ? (question.choices.length > 0 ? '1' : inBraces('delete')) : stepFor(game),
      ),
      game,
    );
  }
  return game;
}

/** The page of a file, and what `share` said. */
function shared(content, flags = [], name = 'quiz.csv') {
  const page = join(scratch(), 'page.html');
  const { stderr } = escape(['share', fileWith(content, name), '--output', page, ...flags]);
  return { page, html: read(page), stderr };
}

describe('an exam', () => {
  it.each([
    [3, SHEET],
    [25, MANY],
  ])(
    'asks each of %i questions once, lets any answer go on, and says nothing of it',
    async (count, sheet) => {
      const events = [];
      const game = sitExam(await quizOf(sheet, { exam: true }), (result, { view }) =>
        events.push(...result.events, view.cues),
      );
      const ids = events.filter(({ type }) => type === 'answer').map(({ question }) => question);
      expect([game.outcome, ids.length, new Set(ids).size]).toEqual(['escaped', count, count]);
      expect(JSON.stringify([events, game.toRecording()])).not.toMatch(
        /"right"|correction|marking|caught|undoes new/,
      );
      expect((await resume(game.toRecording())).state).toEqual(game.state);
    },
  );

  it('is played by a script, and marked by the report alone', async () => {
    const [quiz, record] = [fileWith(SHEET, 'q.csv'), join(scratch(), 'r.json')];
    const keys = inputsOf(sitExam(await quizOf(SHEET, { exam: true })).toRecording()).join('');
    const args = ['play', quiz, '--exam', '--seed', '7', '--name', 'A'];
    expect(escape(args, keys).stdout).not.toMatch(/right|Mastered|The answer is/i);
    const { code } = jsonLines(escape([...args, '--json', '--record', record], keys).stdout).at(-1);
    for (const handIn of [fileWith(code), record]) {
      const [{ answers }] = JSON.parse(
        escape(['report', handIn, '--quiz', quiz, '--json']).stdout,
      ).students;
      expect(answers).toContainEqual({ question: 2, given: 'delete', right: true });
      expect(answers.map(({ right }) => right)).toEqual(
        answers.map(({ given }) => ['4', 'delete', 'int*'].includes(given)),
      );
    }
    expect(escape(['report', record])).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('--quiz'),
    });
    expect(escape(['report', record, '--quiz', record])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('no key'),
    });
  });

  const HEADINGS =
    'question,answer,answer2,wrong1,wrong2,wrong3,why,tolerance,kind,wildcards,points\n';
  it.each([
    [
      `${HEADINGS}Pick,b,,a,c,,So.\nPi?,3.14,,,,,,0.01\nCobalt?,Co,,,,,,,exact\nTick,2,3,4,,,,,all\nAny,x,y,z\nTrue?,True,,False\nLast,None of the above,,q,p\nPair,Both A and B,,n,m,None of the above`,
      `${HEADINGS}Pick,c,,b,a,,Thus.,,,,5\nPi?,3,22/7\nCobalt?,*,,,,,,,,yes\nTick,4,,3,2,,,,all\nAny,z,,y,x\nTrue?,False,,True\nLast,q,,None of the above,p\nPair,m,,None of the above,Both A and B,n`,
    ],
    [
      'Q\nA. z\nB. y\nC. x\nD. A and B\nANSWER: D\n',
      'Q\nA. z\nB. y\nC. x\nD. A and B\nANSWER: B\n',
    ],
    ['Q {=b#Yes ~a ~All of the above}\n\nN {#3:1}', 'Q {=a ~b#No ~All of the above}\n\nN {=three}'],
    [
      'questions: [{ question: Q, answer: a, wrong: [b], why: So. }]',
      'questions: [{ question: Q, answer: b, wrong: [a] }]',
    ],
  ])('gives one page for two sheets that differ only in their keys: %#', (...sheets) => {
    const [a, b] = sheets.map((sheet) => shared(sheet, ['--exam'], 'quiz.txt').html);
    expect([a === b, specInPage(a).options]).toEqual([true, { exam: true }]);
  });

  it('keeps the letters that a choice names, and warns where they may tell the key', async () => {
    const choicesIn = async (sheet) => {
      const game = (await quizOf(sheet, { exam: true })).start();
      game.ask({ by: 'rule' });
      return game.state.question.choices;
    };
    const unordered = 'question,answer,wrong1,wrong2,wrong3\nQ,Both A and B,z,y,x';
    expect(await choicesIn('Q\nA. z\nB. y\nC. x\nD. Both A and B\nANSWER: B\n')).toEqual([
      'z',
      'y',
      'x',
      'Both A and B',
    ]);
    expect(await choicesIn(unordered)).toEqual(['z', 'y', 'x', 'Both A and B']);
  });

  it('is refused where only being right would make a choice A', async () => {
    const sheet = 'question,answer,wrong1,wrong2,wrong3,choice order\nQ,z,y,x,Both A and B,';
    await expect(quizOf(sheet, { exam: true })).rejects.toThrow(/in Q1 .*choice order/);
    const { exam } = await quizOf(`${sheet}2 3 1 4`, { exam: true });
    expect(exam.questions[0].order).toEqual(['y', 'x', 'z', 'Both A and B']);
  });
});

describe('a practice page', () => {
  it.each([
    ['quiz.csv', 'question,answer,why\nWhich city?,Ouagadougou,It is the capital.'],
    ['quiz.yaml', 'questions: [{ question: Which city?, answer: Ouagadougou }]'],
  ])('of %s has no answer as readable text, and still serves as --quiz', (name, content) => {
    const { html } = shared(content, [], name);
    expect(html).not.toMatch(/Ouagadougou|Which city/);
    expect(JSON.stringify(specInPage(html))).toContain('Ouagadougou');
  });

  it('is said to give students different questions, if it does', () => {
    expect(shared(MANY).stderr).toContain(
      '20 of the 25 questions, so students will get different ones',
    );
    expect(shared(MANY, ['--exam', '--count', '5']).stderr).toContain('5 of the 25');
    expect(shared(MANY, ['--exam']).stderr).not.toContain('draws');
  });
});
