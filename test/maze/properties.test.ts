import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ClassicFrame } from '../../src/hosts/node/pipe/bytes/ClassicFrame.js';
import { Maze, parseMaze } from '../../src/index.js';
import { MazeGame } from '../../src/maze/view/MazeGame.js';
import { anyKeys, anyMaze, picture, play } from '../support/mazes.js';

const anyOptions = fc.record({ seed: fc.string(), tas: fc.nat(40), skills: fc.nat(6) });
const apart = (a, b) => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);

it('keeps its invariants through any keys on any maze', () => {
  fc.assert(
    fc.property(anyMaze(), anyOptions, anyKeys(), (text, options, keys) => {
      const definition = parseMaze(text);
      const maze = new Maze(definition, {
        ...options,
        tas: options.tas > 35 ? options.tas : options.tas % 3,
      });
      const [game, frame] = [new MazeGame(maze), new ClassicFrame()];
      for (const key of keys) {
        const before = maze.state;
        const { accepted, events } = maze.step(key);
        const state = maze.state;
        expect(state.turn).toBe(before.turn + Number(accepted));
        if (!accepted) expect(state).toEqual(before);
        else if (events.every(({ type }) => ['pickup', 'demonstrate'].includes(type))) {
          expect(state.tas.map((ta, index) => apart(ta, before.tas[index]))).toEqual(
            before.tas.map(() => 1),
          );
          if (before.appeased === 0 && key !== 'P')
            expect(state.tas.some((ta) => apart(ta, state.student) < 2)).toBe(false);
        }
        // The objects' flags, and the cached frame, agree with a picture drawn from the state alone.
        const cells = definition.levels[state.level].map((row) => [...row.replace('@', ' ')]);
        for (const [places, symbol] of [
          [state.skills, '$'],
          [state.tas, 'T'],
          [[state.student], '*'],
        ]) {
          for (const [row, col] of places)
            cells[row][col] = cells[row][col] === '#' ? 'in a wall' : symbol;
        }
        const expected = cells.map((row) => row.join(''));
        expect(picture(maze)).toEqual(expected);
        expect(Buffer.from(frame.bytesOf(game)).toString()).toBe(
          `${expected.join('\n')}\nLevel ${state.level + 1}/${definition.levels.length}  Turn ${state.turn}  Skills ${state.held}  Appeased ${state.appeased}\n`,
        );
      }
    }),
  );
});

it('goes on from a snapshot exactly as it would have played on', () => {
  fc.assert(
    fc.property(
      anyMaze(),
      fc.string(),
      anyKeys(),
      anyKeys(),
      anyKeys(),
      (text, seed, first, rest, other) => {
        const [original, restored] = [0, 1].map(() => new Maze(parseMaze(text), { seed, tas: 1 }));
        play(original, first);
        play(restored, other);
        restored.restore(JSON.parse(JSON.stringify(original.snapshot())));
        expect(play(restored, rest)).toEqual(play(original, rest));
        expect([restored.snapshot(), picture(restored)]).toEqual([
          original.snapshot(),
          picture(original),
        ]);
      },
    ),
  );
});
