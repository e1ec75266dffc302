import { expect, it } from 'vitest';
import { ClassicFrame } from '../../../../src/hosts/node/pipe/bytes/ClassicFrame.js';
import { TextFrame } from '../../../../src/hosts/node/pipe/bytes/TextFrame.js';
import { Maze, parseMaze } from '../../../../src/index.js';
import { MazeGame } from '../../../../src/maze/view/MazeGame.js';

const textOf = (bytes) => Buffer.from(bytes).toString();
const corridor = (width) =>
  new MazeGame(
    new Maze(parseMaze(`1 1 ${width}\n${'@'.padEnd(width - 1)}%`), {
      seed: '1',
      tas: 0,
      skills: 0,
    }),
  );

it('counts the turn on through each carry, and past frames that were not asked for', () => {
  const maze = corridor(6);
  const frame = new ClassicFrame();
  for (let turn = 1; turn <= 1210; turn++) {
    maze.step(turn % 2 ? 'D' : 'A');
    if (turn % 37 === 0) continue;
    expect(textOf(frame.bytesOf(maze))).toBe(
      `${turn % 2 ? ' *' : '* '}   %\nLevel 1/1  Turn ${turn}  Skills 0  Appeased 0\n`,
    );
  }
});

it('keeps the status line as the window scrolls along a wide level', () => {
  const maze = corridor(200);
  const frame = new ClassicFrame();
  for (let turn = 1; turn <= 190; turn++) {
    maze.step('D');
    const left = Math.max(0, Math.min(40, turn - 80));
    expect(textOf(frame.bytesOf(maze))).toBe(
      `${maze.maze.render()[0].slice(left, left + 160)}\nLevel 1/1  Turn ${turn}  Skills 0  Appeased 0\n`,
    );
  }
});

it('stays true when another frame watches the same game', () => {
  const maze = corridor(6);
  const frames = [new TextFrame(), new TextFrame()];
  for (const [key, row] of [
    ['D', ' *   %\n'],
    ['D', '  *  %\n'],
    ['A', ' *   %\n'],
  ]) {
    maze.step(key);
    const { grid, student } = maze.view;
    expect(frames.map((frame) => textOf(frame.rowsOf(grid, student)))).toEqual([row, row]);
  }
});
