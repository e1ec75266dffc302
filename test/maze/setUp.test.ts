import { expect, it } from 'vitest';
import { Maze, parseMaze } from '../../src/index.js';
import { read } from '../support/files.js';
import { mazeText, play } from '../support/mazes.js';

function columnsSeen(levels, kind, counts) {
  const maze = parseMaze(mazeText(...levels));
  const seen = Array.from(
    { length: 200 },
    (_, seed) => new Maze(maze, { seed: `${seed}`, ...counts }).state[kind],
  );
  return [...new Set(seen.flat().map(([, col]) => col))].sort();
}

it('places TAs four steps or more from the start, and never where nobody can walk', () => {
  expect(columnsSeen([['@     %# ']], 'tas', {})).toEqual([4, 5, 6]);
});

it('falls back to two steps where those are too few, and then places as many as fit', () => {
  expect(columnsSeen([['@   %']], 'tas', {})).toEqual([2, 3, 4]);
  expect(
    new Maze(parseMaze(mazeText(['@   %'])), { seed: '', tas: 1000, skills: 1000 }).state,
  ).toMatchObject({ tas: { length: 3 }, skills: { length: 2 } });
});

it('keeps skills off the start and the ladder, and on this side of the Instructor', () => {
  expect(columnsSeen([['@ ^  '], ['@   %']], 'skills', { skills: 1 })).toEqual([1, 3, 4]);
  expect(columnsSeen([['@   %   ']], 'skills', { skills: 1 })).toEqual([1, 2]);
});

it('sets a level up the same however long the one before took', () => {
  const maze = parseMaze(mazeText(['@^#      '], ['@       %']));
  const [quick, slow] = ['DU', 'DADADU'].map((keys) => {
    const game = new Maze(maze, { seed: 'a' });
    play(game, keys);
    return { ...game.snapshot(), turn: 0 };
  });
  expect(quick.level).toBe(1);
  expect(slow).toEqual(quick);
});

it('gives unrelated games to seeds that look alike', () => {
  const maze = parseMaze(read('mazes/maze.txt'));
  const openings = ['1', '11', '111', '01', ' 1', ''].map((seed) =>
    JSON.stringify(new Maze(maze, { seed }).state),
  );
  expect(new Set(openings).size).toBe(6);
});

it('refuses bad options', () => {
  const maze = parseMaze(mazeText(['@ %']));
  expect(() => new Maze(maze, {})).toThrow(/seed/);
  for (const tas of [-1, 1.5, 1001, '2'])
    expect(() => new Maze(maze, { seed: '', tas })).toThrow(RangeError);
});
