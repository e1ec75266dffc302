// Every command that the README shows, run in a real terminal.
import { chmodSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { codeFor } from '../support/classes.js';
import { escape, fileWith, lacks, read, ROOT } from '../support/files.js';
import { ESCAPE, Tmux } from '../support/Tmux.js';

const README = read('README.md');
const COMMANDS = [...README.matchAll(/^```sh\n([^]*?)^```/gm)].flatMap(([, block]) =>
  block
    .trim()
    .split('\n')
    .map((line) => line.replace(/ +# .*/, '')),
);
const TESTING = 'npm install-ci-test';

/** What each must show. One that ends must end with 0. */
const SHOWN = {
  'npx escape maze.txt': 'Gather skills',
  'npx escape': 'Start here',
  'npx escape --mode degree': 'Climb 15 floors',
  'npx escape --mode semester': 'Passed 0 of 50',
  'npx escape --mode storm': 'Health',
  'npx escape --mode expedition': 'Light every rune',
  'npx escape maze.txt --plain': 'Type one or more keys',
  'npx escape desk --output desk.html': /desk.html.*\nended with 0/,
  'npx escape cpp.csv': 'What is your name?',
  'npx escape share cpp.csv --output quiz.html': /quiz.html.*\nended with 0/,
  'npx escape report answers.csv --quiz cpp.csv': /Ada[^]*ended with 0/,
  'npx escape letters.yaml': 'Who is playing?',
  'npx escape edit my-maze.txt': 'Screens',
  'npx escape maze.txt --seed 7 < mazes/maze.keys': /escaped after 97 turns.*\nended with 0/,
  'npx escape test mazes/maze.keys': /ok\nended with 0/,
  'npx escape solve maze.txt --seed 7': /^[WASDUP\n]{97,}ended with 0/m,
  [`echo '{"op":"reset","game":"a"}' | npx escape serve maze.txt`]:
    /^\{"type":"start"[^]*ended with 0/m,
  'npx escape arena maze.txt --bot builtin --games 10': /1 +builtin +10 [^]*ended with 0/,
};

it('shows no command but these, and the one that runs these tests', () => {
  expect(COMMANDS.toSorted()).toEqual([...Object.keys(SHOWN), TESTING].sort());
  expect(README.replace(/^```sh\n[^]*?^```/gm, '')).not.toMatch(/`(npx|npm|escape) /);
  expect(read('.ci/run')).toMatch(new RegExp(`^${TESTING}`, 'm'));
});

it('has pictures that are small', () => {
  const folder = join(ROOT, 'docs/pictures');
  const names = readdirSync(folder);
  const isLarge = (name) =>
    statSync(join(folder, name)).size > (name.endsWith('.png') ? 100_000 : 50_000);
  expect([names.length, names.filter(isLarge)]).toEqual([6, []]);
});

/** A folder that may be written to, where `npx escape` is the built command, and a student has handed in. */
function classroom(command) {
  const npx = fileWith(`#!/bin/sh\nshift\nexec ${ESCAPE} "$@"\n`, 'npx');
  chmodSync(npx, 0o755);
  symlinkSync(join(ROOT, 'mazes'), join(dirname(npx), 'mazes'));
  if (command.includes('answers.csv')) {
    const { questions } = JSON.parse(escape(['questions', 'cpp.csv', '--json']).stdout);
    const code = codeFor(questions, { name: 'Ada', most: 1 });
    fileWith(`Time,Code\nMonday,${code}\n`, 'answers.csv', dirname(npx));
  }
  return dirname(npx);
}

it.skipIf(lacks('tmux')).each(Object.entries(SHOWN))('runs %s', async (command, shown) => {
  const tmux = new Tmux(
    `cd '${classroom(command)}'; PATH=$PWD:$PATH; clear; ${command}; echo ended with $?`,
    { height: 50 },
  );
  await tmux.shows(shown);
});
