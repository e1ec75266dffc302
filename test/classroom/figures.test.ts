// What to teach again: averages, topics, keys that look wrong, and the questions to revise.
import { join } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { formatSheet } from '../../src/questions/formatSheet.js';
import { asked, codeFor } from '../support/classes.js';
import { escape, fileWith, read, scratch } from '../support/files.js';

const QUESTIONS = [
  asked('Miskeyed? = Sydney ~ Canberra ~ Perth', { topic: 'Cities' }),
  asked('Hard? = yes ~ no ~ maybe', { topic: 'Logic', points: 2 }),
  asked('Typed? = colour', { topic: 'logic' }),
  asked('Easy? = yes ~ no'),
];
const TYPED = [
  'colour',
  'colour',
  'colour',
  'colour',
  'color',
  'Color.',
  'hue',
  'colour',
  'colour',
];
let args;

beforeAll(() => {
  // The first three are the strongest, and all give the answer that the key should have.
  const codes = TYPED.map((typed, n) =>
    codeFor(QUESTIONS, {
      name: `S${n}`,
      reply: (_, id) =>
        [
          n < 4 ? 'Canberra' : 'Sydney',
          ['yes', 'no', 'maybe'][Math.floor(n / 3)],
          typed,
          n < 8 ? 'yes' : 'no',
        ][id - 1],
    }),
  );
  args = [
    'report',
    fileWith(codes.join('\n')),
    '--quiz',
    fileWith(formatSheet(QUESTIONS), 'q.csv'),
  ];
});

it('gives the average and each topic, and suspects only the key that the strongest disagree with', () => {
  const { average, topics, questions } = JSON.parse(escape([...args, '--json']).stdout);
  expect([average, topics]).toEqual([
    55.6,
    [
      { topic: 'Logic', score: 12, outOf: 27, percent: 44.4 },
      { topic: 'Cities', score: 5, outOf: 9, percent: 55.6 },
    ],
  ]);
  expect(questions.filter(({ suspectKey }) => suspectKey)).toMatchObject([
    { id: 1, suspectKey: { given: 'Canberra', students: 3, of: 3 } },
  ]);
});

it('shows them, with every wrong answer that was typed', () => {
  expect(escape(args).stdout).toMatch(
    /average is 56%[^]*Q1, "Miskeyed\?": 3 of the 3 strongest[^]*S0 +4\/5 +80%[^]*44% +Logic[^]*Wrong \(2\): color\n +Wrong \(1\): hue/,
  );
});

it.each([
  [[], 'Hard Miskeyed Typed'],
  [['--missed-by', '50%'], 'Hard'],
  [['--missed-by', '0.4'], 'Hard Miskeyed'],
  [['--missed-by', '0'], 'Hard Miskeyed Typed Easy'],
])('writes the questions that a share of the class missed: %j', (flags, expected) => {
  const missed = join(scratch(), 'missed.csv');
  escape([...args, '--missed', missed, ...flags]);
  expect(
    read(missed)
      .match(/^\w+(?=\?)/gm)
      .join(' '),
  ).toBe(expected);
});

it('exits with 1 if it counts nobody, and with 2 for a share or a roster that is none', () => {
  expect(escape(args.with(1, fileWith('Hello'))).status).toBe(1);
  expect(
    escape([...args, '--missed', join(scratch(), 'm.csv'), '--missed-by', '150%']).status,
  ).toBe(2);
  expect(escape([...args, '--roster', fileWith('\n')])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no students'),
  });
});
