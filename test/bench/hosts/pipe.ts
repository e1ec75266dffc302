// The whole process over a pipe.
import { spawnSync } from 'node:child_process';
import { openSync } from 'node:fs';
import { generate, Maze, parseMaze } from '../../../src/index.js';
import { BIN, fileWith, read } from '../../support/files.js';
import { acceptedKeys, MAZE, median, report, runCommand, timed } from '../measure.js';

const TURNS = 1_000_000;
/** The most time that this build may take, as a multiple of that of the one in the folder BESIDE. */
const MOST_SLOWDOWN = '1.1';
const keys = fileWith(acceptedKeys(new Maze(parseMaze(read(MAZE)), { seed: '7' }), TURNS));
for (const [name, tail] of [
  ['thrown away', '> /dev/null'],
  ['read by cat', '| cat > /dev/null'],
]) {
  const runs = [];
  for (let run = 0; run < 5; run++)
    runs.push(await runCommand(`'${MAZE}' --seed 7 < <(cat '${keys}')`, tail));
  report(
    `1,000,000 piped keys, text frames ${name}`,
    (1000 * TURNS) / median(runs.map(({ ms }) => ms)),
    'turns/s',
    '650,000',
  );
  report('  peak memory', Math.max(...runs.map(({ megabytes }) => megabytes)), 'MB', '150');
}
report(
  '  peak memory behind a reader that waits 3 s',
  (await runCommand(`'${MAZE}' --seed 7 < '${keys}'`, '| (sleep 3; cat > /dev/null)')).megabytes,
  'MB',
);

/** The median milliseconds of each of some commands, run by turns so that they share the machine's moods. */
async function sideBySide(rounds, commands, options) {
  const times = commands.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, args] of commands.entries())
      times[index].push(await timed(() => spawnSync(process.execPath, args, options())));
  }
  return times.map(median);
}

const builds = [BIN, ...(process.env.BESIDE ? [`${process.env.BESIDE}/bin/escape.cjs`] : [])];
const playing = (...flags) => builds.map((bin) => [bin, MAZE, '--seed', '7', ...flags]);
for (const [name, flags] of [
  ['text frames', []],
  ['--json', ['--json']],
]) {
  const [ours, theirs] = await sideBySide(9, playing(...flags), () => ({
    stdio: [openSync(keys), 'ignore', 'ignore'],
  }));
  report(`the same keys from a file, ${name}`, (1000 * TURNS) / ours, 'turns/s');
  if (theirs) report('  time, against the other build', ours / theirs, 'times', MOST_SLOWDOWN);
}
const [bare, ours, theirs] = await sideBySide(101, [['-e', '0'], ...playing()], () => ({
  input: 'd',
}));
report(
  `start-up of a scripted game (node -e 0: ${bare.toFixed(0)} ms)`,
  ours / bare,
  'times',
  '1.8',
);
if (theirs) report('  time, against the other build', ours / theirs, 'times', MOST_SLOWDOWN);

const field = Array(2048)
  .fill(' '.repeat(2048))
  .with(0, '@'.padEnd(2048))
  .with(2047, '%'.padStart(2048));
for (const [name, text] of [
  ['open field', `1 2048 2048\n${field.join('\n')}`],
  ['maze', generate({ seed: '1', height: 2048, width: 2048 })],
]) {
  const { ms, megabytes } = await runCommand(`'${fileWith(text)}' --seed 7 < /dev/null`);
  report(`loading a 2048x2048 ${name}`, ms, 'ms', '2,000');
  report('  peak memory', megabytes, 'MB', '400');
}
