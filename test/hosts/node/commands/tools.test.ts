import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { LESSONS, MAZES } from '../../../../src/store/catalogue.js';
import { BIN, docsBot, escape, fileWith, read, ROOT } from '../../../support/files.js';

it('solves into keys that win over a pipe', () => {
  const flags = ['maze.txt', '--seed', '3', '--tas', '4'];
  const { keys, ...rest } = JSON.parse(escape(['solve', ...flags, '--json']).stdout);
  expect(rest).toEqual({ turns: keys.length, optimal: true, seed: '3' });
  expect(escape([...flags, '--must-escape'], escape(['solve', ...flags]).stdout).status).toBe(0);
  expect(escape(['solve', 'maze.txt', '--skills', '0'])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('no way to win'),
  });
});

it('generates the same file for a seed, and overwrites only with --force', () => {
  const file = fileWith('precious');
  expect(escape(['generate', '--output', file])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--force'),
  });
  expect(read(file)).toBe('precious');
  escape(['generate', '--seed', '1', '--output', file, '--force']);
  expect(read(file)).toBe(escape(['generate', '--seed', '1']).stdout);
  expect(escape(['generate', '--height', '4'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('the least that works is 5x8'),
  });
});

it('simulates to the same figures on any number of threads', () => {
  const [one, three] = ['1', '3'].map(
    (jobs) => escape(['simulate', 'finals.txt', '--games', '20', '--jobs', jobs, '--json']).stdout,
  );
  expect(three).toBe(one);
  const { games, escaped, histogram, catchMap, meanCatches } = JSON.parse(one);
  expect([games, escaped, histogram.reduce((sum, bar) => sum + bar.games, 0)]).toEqual([
    20, 20, 20,
  ]);
  expect(catchMap.reduce((sum, cell) => sum + cell.catches, 0)).toBeCloseTo(meanCatches * 20);
  expect(escape(['simulate', 'finals.txt', '--games', '20']).stdout).toMatch(
    /90th percentile[^]+\| =+[^]+Where the catches happen[^]+#.*9/,
  );
});

it('ships files that are sound, and lists each in the menu but the pop quiz and the bare tutorial', () => {
  const files = readdirSync(`${ROOT}/mazes`).filter((name) => !name.endsWith('.keys'));
  expect(
    [
      ...[...MAZES, ...LESSONS].map(({ file }) => file),
      'pop-quiz.yaml',
      'semester.yaml',
      'tour.yaml',
      'tutorial.txt',
    ].sort(),
  ).toEqual(files.sort());
  expect(escape(['check', ...files])).toMatchObject({
    status: 0,
    stdout: expect.not.stringContaining('warning'),
  });
});

it.each([
  ['quad.txt', 0, /^escaped after \d+ turns/],
  ['finals.txt', 0, /^escaped after \d+ turns/],
  ['missing.txt', 1, /^$/],
])('lets the bot of docs/scripting.md play %s', (maze, status, said) => {
  const args = [docsBot(), process.execPath, BIN, maze, '--seed', '7'];
  expect(spawnSync(process.execPath, args, { encoding: 'utf8' })).toMatchObject({
    status,
    stdout: expect.stringMatching(said),
  });
});
