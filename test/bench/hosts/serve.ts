// `escape serve`, as a Python program finds it.
import { execFileSync } from 'node:child_process';
import { BIN } from '../../support/files.js';
import { MAZE, median, report } from '../measure.js';

const client = [`${import.meta.dirname}/serve.py`, process.execPath, BIN, 'serve', MAZE];
const runs = Array.from({ length: 5 }, () =>
  execFileSync('python3', client, { encoding: 'utf8' }).split(' ').map(Number),
);
[
  ['serve: resets, one at a time', '5,000'],
  ['  from a server that does no work'],
  ['serve: resets, in arrays of 64', '5,000'],
  ['serve: steps, two groups of 64 games by turns', '100,000'],
  ['serve: steps, one group of 64', '100,000'],
  ['  from a server that does no work'],
].forEach(([work, target], index) =>
  report(work, median(runs.map((rates) => rates[index])), 'a second', target),
);
