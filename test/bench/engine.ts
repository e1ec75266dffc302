// `Maze.step` and `Maze.clone` in process, from the built library: tsx slows the making of closures.
import { Maze, parseMaze } from 'escape-from-cs162';
import { read } from '../support/files.js';
import { acceptedKeys, MAZE, median, report, timed, timings } from './measure.js';

const definition = parseMaze(read(MAZE));
const keys = acceptedKeys(new Maze(definition, { seed: '7' }), 2_000_000);
const times = await timings(5, () => {
  const maze = new Maze(definition, { seed: '7' });
  for (let index = 0; index < keys.length; index++) maze.step(keys[index]);
});
report('Maze.step', (1000 * keys.length) / median(times), 'turns/s', '2,000,000');

const original = new Maze(definition, { seed: '7' });
for (const key of keys.slice(0, 50)) original.step(key);
const copying = await timings(5, () => {
  for (let copy = 0; copy < 100_000; copy++) original.clone();
});
report('Maze.clone', median(copying) / 100, 'us', '10');

const rows = Array(2048)
  .fill(' '.repeat(2048))
  .with(0, '@'.padEnd(2048))
  .with(2047, '%'.padStart(2048));
const huge = new Maze({ height: 2048, width: 2048, levels: [rows] }, { seed: '7' });
const catches = [];
for (let run = 0; run < 101; run++) {
  huge.restore({ ...huge.snapshot(), tas: [[0, 2]] });
  catches.push(await timed(() => huge.step('D')));
}
if (huge.tally.catches !== 101) throw new Error('the student was not caught');
report('a catch on a 2048x2048 level', 1000 * median(catches), 'us');
