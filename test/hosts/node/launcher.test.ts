// The launcher's cache of compiled code, which crashes V8 unless it is exactly right.
import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, it } from 'vitest';
import { ROOT, scratch } from '../../support/files.js';

let folder;
beforeEach(() => {
  folder = scratch();
  for (const name of ['bin', 'dist/escape.cjs', 'mazes', 'package.json'])
    cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  launch('', 'launcher.keepCode()');
});

/** Plays a key after running `before`, and says whether the cache was used. */
function launch(before = '', after = '') {
  const code = `${before}; const launcher = require('./bin/escape.cjs');
    process.on('exit', () => { console.error(launcher.usedCache); ${after} })`;
  const args = ['-e', code, 'mazes/maze.txt', '--seed', '7', '--quiet'];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    cwd: folder,
    input: 's',
    encoding: 'utf8',
  });
  return { status, stdout, usedCache: stderr.trim() };
}

function change(name, edit) {
  const path = join(folder, 'dist', name);
  writeFileSync(path, edit(readFileSync(path)));
}

const PLAYED = { status: 0, stdout: expect.stringContaining('unfinished'), usedCache: 'false' };

it('uses its own cache', () => {
  expect(launch()).toEqual({ ...PLAYED, usedCache: 'true' });
});

it.each(['version', 'arch', 'platform'])('leaves the cache of another %s alone', (field) => {
  expect(launch(`Object.defineProperty(process, '${field}', { value: 'other' })`)).toEqual(PLAYED);
});

it.each([
  ['emptied', (bytes) => bytes.subarray(0, 0)],
  ['cut short', (bytes) => bytes.subarray(0, -1000)],
  ['damaged near its end', (bytes) => bytes.fill(7, bytes.length - 5000, bytes.length - 4000)],
  ['damaged in the code', (bytes) => bytes.fill(7, bytes.length >> 1, (bytes.length >> 1) + 999)],
])('leaves alone a cache that is %s', (_, damage) => {
  change('escape.cjs.cache', damage);
  expect(launch()).toEqual(PLAYED);
});

it('runs an edit of the bundle that kept its length', () => {
  change('escape.cjs', (bytes) => String(bytes).replaceAll('unfinished', 'unfinisheD'));
  expect(launch().stdout).toContain('unfinisheD');
});
