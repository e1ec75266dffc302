// A copy of the project, with one more line in its registry and no other edit.
import { execFileSync, spawnSync } from 'node:child_process';
import { appendFileSync, cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { jsonLines, lacks, ROOT, scratch } from '../../support/files.js';
import { Tmux } from '../../support/Tmux.js';

const copy = scratch();
const bin = join(copy, 'bin/escape.cjs');
const run = (args, input = '') =>
  spawnSync(process.execPath, [bin, ...args], { input, encoding: 'utf8' });
const SPRINT = ['--mode', 'sprint', '--seed', '1'];

beforeAll(() => {
  for (const name of ['bin', 'src', 'mazes', 'package.json', 'test/catalog/sprint/mode.ts'])
    cpSync(join(ROOT, name), join(copy, name), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'));
  appendFileSync(
    join(copy, 'src/catalog/registry.ts'),
    "export { sprint } from '../../test/catalog/sprint/mode.js';\n",
  );
  execFileSync(process.execPath, ['bin/buildCommand.js'], { cwd: copy });
});

it('gets its flags', () => {
  expect(run(['play', '--help']).stdout).toMatch(
    /"sprint"[^]*--lane <n> +the length of the lane \(default: 6\)/,
  );
  expect(run([...SPRINT, '--lane', '99']).stderr).toContain('from 2 to 20');
  expect(run(['maze.txt', '--lane', '4']).stderr).toContain('--lane needs --mode sprint');
  expect(run(['maze.txt', ...SPRINT]).stderr).toContain('a sprint takes no file');
});

it('plays over a pipe, in JSON and under --plain', () => {
  expect(run([...SPRINT, '--lane', '4'], 'ff').stdout).toContain('  * ^\nTurn 1\nWhoosh!\n');
  expect(jsonLines(run([...SPRINT, '--json'], 'fff').stdout)).toMatchObject([
    { mode: 'sprint', options: { lane: 6 } },
    {},
    {},
    {},
    { outcome: 'escaped' },
  ]);
  expect(run([...SPRINT, '--plain'], 'help\ndash 3\n').stdout).toMatch(
    /F: Dash two cells[^]*escaped after 3/,
  );
});

it('is recorded, resumed and replayed', () => {
  const file = join(scratch(), 'game.json');
  const { stdout } = run([...SPRINT, '--record', file], 'fx');
  expect(run(['replay', file])).toMatchObject({ status: 0, stdout });
  expect(run(['resume', file, '--quiet'], 'ff').stdout).toContain('escaped after 3');
});

it.skipIf(lacks('tmux'))('goes from the menu through a save to a record', async () => {
  const tmux = new Tmux(`node ${bin}`);
  await tmux.shows('More games');
  tmux.type('n');
  await tmux.shows('Sprint');
  tmux.type('j');
  await tmux.shows(/On your marks[^]*The length of the lane/);
  tmux.press('C-u', '4', 'Enter', 'A', 'Enter');
  await tmux.shows('F dash');
  tmux.type('f?');
  await tmux.shows('Dash to the flag');
  tmux.press('C-c');
  await tmux.shows('unfinished after 1');
  tmux.command(`node ${bin} resume`);
  await tmux.shows('Welcome back');
  tmux.type('f');
  await tmux.shows('See the result');
  tmux.press('Enter');
  await tmux.shows(/escape --mode sprint --seed \w+ --lane 4/);
  tmux.press('Enter');
  await tmux.shows('Record kept');
  expect(jsonLines(run(['records', '--json']).stdout)).toMatchObject([
    { mode: 'sprint', rank: 1, name: 'A' },
  ]);
});
