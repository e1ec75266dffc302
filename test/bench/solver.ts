// The solver, and the fair bot.
import { generate, parseMaze, solve } from '../../src/index.js';
import { fileWith, read } from '../support/files.js';
import { MAZE, median, report, runCommand, timings } from './measure.js';

const maze = parseMaze(read(MAZE));
let proven = 0;
const times = await timings(
  100,
  (run) => (proven += Number(solve(maze, { seed: `${run + 1}` })?.optimal)),
);
report('solve, seeds 1 to 100: proven optimal', proven, 'seeds', '100');
report('  median', median(times), 'ms', '20');
report('  slowest', Math.max(...times), 'ms', '500');

for (const style of ['maze', 'cave']) {
  const runs = [];
  for (let seed = 1; seed <= 20; seed++) {
    runs.push(
      await runCommand(
        `solve '${fileWith(generate({ seed: `${seed}`, style, height: 101, width: 101 }))}' --seed ${seed}`,
      ),
    );
  }
  report(
    `solve a 3x101x101 ${style}, slowest of 20 seeds`,
    Math.max(...runs.map(({ ms }) => ms)),
    'ms',
    '5,000',
  );
  report('  peak memory', Math.max(...runs.map(({ megabytes }) => megabytes)), 'MB', '500');
}

const { ms, stdout } = await runCommand(`simulate '${MAZE}' --games 1000 --json`);
const { escaped, escapedUncaught, medianTurns } = JSON.parse(stdout);
report('the fair bot, 1,000 seeds', ms, 'ms', '5,000');
report('  escaped', escaped / 10, '%', '99');
report('  with no catch', escapedUncaught / 10, '%', '70');
report('  median', medianTurns, 'turns', '230');
