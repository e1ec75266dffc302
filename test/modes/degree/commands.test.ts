// A degree through the commands and over a pipe.
import { expect, it } from 'vitest';
import { escape, jsonLines } from '../../support/files.js';

const DEGREE = ['--mode', 'degree', '--seed', '7'];

it('begins with a line of all that a bot needs', () => {
  const lines = jsonLines(escape([...DEGREE, '--json']).stdout);
  expect(lines[0]).toMatchObject({
    level: 0,
    lives: 3,
    hand: ['sleep', 'swap'],
    habits: ['punctual'],
    instructor: null,
    map: lines[0].levels[0],
  });
  expect(lines[0].legal).toEqual(expect.arrayContaining(['.', '{sleep}', 'R']));
});

it('tells a floor in words, and takes a card by its name', () => {
  const { stdout } = escape([...DEGREE, '--plain'], 'help\nsleep\nswap nowhere\nr\n');
  for (const words of [
    'swap and a direction: Trade',
    'You play sleep.',
    'You give the floor up.',
    'Lives 2',
  ])
    expect(stdout).toContain(words);
});

it('serves copies that go their own ways', () => {
  const requests = [
    { op: 'reset', game: 'a', seed: '7' },
    { op: 'clone', game: 'a', as: 'b' },
    { op: 'step', game: 'b', key: '{sleep}' },
    { op: 'step', game: 'a', key: 'R' },
  ];
  const replies = jsonLines(
    escape(
      ['serve', '--mode', 'degree'],
      requests.map((each) => `${JSON.stringify(each)}\n`).join(''),
    ).stdout,
  );
  expect(replies.slice(2)).toMatchObject([
    { hand: ['swap'], lives: 3 },
    { hand: ['sleep', 'swap'], lives: 2 },
  ]);
});

it.each([
  [['--major', 'art'], 'software, systems, security, theory'],
  [['--year', '7'], 'from 1 to 6'],
  [['mazes/maze.txt'], 'a degree takes no file'],
])('refuses %j', (args, cause) => {
  expect(escape([...DEGREE, ...args])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(cause),
  });
});
