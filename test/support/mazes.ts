// Drawn and random mazes.
import fc from 'fast-check';
import { Maze, parseMaze } from '../../src/index.js';
import { checkMaze } from '../../src/maze/format/parseMaze.js';
import { MazeGame } from '../../src/maze/view/MazeGame.js';
import { prepareGame } from '../../src/catalog/modes.js';
import { read } from './files.js';

export const mazeText = (...levels) =>
  `${levels.length} ${levels[0].length} ${levels[0][0].length}\n${levels.flat().join('\n')}\n`;

/** A game with no TAs or skills but those drawn, as `T` and `$`, on its first level. */
export function drawn(levels, state = {}) {
  const find = (symbol) =>
    levels[0].flatMap((text, row) =>
      [...text].flatMap((each, col) => (each === symbol ? [[row, col]] : [])),
    );
  const bare = levels.map((rows) => rows.map((text) => text.replace(/[T$]/g, ' ')));
  const maze = new Maze(parseMaze(mazeText(...bare)), { seed: 'drawn', tas: 0, skills: 0 });
  maze.restore({ ...maze.snapshot(), tas: find('T'), skills: find('$'), ...state });
  return maze;
}

/** Plays keys, and returns the types of all their events. */
export const play = (game, keys) =>
  [...keys].flatMap((key) => game.step(key).events.map(({ type }) => type));

export const viewOf = (game) => (game instanceof Maze ? new MazeGame(game) : game).view;

export function picture(game) {
  const { grid } = viewOf(game);
  return Array.from({ length: grid.height }, (_, row) =>
    Array.from({ length: grid.width }, (_, col) => grid.characterAt(row, col)).join(''),
  );
}

export const classicSpec = (seed = '7', maze = read('mazes/maze.txt'), options = {}) => ({
  mode: 'classic',
  seed,
  options,
  sources: { maze },
  title: 'maze.txt',
});
export const classic = (...spec) => prepareGame(classicSpec(...spec));

/** The text of a valid maze with scattered walls. */
export const anyMaze = (mostSide = 7, mostLevels = 3) =>
  fc
    .record({
      height: fc.integer({ min: 2, max: mostSide }),
      width: fc.integer({ min: 3, max: mostSide }),
      count: fc.integer({ min: 1, max: mostLevels }),
    })
    .chain(({ height, width, count }) => {
      const size = height * width;
      const level = fc.tuple(
        fc.array(fc.constantFrom(' ', ' ', ' ', ' ', '#'), { minLength: size, maxLength: size }),
        fc.uniqueArray(fc.noBias(fc.nat(size - 1)), { minLength: 2, maxLength: 2 }),
      );
      return fc.array(level, { minLength: count, maxLength: count }).map((levels) =>
        mazeText(
          ...levels.map(([cells, [start, exit]], index) =>
            cells
              .with(start, '@')
              .with(exit, index === count - 1 ? '%' : '^')
              .join('')
              .match(new RegExp(`.{${width}}`, 'g')),
          ),
        ),
      );
    })
    .filter((text) => checkMaze(text).maze !== undefined);

export const anyKeys = (alphabet = 'WASDWASDWASDUUPx', maxLength = 300) =>
  fc.array(fc.constantFrom(...alphabet), { maxLength, size: 'max' }).map((keys) => keys.join(''));
