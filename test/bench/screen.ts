// From a key to the last byte of its frame, through the real scenes and blessed.
import { generate } from '../../src/index.js';
import { read } from '../support/files.js';
import { MAZE, median, report } from './measure.js';
import { keyTimes, openScreen, playing } from './terminal.js';

for (const [name, maze] of [
  ['the maze', read(MAZE)],
  ['a 2048x2048 maze', generate({ seed: '1', height: 2048, width: 2048 })],
]) {
  const { app, recorder } = await playing(maze, 200, 60);
  // The way to the exit, so that on a large level the camera scrolls.
  const times = await keyTimes(app, recorder, 400);
  report(`key to finished frame at 200x60, ${name}`, median(times), 'ms', '10');
  report(
    '  99th percentile',
    times.toSorted((a, b) => a - b)[Math.floor(times.length * 0.99)],
    'ms',
  );
  await app.close();
}

const app = openScreen({ scene: 'menu' }, 80, 24);
await new Promise((resolve) => setTimeout(resolve, 2000));
const before = process.cpuUsage();
await new Promise((resolve) => setTimeout(resolve, 5000));
const { user, system } = process.cpuUsage(before);
report('the menu and its sand at 80x24', (user + system) / 50_000, '% core', '10');
await app.close();
