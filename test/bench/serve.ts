// `escape serve`, as a Python program finds it.
import { execFileSync } from 'node:child_process';
import { BIN } from '../support/files.js';
import { MAZE, median, report } from './measure.js';

const client = [`${import.meta.dirname}/serve.py`, process.execPath, BIN, 'serve', MAZE];
const runs = Array.from({ length: 3 }, () =>
  execFileSync('python3', client, { encoding: 'utf8' }).split(' ').map(Number),
);
[
  ['serve: resets, one at a time', '5,000'],
  ['serve: steps, in arrays of 64', '100,000'],
  ['  with the next array sent ahead', '100,000'],
  ["  Python's JSON alone, with no server"],
].forEach(([work, target], index) =>
  report(work, median(runs.map((rates) => rates[index])), 'a second', target),
);
