import fc from 'fast-check';
import { expect, it } from 'vitest';
import { generate, parseMaze, solve } from '../../src/index.js';
import { Terrain } from '../../src/maze/search/Terrain.js';

it.each(['maze', 'cave', 'scatter'])(
  'generates sound, connected, winnable levels in the style %s',
  (style) => {
    const sizes = fc.tuple(
      fc.integer({ min: 5, max: 30 }),
      fc.integer({ min: 8, max: 45 }),
      fc.boolean(),
    );
    fc.assert(
      fc.property(
        fc.string(),
        sizes,
        fc.integer({ min: 1, max: 3 }),
        (seed, [short, long, isTall], levels) => {
          const [height, width] = isTall ? [long, short] : [short, long];
          const maze = parseMaze(generate({ seed, style, levels, height, width }));
          expect(maze).toMatchObject({ height, width, levels: { length: levels }, warnings: [] });
          for (const rows of maze.levels) {
            const terrain = new Terrain(rows);
            const distances = terrain.distancesFrom([terrain.start]);
            expect(terrain.open.every((isOpen, cell) => !isOpen || distances[cell] >= 0)).toBe(
              true,
            );
            expect(distances[terrain.ladder ?? terrain.instructor]).toBe(Math.max(...distances));
          }
          expect(solve(maze, { seed })).not.toBeNull();
        },
      ),
    );
  },
);

it.each(['maze', 'cave'])('leaves no passage one cell wide in a %s', (style) => {
  const [rows] = parseMaze(
    generate({ seed: 'wide', style, levels: 1, height: 60, width: 90 }),
  ).levels;
  const isOpenSquare = (row, col) =>
    !(rows[row].slice(col, col + 2) + rows[row + 1].slice(col, col + 2)).includes('#');
  const cramped = rows.flatMap((text, row) =>
    [...text].filter(
      (symbol, col) =>
        symbol !== '#' &&
        ![
          [0, 0],
          [0, 1],
          [1, 0],
          [1, 1],
        ].some(([up, left]) => isOpenSquare(row - up, col - left)),
    ),
  );
  expect(cramped).toEqual([]);
});

it('refuses sizes past the limits', () => {
  expect(() => generate({ seed: '', height: 7, width: 7 })).toThrow(/least that works/);
  expect(() => generate({ seed: '', levels: 2, height: 2048, width: 2048 })).toThrow(/4,194,304/);
});

it('makes a cave of the least size, which smoothing alone would wear away', () => {
  expect(parseMaze(generate({ seed: '', style: 'cave', height: 5, width: 8 })).warnings).toEqual(
    [],
  );
});
