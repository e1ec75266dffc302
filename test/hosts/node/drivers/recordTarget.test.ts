// What `--record` and `--record-dir` replace, and what they leave alone.
import { once } from 'node:events';
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { escape, fileWith, read, scratch, startEscape } from '../../../support/files.js';

const MAZE = ['mazes/maze.txt', '--seed', '7'];
const QUIZ = ['test/fixtures/v2/quiz.csv', '--seed', '7'];
const KEYS = 'sdwa';

function recorded(args, keys = KEYS) {
  const path = join(scratch(), 'keep.json');
  expect(escape([...args, '--quiet', '--record', path], keys).status).toBe(0);
  return path;
}

const finishedQuiz = () => {
  const folder = scratch();
  const bank = fileWith('question,answer\n1+1?,2\n', 'one.csv', folder);
  const maze = fileWith('1 3 8\n########\n#@    %#\n########\n', 'hall.txt', folder);
  return [maze, '--questions', bank, '--tas', '0', '--seed', '1'];
};

it.each([
  ['a hand-in by a maze', [...QUIZ, '--name', 'Ada'], MAZE, /Ada's hand-in/],
  ['a hand-in by its own quiz', [...QUIZ, '--name', 'Ada'], QUIZ, /Ada's hand-in/],
  ['another maze', ['mazes/finals.txt'], MAZE, /another game, of finals.txt/],
  ['another mode', MAZE, [...MAZE, '--questions', QUIZ[0]], /another game/],
  ['a storm by an expedition', ['--mode', 'storm'], ['--mode', 'expedition'], /another game/],
])('replaces %s only by force', (_, first, second, why) => {
  const path = recorded(first);
  const before = read(path);
  const args = [...second, '--quiet', '--record', path];
  const { status, stdout, stderr } = escape(args, KEYS);
  expect([status, stdout, read(path)]).toEqual([2, '', before]);
  expect(stderr).toMatch(new RegExp(`${why.source}.*--force`));
  expect(escape([...args, '--force'], KEYS).status).toBe(0);
  expect(read(path)).not.toBe(before);
});

it('keeps a finished quiz that has no name', () => {
  const quiz = finishedQuiz();
  const path = recorded(quiz, 'D{2}'.repeat(12));
  expect(JSON.parse(read(path)).snapshot).toMatchObject({ outcome: 'escaped' });
  expect(escape([...quiz, '--record', path], 'D').stderr).toContain('a hand-in');
});

it('tells two files of one name apart', () => {
  const path = recorded([fileWith(read('mazes/finals.txt'), 'maze.txt')]);
  expect(escape([...MAZE, '--record', path], KEYS).stderr).toContain('a different maze.txt');
});

it.each([[['mazes/maze.txt']], [['--mode', 'storm', '--size', 'small']], [[QUIZ[0]]]])(
  'replaces a recording of %j that has another seed',
  (game) => {
    const path = recorded([...game, '--seed', '1']);
    expect(escape([...game, '--seed', '2', '--quiet', '--record', path], KEYS).status).toBe(0);
    expect(JSON.parse(read(path)).spec.seed).toBe('2');
  },
);

it('goes on with a hand-in in its own file', () => {
  const path = recorded([...QUIZ, '--name', 'Ada']);
  expect(escape(['resume', path, '--quiet', '--record', path], KEYS).status).toBe(0);
  expect(JSON.parse(read(path))).toMatchObject({ name: 'Ada', keys: 'SDWASDWA' });
});

it('replaces any ordinary file by force, but no folder', () => {
  const path = fileWith('notes');
  expect(escape([...MAZE, '--record', dirname(path), '--force'], 's').status).toBe(2);
  expect(escape([...MAZE, '--record', path, '--force'], 's').status).toBe(0);
  expect(JSON.parse(read(path)).keys).toBe('S');
});

it.each([
  ['its folder goes', [], (path) => rmSync(dirname(path), { recursive: true })],
  ['its folder goes', ['--plain'], (path) => rmSync(dirname(path), { recursive: true })],
  ['a file takes its place', ['--must-escape'], (path) => writeFileSync(path, 'notes')],
])('exits with 2 if %s during the game, under %j', async (_, flags, spoil) => {
  const path = join(scratch(), 'game.json');
  const child = startEscape([...MAZE, ...flags, '--record', path]);
  await once(child.stdout, 'data');
  spoil(path);
  child.stdin.end('s\n');
  expect(await once(child, 'exit')).toEqual([2, null]);
});

it("lets a contest replace its own recordings, but not another maze's", () => {
  const folder = scratch();
  const contest = (maze, ...flags) =>
    escape([
      ...['arena', maze, '--bot', 'builtin', '--games', '1', '--max-keys', '3', '--seed', 'a'],
      ...['--record-dir', folder, ...flags],
    ]).status;
  const title = () => JSON.parse(read(join(folder, readdirSync(folder)[0]))).spec.title;
  expect([contest('maze.txt'), contest('maze.txt'), contest('finals.txt')]).toEqual([0, 0, 2]);
  expect(title()).toBe('maze.txt');
  expect([contest('finals.txt', '--force'), title()]).toEqual([0, 'finals.txt']);
});
