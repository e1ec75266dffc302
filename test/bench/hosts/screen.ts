// From a key to the last byte of its frame, through the real scenes and blessed.
import { prepareGame } from '../../../src/catalog/modes.js';
import { generate } from '../../../src/index.js';
import { Recorder } from '../../../src/recording/Recorder.js';
import { read } from '../../support/files.js';
import { MAZE, median, percentile, report, timed } from '../measure.js';
import { keyTimes, openScreen, pause, playing } from './terminal.js';

for (const [name, maze] of [
  ['the maze', read(MAZE)],
  ['a 2048x2048 maze', generate({ seed: '1', height: 2048, width: 2048 })],
]) {
  const { app, recorder } = await playing(maze, 200, 60);
  // The way to the exit, so that on a large level the camera scrolls.
  const times = await keyTimes(app, recorder, 400);
  report(`key to finished frame at 200x60, ${name}`, median(times), 'ms', '10');
  report('  99th percentile', percentile(times, 0.99), 'ms');
  await app.close();
}

const tiled = (mode, options, sources) =>
  prepareGame({ mode, seed: '7', title: mode, options, sources });
const large = generate({ seed: '1', height: 512, width: 512 });
for (const [name, prepared] of [
  ['a puzzle', await tiled('semester', { floor: 48 }, { semester: read('mazes/semester.yaml') })],
  ['the maze', await tiled('classic', {}, { maze: read(MAZE) })],
  ['a maze that scrolls', await tiled('classic', {}, { maze: large })],
  ['an expedition', await tiled('expedition', {}, {})],
]) {
  const recorder = new Recorder(prepared);
  const app = openScreen({ scene: 'play', load: async () => recorder }, 200, 60);
  app.preferences.change({ board: 'tiles' });
  await pause(1000);
  const bot = prepared.spec.mode === 'semester' ? undefined : prepared.botFor(recorder.game);
  const times = [];
  // Each key's own frame, and one in the middle of its slide. The space dismisses a catch.
  while (times.length < 300 && recorder.outcome === 'playing') {
    const key = bot?.nextKey() ?? (recorder.state.turn > 0 ? 'Z' : 'S');
    times.push(await timed(() => app.handle([{ key }, { key: ' ' }])));
    await pause(15);
    times.push(await timed(() => app.draw()));
  }
  report(`a frame with tiles at 200x60, ${name}`, median(times), 'ms', '8');
  report('  95th percentile', percentile(times, 0.95), 'ms');
  await app.close();
}

const app = openScreen({ scene: 'menu' }, 80, 24);
await new Promise((resolve) => setTimeout(resolve, 2000));
const before = process.cpuUsage();
await new Promise((resolve) => setTimeout(resolve, 5000));
const { user, system } = process.cpuUsage(before);
report('the menu and its sand at 80x24', (user + system) / 50_000, '% core', '10');
await app.close();
