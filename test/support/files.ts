// Scratch files, and runs of the built command.
import { execSync, spawn, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { WarmNode } from './harness/WarmNode.js';

export const ROOT = resolve(import.meta.dirname, '../..');
export const BIN = join(ROOT, 'bin/escape.cjs');

export const read = (path) => readFileSync(resolve(ROOT, path), 'utf8');
export const WINNING_KEYS = read('mazes/maze.keys').replace(/#.*|\s/g, '');

export const docsBot = () =>
  fileWith(/```js\n(\/\/ bot\.mjs[^]+?)```/.exec(read('docs/scripting.md'))[1], 'bot.mjs');

/** A new folder. All lie in one, which the first process of a run makes, and removes as it ends. */
export function scratch() {
  if (!process.env.ESCAPE_SCRATCH) {
    const root = (process.env.ESCAPE_SCRATCH = mkdtempSync(join(tmpdir(), 'escape-test-')));
    process.on('exit', () => rmSync(root, { recursive: true, force: true, maxRetries: 5 }));
  }
  return mkdtempSync(join(process.env.ESCAPE_SCRATCH, 'a'));
}

export function fileWith(content, name = 'file.txt', folder = scratch()) {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

let warm;

/** Runs the command. It has a new process, with pipes, if it has `options` for one or COLD is set. */
export function escape(args, input = '', { cwd = ROOT, ...options } = {}) {
  if (!process.env.COLD && Object.keys(options).length === 0) {
    if (!warm || warm.hasDied) warm = new WarmNode(BIN, scratch());
    return warm.run(args, input, cwd);
  }
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], {
    input,
    encoding: 'utf8',
    cwd,
    maxBuffer: 1 << 28,
    ...options,
  });
  return { status, stdout, stderr };
}

export const startEscape = (args) => spawn(process.execPath, [BIN, ...args], { cwd: ROOT });
export const jsonLines = (text) =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

/** A test that needs another program is skipped without it, but never in CI. */
export const lacks = (program) =>
  !process.env.CI && spawnSync('sh', ['-c', `command -v ${program}`]).status !== 0;

/** The path of the first of some programs that is on the PATH. */
export function pathOf(...programs) {
  const finding = programs.map((program) => `command -v ${program}`).join(' || ');
  return execSync(finding, { encoding: 'utf8' }).trim();
}
