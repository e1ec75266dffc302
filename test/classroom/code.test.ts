// The code that is handed in: what it holds, how long it is, and what it survives on its way.
import { describe, expect, it } from 'vitest';
import { codeOf, sittingIn } from '../../src/classroom/code/handInCode.js';
import { HandIn } from '../../src/classroom/handIn.js';
import { codesIn, unpack } from '../../src/classroom/inbox/findCodes.js';
import { RandomStream } from '../../src/core/RandomStream.js';
import {
  asked,
  CAPITALS,
  codeFor,
  marksOf,
  reportOn,
  rightly,
  wrongly,
} from '../support/classes.js';
import { escape, read } from '../support/files.js';
import { quizOf, sit } from '../support/quizzes.js';

const random = RandomStream.named('words');
const word = (length) =>
  Array.from({ length }, () => random.pick('abcdefghijklmnopqrstuvwxyz')).join('');

it('unpacks to what was packed, and holds no text of a question or a choice', () => {
  const questions = [...CAPITALS, CAPITALS[0], asked('Primes? = 2 = 3 ~ 4', { kind: 'all' })];
  const code = codeFor(questions, {
    name: 'Zoë 李',
    reply: (each, id) => (id % 2 ? wrongly : rightly)(each),
  });
  const sitting = unpack(codesIn(code)[0], sittingIn);
  expect(codeOf(sitting)).toBe(code);
  expect(JSON.stringify(sitting)).not.toMatch(/capital|Lyon|Paris/);
});

it('earns nothing by being made up with no ticks', async () => {
  const questions = [...CAPITALS, asked('Primes? = 2 = 3 ~ 4', { kind: 'all' })];
  const sitting = unpack(codesIn(codeFor(questions, { name: 'A', exam: true }))[0], sittingIn);
  const tries = sitting.tries.map(({ at }) => ({ at, given: [] }));
  expect(marksOf(await reportOn(codeOf({ ...sitting, tries }), questions))).toEqual(['A 0/5']);
});

describe('the length of a code', () => {
  it.each([
    ['short typed answers', 'answer'],
    ['four choices', 'answer,wrong1,wrong2,wrong3'],
  ])('is within 2,000 characters for 50 questions with %s, half of them missed', async (_, key) => {
    const rowOf = () => `What is ${word(9)}?,${key.replace(/\w+/g, () => word(10))}`;
    const rows = Array.from({ length: 50 }, rowOf);
    const game = sit(await quizOf([`question,${key}`, ...rows].join('\n'), { count: 50 }), {
      name: 'Maria-Fernanda de la Cruz',
      misses: Array.from({ length: 25 }, (_, index) => index + 1),
    });
    expect(new HandIn(game, game.prepared).code.length).toBeLessThanOrEqual(2000);
  });

  it('does not grow with wandering', async () => {
    const game = sit(await quizOf(undefined, { tas: 0 }), { name: 'A', most: 0 });
    const before = new HandIn(game, game.prepared).code.length;
    for (let input = 0; input < 3000; input++) game.step(`{${word(4)}}`);
    expect(new HandIn(game, game.prepared).code.length).toBeLessThan(before + 20);
  });

  it('grows with long answers, of which nothing is cut', async () => {
    const questions = Array.from({ length: 30 }, (_, n) => asked(`Essay ${n} = ${word(900)}`));
    const code = codeFor(questions, { name: 'A', count: 30 });
    expect([code.length > 20_000, marksOf(await reportOn(code, questions))]).toEqual([
      true,
      ['A 30/30'],
    ]);
  });
});

describe('a code on its way', () => {
  const code = codeFor(CAPITALS, { name: 'Ann' });
  const broken = (by, width = 70) => code.match(new RegExp(`.{1,${width}}`, 'g')).join(by);

  it.each([
    ['<br>', broken('<br>')],
    ['<br /> in its marks', broken('<br />\n', 3)],
    ['paragraphs', `<p class="a">${broken('</p><p>')}</p>`],
    ['entities', broken('&nbsp;').replace('[', '&#91;')],
    ['quoted-printable', `Here=20it is=3A ${broken('=\r\n')}=20`],
    ['quoted-printable in its marks', broken('=\n', 2)],
    ['quoted-printable HTML', broken('<br>', 20).replace(/.{23}/g, '$&=\n')],
    ['breaks that became spaces', broken('= ')],
    ['a quoted reply', `> ${broken('\n> ')}`],
    ['JSON', JSON.stringify({ answer: broken('\n') })],
    ['no brackets', `my code is ${code.slice(1, -1)} thanks`],
    ['other brackets', `(${code.slice(1, -1)})`],
    ['no end', code.slice(0, -5)],
    ['lower case', code.toLowerCase()],
  ])('is read with %s', async (_, text) => {
    const report = await reportOn(text);
    expect([marksOf(report), report.rejected]).toEqual([['Ann 4/4'], []]);
  });

  it('is refused if any one character is changed or lost', async () => {
    const damaged = [...code.slice(9, -5)].flatMap((digit, at) =>
      [digit === 'A' ? 'B' : 'A', ''].map(
        (other) => code.slice(0, 9 + at) + other + code.slice(10 + at),
      ),
    );
    const { students, rejected } = await reportOn(damaged.join('\n'));
    expect([students, rejected.filter(({ why }) => why.startsWith('damaged')).length]).toEqual([
      [],
      damaged.length,
    ]);
  });

  it('says so if it is from a newer version', async () => {
    expect((await reportOn(code.replace('ESCAPE2', 'ESCAPE3'))).rejected[0].why).toContain(
      'upgrade',
    );
  });
});

it('reads the stored codes of the second version, by their sheet as it was played and as it was mended', () => {
  const folder = 'test/fixtures/codes-2';
  const marksBy = (quiz) =>
    marksOf(
      JSON.parse(
        escape(['report', `${folder}/codes.txt`, '--quiz', `${folder}/${quiz}`, '--json']).stdout,
      ),
    );
  expect(read(`${folder}/codes.txt`).match(/ESCAPE2/g)).toHaveLength(2);
  expect(['played.csv', 'page-data.html', 'mended.csv'].map(marksBy)).toEqual([
    ['Exam 6/7', 'Zoë 5/7'],
    ['Exam 6/7', 'Zoë 5/7'],
    ['Exam 8/8', 'Zoë 7/8'],
  ]);
});
