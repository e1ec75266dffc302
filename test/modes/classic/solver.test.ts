import fc from 'fast-check';
import { expect, it } from 'vitest';
import { generate, Maze, parseMaze, solve } from '../../../src/index.js';
import { checkMaze } from '../../../src/maze/format/parseMaze.js';
import { read } from '../../support/files.js';
import { anyMaze, play } from '../../support/mazes.js';
import { runs } from '../../support/runs.js';

/** The fewest turns by trying every key through the real game, if that takes few enough states. */
function breadthFirst(definition, options) {
  const maze = new Maze(definition, options);
  let frontier = [maze.snapshot()];
  for (let turns = 1, states = 0; turns < 40 && (states += frontier.length) < 700; turns++) {
    const next = new Map();
    for (const snapshot of frontier) {
      let hasMoved = true;
      for (const key of 'WASDUP') {
        if (hasMoved) maze.restore(snapshot);
        hasMoved = maze.step(key).accepted;
        if (!hasMoved) continue;
        if (maze.outcome === 'escaped') return turns;
        const after = maze.snapshot();
        const { level, student, held, appeased, tas, skills, setUps, random } = after;
        next.set(
          [level, student, held, appeased, tas, skills, setUps, random.c, random.s0].join('|'),
          after,
        );
      }
    }
    frontier = [...next.values()];
  }
  return undefined;
}

it('agrees with a breadth-first search through Maze.step on hundreds of small mazes', () => {
  const used = new Set();
  fc.assert(
    fc.property(
      anyMaze(4, 2),
      fc.nat(),
      fc.constantFrom(1, 1, 0, 2),
      fc.constantFrom(3, 3, 4, 2),
      (text, seed, tas, skills) => {
        const definition = parseMaze(text);
        const options = { seed: `${seed}`, tas, skills };
        fc.pre(!checkMaze(text, options).diagnostics.some(({ message }) => /nobody/.test(message)));
        const fewest = breadthFirst(definition, options);
        fc.pre(fewest !== undefined);
        const solution = solve(definition, options);
        expect(solution).toMatchObject({ turns: fewest, optimal: true });
        for (const type of play(new Maze(definition, options), solution.keys)) used.add(type);
      },
    ),
    { numRuns: runs(200) },
  );
  expect([...used].sort()).toEqual([
    'caught',
    'climb',
    'demonstrate',
    'escaped',
    'failed',
    'pickup',
  ]);
});

it('gives a win that is not proven best once it is past its bound', () => {
  const definition = parseMaze(generate({ seed: '1', levels: 60 }));
  const shares = [];
  const solution = solve(definition, {
    seed: '1',
    tas: 8,
    onProgress: (share) => shares.push(share),
  });
  expect(solution.optimal).toBe(false);
  expect(play(new Maze(definition, { seed: '1', tas: 8 }), solution.keys).at(-1)).toBe('escaped');
  expect(shares.length).toBeGreaterThan(50);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
});

it('copes with a level full of skills', () => {
  expect(solve(parseMaze(read('mazes/maze.txt')), { seed: '1', skills: 1000 })).toMatchObject({
    optimal: true,
  });
});

// The small mazes above never need the last turns of an appeasement; these narrow corridors do.
it('keeps the par of finals.txt', () => {
  const maze = parseMaze(read('mazes/finals.txt'));
  const pars = [145, 157, 148, 143, 151, 153, 158, 160, 148, 150, 141, 143];
  expect(pars.map((_, index) => solve(maze, { seed: String(index + 1) }).turns)).toEqual(pars);
});
