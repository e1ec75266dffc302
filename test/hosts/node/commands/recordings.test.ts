import { once } from 'node:events';
import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import {
  escape,
  fileWith,
  jsonLines,
  read,
  ROOT,
  scratch,
  startEscape,
} from '../../../support/files.js';

const SEVEN = ['mazes/maze.txt', '--seed', '7'];
const KEYS = 'ssdx dwpa'.repeat(40);

function record(keys, args = SEVEN) {
  const file = join(scratch(), 'game.json');
  return { file, ...escape([...args, '--record', file], keys) };
}

it.each([[[]], [['--json']], [['--quiet']]])(
  'replays what the keys printed, with the flags %j',
  (flags) => {
    const { file, stdout } = record(`${KEYS} # a comment`, [...SEVEN, ...flags]);
    expect(escape(['replay', file, ...flags])).toEqual({ status: 0, stdout, stderr: '' });
  },
);

it('replays a recorded question mark as a key under --plain', () => {
  expect(escape(['replay', record('D?D').file, '--plain']).stdout).not.toContain('Words:');
});

it('names the first turn at which a replay differs', () => {
  const recording = JSON.parse(read(record('SSSSSSDDSS').file));
  const changed = { ...recording, keys: 'SSSWSSDDSS' };
  const complaint = (content) => escape(['replay', fileWith(JSON.stringify(content))]).stderr;
  expect(complaint(changed)).toMatch(/between turns 0 and 10, first at turn 4 \(key 4\)\n$/);
  expect(complaint({ ...changed, trail: undefined })).toMatch(/between turns 0 and 10\n$/);
  expect(complaint({ ...recording, trail: 'wrong' })).toBe('');
});

it('makes the marks of a trail as it did when the fixture was recorded', () => {
  const recording = JSON.parse(read('test/fixtures/v1/trail.json'));
  const keys = `${recording.keys.slice(0, 60)}X${recording.keys.slice(61)}`;
  expect(escape(['replay', fileWith(JSON.stringify({ ...recording, keys }))]).stderr).toContain(
    'first at turn 60 (key 61)',
  );
});

it('names the turns between which a replay differs', () => {
  const recording = JSON.parse(read(record(KEYS).file));
  const [first, second] = recording.hashes;
  const changed = fileWith(
    JSON.stringify({
      ...recording,
      keys: recording.keys.slice(0, 150) + 'X'.repeat(20) + recording.keys.slice(170),
    }),
  );
  expect(escape(['replay', changed])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`between turns ${first.turn} and ${second.turn}`),
  });
  expect(
    escape(['replay', fileWith(JSON.stringify({ ...recording, keys: `${recording.keys}X` }))])
      .status,
  ).toBe(1);
});

it('resumes as if the keys had been played in one go', () => {
  const { file } = record(`${KEYS}q`);
  const whole = record(KEYS + KEYS, [...SEVEN, '--quiet', '--json']);
  expect(escape(['resume', file, '--record', file, '--quiet', '--json'], KEYS).stdout).toBe(
    whole.stdout,
  );
  expect(read(file)).toBe(read(whole.file));
});

it('records when a signal ends a piped game', async () => {
  const file = join(scratch(), 'game.json');
  const child = startEscape([...SEVEN, '--record', file]);
  await once(child.stdout, 'data');
  child.stdin.write('s');
  await once(child.stdout, 'data');
  child.kill('SIGTERM');
  expect(await once(child, 'exit')).toEqual([null, 'SIGTERM']);
  expect(JSON.parse(read(file)).keys).toBe('S');
});

it.each([
  ['cut off', (text) => text.slice(0, 200), /cut off/],
  ['damaged', (text) => text.replace('"keys"', '"kays"'), /"keys" is missing/],
  ['newer', (text) => text.replace('"version":1', '"version":99'), /newer version/],
  [
    'under newer rules',
    (text) => text.replace('"rulesVersion":1', '"rulesVersion":2'),
    /newer version/,
  ],
  ['with bad options', (text) => text.replace('"tas":2', '"tas":-2'), /cannot be played/],
  ['of another kind', () => read('mazes/maze.txt'), /not a recording/],
])('explains a file that is %s, and never overwrites it', (_, spoil, message) => {
  const text = spoil(read(record('s').file));
  const file = fileWith(text);
  for (const args of [
    ['resume', file],
    ['replay', file],
    [...SEVEN, '--record', file],
  ]) {
    expect(escape(args, 's')).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
  }
  expect(read(file)).toBe(text);
});

it('refuses an oversized file, and says when there is no save', () => {
  const file = fileWith('{');
  truncateSync(file, 2 ** 26 + 1);
  expect(escape(['resume', file]).stderr).toContain('64 MiB');
  expect(escape(['resume'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no saved game'),
  });
});

it('prints the records', () => {
  const env = { ...process.env, ESCAPE_HOME: join(ROOT, 'test/fixtures/v1') };
  expect(escape(['records'], '', { env }).stdout).toMatch(
    /^maze.txt \(classic, tas 2, skills 3\)\n.*\n 1 {2}勇者 +97 +97 +\+0/,
  );
  expect(jsonLines(escape(['records', '--json'], '', { env }).stdout)).toMatchObject([
    { rank: 1, name: '勇者', verified: true },
  ]);
});
