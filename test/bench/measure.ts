// What the benchmarks share.
import { spawnSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { RandomStream } from '../../src/core/RandomStream.js';
import { BIN, fileWith, ROOT } from '../support/files.js';

export const MAZE = process.argv[2] ? resolve(process.argv[2]) : join(ROOT, 'mazes/maze.txt');
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export function report(work, value, unit, target = '') {
  console.log(
    `${work.padEnd(58)} ${value.toLocaleString('en', { maximumFractionDigits: value < 100 ? 2 : 0 }).padStart(11)} ${unit.padEnd(8)} ${target && `target ${target}`}`,
  );
}

export async function timed(action) {
  const started = performance.now();
  await action();
  return performance.now() - started;
}

export async function timings(runs, action) {
  const times = [];
  for (let run = 0; run < runs; run++) times.push(await timed(() => action(run)));
  return times;
}

/** Random steps that the game accepts, so that every key is a whole turn. */
export function acceptedKeys(game, count) {
  const random = RandomStream.named('bench');
  const keys = [];
  while (keys.length < count) {
    if (game.outcome !== 'playing') throw new Error('random steps won this maze; use a longer one');
    const key = random.pick('WASD');
    if (game.step(key).accepted) keys.push(key);
  }
  return keys.join('');
}

/** Runs the built command in a shell pipeline, and returns its time and peak memory. */
export async function runCommand(args, tail = '') {
  const probe = fileWith(
    'process.on("exit", () => require("fs").writeSync(2, `peak ${process.resourceUsage().maxRSS}`));',
    'probe.cjs',
  );
  let result;
  const ms = await timed(
    () =>
      (result = spawnSync(
        'bash',
        ['-o', 'pipefail', '-c', `'${process.execPath}' -r '${probe}' '${BIN}' ${args} ${tail}`],
        { encoding: 'utf8' },
      )),
  );
  if (result.status !== 0) throw new Error(result.stderr);
  return { ms, stdout: result.stdout, megabytes: /peak (\d+)/.exec(result.stderr)[1] / 1024 };
}

/** The value that a share of some values lie below. */
export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];
