// The whole process over a pipe.
import { spawnSync } from 'node:child_process';
import { generate, Maze, parseMaze } from '../../src/index.js';
import { BIN, fileWith, read } from '../support/files.js';
import { acceptedKeys, MAZE, median, report, runCommand, timed } from './measure.js';

const TURNS = 1_000_000;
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

const [bare, game] = [[], []];
for (let run = 0; run < 41; run++) {
  bare.push(await timed(() => spawnSync(process.execPath, ['-e', '0'])));
  game.push(
    await timed(() => spawnSync(process.execPath, [BIN, MAZE, '--seed', '7'], { input: 'd' })),
  );
}
report(
  `start-up of a scripted game (node -e 0: ${median(bare).toFixed(0)} ms)`,
  median(game) / median(bare),
  'times',
  '1.8',
);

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
