import { execSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { describe, expect, it } from 'vitest';
import {
  BIN,
  escape,
  fileWith,
  jsonLines,
  read,
  ROOT,
  scratch,
  startEscape,
  WINNING_KEYS,
} from '../../../support/files.js';
import { mazeText } from '../../../support/mazes.js';

const SEVEN = ['mazes/maze.txt', '--seed', '7'];
const corridor = () => [fileWith('1 1 6\n@    %\n'), '--seed', 's', '--tas', '0'];

it("wins with the README's command", () => {
  expect(read('README.md')).toContain('npx escape maze.txt --seed 7 < mazes/maze.keys');
  const output = execSync('npx --no -- escape maze.txt --seed 7 < mazes/maze.keys', {
    cwd: ROOT,
    encoding: 'utf8',
    stdio: 'pipe',
  });
  expect(output).toMatch(/\nResult: escaped after 97 turns \(seed 7\)\n$/);
  expect(readdirSync(process.env.ESCAPE_HOME)).toEqual([]);
});

it('prints a frame at the start and after each key but Q', () => {
  expect(escape(corridor(), 'd w q d')).toEqual({
    status: 0,
    stderr: 'warning: 1 key left over after the end, and not played\n',
    stdout: `*$$$ %\nLevel 1/1  Turn 0  Skills 0  Appeased 0

 *$$ %\nLevel 1/1  Turn 1  Skills 1  Appeased 0\nYou pick up a Programming Skill.

 *$$ %\nLevel 1/1  Turn 1  Skills 1  Appeased 0\nA wall is in the way.

Result: quit after 1 turns (seed s)\n`,
  });
});

it('prints JSON lines', () => {
  const [start, turn, unknown, end, ...more] = jsonLines(
    escape([...corridor(), '--json'], 'd?').stdout,
  );
  const state = {
    outcome: 'playing',
    turn: 1,
    level: 0,
    student: [0, 1],
    held: 1,
    appeased: 0,
    tas: [],
    skills: start.skills.filter(([, col]) => col > 1),
  };
  expect(start).toMatchObject({
    type: 'start',
    version: 1,
    mode: 'classic',
    seed: 's',
    options: { tas: 0, skills: 3 },
    levels: [['@    %']],
    turn: 0,
  });
  expect(turn).toEqual({
    type: 'turn',
    key: 'D',
    accepted: true,
    events: [{ type: 'pickup' }],
    ...state,
  });
  expect(unknown).toMatchObject({ key: '?', accepted: false, events: [{ type: 'unknown-key' }] });
  expect([end, more]).toEqual([
    { type: 'end', seed: 's', catches: 0, failures: 0, ...state, outcome: 'unfinished' },
    [],
  ]);
});

it('shows a window of a large level', () => {
  const rows = Array(60).fill(' '.repeat(200)).with(0, '%'.padEnd(200)).with(59, '@'.padStart(200));
  const lines = escape([fileWith(mazeText(rows)), '--seed', '1']).stdout.split('\n');
  expect([lines[49].length, lines[49].at(-1), lines[50].slice(0, 5)]).toEqual([160, '*', 'Level']);
});

it('has --quiet and --must-escape, reads UTF-16 keys, and tells a drawn seed', () => {
  expect(escape([...SEVEN, '--quiet', '--must-escape'], 'd')).toMatchObject({
    status: 1,
    stdout: 'Result: unfinished after 1 turns (seed 7)\n',
  });
  expect(
    escape([...SEVEN, '--must-escape'], Buffer.from(`\ufeff${WINNING_KEYS}`, 'utf16le')).status,
  ).toBe(0);
  const { stdout, stderr } = escape(['mazes/maze.txt', '--quiet', '--json']);
  expect(stderr).toContain(`Seed ${JSON.parse(stdout).seed} `);
});

it('answers each key before the next, and ends at the escape with the input still open', async () => {
  const child = startEscape([...corridor(), '--json']);
  const exit = once(child, 'exit');
  const types = [];
  for await (const line of createInterface(child.stdout)) {
    const { type, outcome } = JSON.parse(line);
    types.push(type);
    if (outcome === 'playing') child.stdin.write('d');
  }
  expect([types.join(), await exit]).toEqual(['start,turn,turn,turn,turn,end', [0, null]]);
});

it('ends quietly when the reader of endless input goes', () => {
  const { stdout, stderr } = spawnSync(
    'bash',
    [
      '-c',
      `yes ad | '${process.execPath}' '${BIN}' ${SEVEN.join(' ')} | head -1; echo \${PIPESTATUS[1]}`,
    ],
    { cwd: ROOT, encoding: 'utf8' },
  );
  expect([stdout, stderr]).toEqual([`${'#'.repeat(19)}\n0\n`, '']);
});

it('plays three million keys in a heap that could not hold a word for each', () => {
  const env = { ...process.env, NODE_OPTIONS: '--max-old-space-size=16' };
  expect(escape([...SEVEN, '--quiet'], 'da'.repeat(1_500_000), { env })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('unfinished'),
  });
  expect(
    escape([...SEVEN], 'da'.repeat(500_000), { env, stdio: ['pipe', 'ignore', 'pipe'] }).status,
  ).toBe(0);
});

it('can be won from the words of --plain', () => {
  const { stdout } = escape([...corridor(), '--plain'], 'help\nd\ngo right 2\nright\n');
  expect(stdout).toContain(
    'Up: wall. Left: wall. Down: wall. Right: skill, open for 5.\nNearest skill of 3: 1 step; go right 1.\nInstructor: 5 steps; go right 5.',
  );
  expect(stdout).toMatch(/Result: escaped after 4 turns/);
  expect(stdout).not.toContain('does nothing');
});

it("never prints users' text as control codes", () => {
  const evil = '\x1b[31m\x9b2J\x07';
  const file = fileWith(`${evil}\n1 1 3\n@${evil}%`, `${evil}.txt`);
  for (const args of [
    [file],
    ['check', file],
    ['check', file, '--json'],
    [`--${evil}`],
    [...SEVEN, '--tas', evil],
    ...[[], ['--json'], ['--plain']].map((flags) => ['maze.txt', '--seed', evil, ...flags]),
  ]) {
    const { stdout, stderr } = escape(args, evil);
    expect(stdout + stderr).toMatch(/^[^\x1b\x9b\x07]+$/);
  }
});

describe('a FILE', () => {
  it('falls back to a bundled maze only by a bare name that is not here', () => {
    expect(escape(['maze.txt'], '', { cwd: scratch() })).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('bundled'),
    });
    expect(escape(['./maze.txt'], '', { cwd: scratch() })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('no such file'),
    });
    expect(
      escape(['maze.txt'], '', { cwd: dirname(fileWith('1 1 6\n@    %', 'maze.txt')) }).stdout,
    ).toContain('Level 1/1');
  });

  it('gets errors with its line and a caret', () => {
    const cwd = dirname(fileWith('1 1 6\n@ T  %\n', 'bad.txt'));
    const report =
      'bad.txt:2:3: error: "T" does not belong in a maze file: the game places the TAs; put a space here\n@ T  %\n  ^\n';
    expect(escape(['bad.txt'], '', { cwd })).toEqual({ status: 2, stdout: '', stderr: report });
    expect(escape(['check', 'bad.txt'], '', { cwd })).toEqual({
      status: 1,
      stdout: report,
      stderr: '',
    });
  });

  it('is checked whatever was wrong with the others', () => {
    const files = [
      scratch(),
      fileWith(''),
      fileWith('\x89PNG\0'),
      fileWith(Buffer.alloc(2 ** 24 + 1, 35)),
      '/dev/zero',
      'mazes/maze.txt',
    ];
    const { status, stdout } = escape(['check', '--json', ...files]);
    const messages = jsonLines(stdout).map(({ diagnostics }) => diagnostics[0]?.message ?? 'ok');
    expect(messages).toEqual(
      ['folder', 'empty', 'not a text file', '16 MiB', '16 MiB', 'ok'].map((text) =>
        expect.stringContaining(text),
      ),
    );
    expect(status).toBe(1);
  });
});

it.each([
  [[], /name a maze/],
  [['chek', 'maze.txt'], /did you mean "check"/],
  [['recods'], /did you mean "records"/],
  [['maze.txt', '--sed', '1'], /Did you mean --seed/],
  [['maze.txt', '--tas', '1001'], /from 0 to 1,000/],
  [['maze.txt', '--skills', '1e2'], /whole number/],
  [['maze.txt', 'quad.txt'], /one file/],
  [['maze.txt', '--seed', '--json'], /another flag/],
  [['test/fixtures/v1/saves/classic.json'], /this is a recording/],
])('refuses the usage %j', (args, message) => {
  expect(escape(args)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

it('has help with examples, and a version', () => {
  expect(escape(['--help'])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Usage: escape[^]+Examples:/),
  });
  expect(escape(['--version']).stdout).toBe(`${JSON.parse(read('package.json')).version}\n`);
});

it('exports the library from its root only', () => {
  const script = `console.log(Object.keys(await import('escape-from-cs162')).join(' '));
    await import('escape-from-cs162/dist/index.js').catch((error) => console.log(error.code));`;
  expect(
    spawnSync(process.execPath, ['--input-type=module', '-e', script], {
      cwd: ROOT,
      encoding: 'utf8',
    }).stdout,
  ).toBe(
    'Instructor IntrepidStudent Maze MazeFileError MazeLevel MazeLocation MazePerson OpenSpace TA Wall createGame generate parseMaze solve\nERR_PACKAGE_PATH_NOT_EXPORTED\n',
  );
});

it.each([20, 50, 80])('draws the same frames as the state says, with %i TAs', (tas) => {
  const args = ['mazes/quad.txt', '--seed', '1', '--tas', String(tas)];
  const keys = 'WASD'.repeat(8);
  const frames = escape(args, keys).stdout.split('\n\n').slice(0, -1);
  const drawn = frames.map((frame) => frame.split('\nLevel')[0].match(/T/g).length);
  const states = jsonLines(escape([...args, '--json'], keys).stdout).slice(0, -1);
  expect(drawn).toEqual(states.map((state) => new Set(state.tas.map(String)).size));
});

it('marks a game as hinted under --plain', () => {
  const file = join(scratch(), 'game.json');
  escape(['mazes/maze.txt', '--seed', '7', '--plain', '--record', file], 'hint\ns\n');
  expect(JSON.parse(read(file)).hinted).toBe(true);
});

it('fits its help in one screen, and gives each command an example of itself', () => {
  const lines = escape(['--help']).stdout.split('\n');
  expect([lines.length <= 24, lines.filter((line) => line.length > 80)]).toEqual([true, []]);
  const commands = lines.flatMap((line) => /^ {2}(\w+)/.exec(line)?.[1] ?? []);
  expect(commands).toHaveLength(17);
  for (const name of commands)
    expect(escape([name, '--help']).stdout).toMatch(
      new RegExp(`^Examples?:\n  escape ${name === 'play' ? 'maze.txt' : name}`, 'm'),
    );
});
