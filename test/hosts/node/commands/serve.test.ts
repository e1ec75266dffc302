import { describe, expect, it } from 'vitest';
import { escape, jsonLines } from '../../../support/files.js';

const serve = (args, requests) =>
  jsonLines(
    escape(
      ['serve', ...args],
      requests
        .map((each) => `${typeof each === 'string' ? each : JSON.stringify(each)}\n`)
        .join(''),
    ).stdout,
  );
const steps = (game, keys) => [...keys].map((key) => ({ op: 'step', game, key }));
const RESET = { op: 'reset', game: 'a', seed: '7' };

describe.each([
  [['maze.txt', '--tas', '3'], 'ssSSxD'],
  [['--mode', 'expedition', '--fog'], 'SSDI.'],
  [['quad.txt', '--mode', 'expedition'], 'SSDI.'],
  [['--mode', 'semester', '--floor', '12'], 'DDZ.'],
  [
    ['--mode', 'storm', '--size', 'small'],
    ['{fire on}', 'D', '~', '~'],
  ],
  [
    ['cpp.csv', '--count', '5'],
    ['S', '{a b}', 'D'],
  ],
  [['letters-ru.yaml'], ['б', '1', '~']],
])('serving %j', (args, keys) => {
  it('answers as a piped game does, and so does a copy', () => {
    const piped = jsonLines(escape([...args, '--seed', '7', '--json'], [...keys].join('')).stdout);
    const [start, copy, own, copied] = serve(args, [
      RESET,
      { op: 'clone', game: 'a', as: 'b' },
      steps('a', keys),
      steps('b', keys),
    ]);
    expect([start, ...own]).toEqual(piped.slice(0, -1));
    expect(copied).toEqual(own);
    expect(start).toMatchObject({ ...copy, turn: copy.turn ?? 'missing' });
  });
});

it('gives a reseeded copy another future, and the same one for the same text', () => {
  const copies = ['x', 'x', 'y'].map((reseed, as) => ({ op: 'clone', game: 'a', as, reseed }));
  const answers = serve(
    ['maze.txt'],
    [RESET, copies, ...[0, 1, 2].map((game) => steps(game, 'SWSWSW'))],
  );
  expect(answers[2]).toEqual(answers[3]);
  expect(answers[2]).not.toEqual(answers[4]);
});

it('refuses a bad request with one line, and harms no game', () => {
  const bad = [
    ['{"op":', /not JSON/],
    ['', /not JSON/],
    ['null', /a request is an object/],
    [{ op: 'setp', game: 'a' }, /did you mean "step"/],
    [{ op: 'constructor', game: 'a' }, /unknown op/],
    [{ op: 'reset', game: 'a', sede: '8' }, /did you mean "seed"/],
    [{ op: 'reset', game: 'a', seed: {} }, /"seed" must be a text/],
    [{ op: 'step', game: 'a' }, /no "key"/],
    [{ op: 'step', game: 'a', key: 'SS' }, /one key/],
    [{ op: 'step', game: '__proto__', key: 'S' }, /there is no game/],
    [{ op: 'clone', game: 'a', as: 'a', reseed: [] }, /"reseed" must be a text/],
    [`"${'x'.repeat(1 << 24)}"`, /at most 16,777,216 characters/],
  ];
  const answers = serve(
    ['maze.txt'],
    [RESET, ...bad.map(([request]) => request), [[], ...steps('a', 'S')]],
  );
  expect(answers.slice(1, -1)).toEqual(
    bad.map(([, said]) => ({ type: 'error', message: expect.stringMatching(said) })),
  );
  expect(answers.at(-1)).toEqual([
    { type: 'error', message: expect.any(String) },
    serve(['maze.txt'], [RESET, ...steps('a', 'S')])[1],
  ]);
});

it('opens no more games than its limit, until one is closed', () => {
  const clone = (as) => ({ op: 'clone', game: 'a', as });
  const many = Array.from({ length: 10_000 }, (_, name) => clone(name));
  const [, copies, closed, again] = serve(
    ['tutorial.txt'],
    [RESET, many, { op: 'close', game: 0 }, clone('z')],
  );
  expect(copies.filter(({ type }) => type === 'error')).toEqual([
    { type: 'error', message: '10,000 games are open, which is the limit; close one' },
  ]);
  expect([closed, again.turn]).toEqual([{ type: 'closed', game: 0 }, 0]);
});
