import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { escape, fileWith, read, ROOT, scratch, WINNING_KEYS } from '../../../support/files.js';

const MAZE = '#! maze.txt --seed 7\n';

/** Tests some scripts in one run, and returns the result with each path as its index. */
function run(scripts, ...flags) {
  const folder = scratch();
  scripts.forEach((text, index) => fileWith(text, `${index}`, folder));
  return escape(['test', ...scripts.map((_, index) => `${index}`), ...flags], '', { cwd: folder });
}

it("passes the project's own playthroughs", () => {
  const files = readdirSync(join(ROOT, 'test/playthroughs')).map(
    (name) => `test/playthroughs/${name}`,
  );
  const { status, stdout } = escape(['test', '--strict', 'mazes/maze.keys', ...files]);
  expect(stdout).toContain('7 of 7 passed');
  expect(status).toBe(0);
});

it('passes the example of the manual, however it was saved', () => {
  const [example] = /^#! maze[^`]+/m.exec(read('docs/scripting.md'));
  const saved = [
    example,
    `\ufeff${example.replaceAll('\n', '\r\n')}`,
    Buffer.from(`\ufeff# A title\n\n${example}`, 'utf16le'),
  ];
  expect(run(saved)).toMatchObject({ status: 0, stdout: '0: ok\n1: ok\n2: ok\n3 of 3 passed\n' });
});

it('stops at the first failure, and prints it with the frame', () => {
  const { status, stdout } = run([`${MAZE}SSS\nW\n#expect held=1 level=0\n#expect held=9`]);
  const frame = escape(['maze.txt', '--seed', '7'], 'SSSW').stdout.split('\n\n').at(-2);
  expect([status, stdout]).toEqual([1, `0:4: expected held=1, got 0 (turn 4)\n${frame}\n\n`]);
});

it('takes any JSON, a part of a field, a count, and a refusal that is expected', () => {
  const script = `${MAZE.trim()} # the game\n#expect event=none turn=0
W #expect event=blocked
ssss #expect student=[5, 1] student.0=5, student[1]=1 skills.length=2 catches=0 # a remark
Q
#expect outcome="quit"`;
  expect(run([script]).stdout).toBe('0: ok\n');
});

it('fails on a refused key, a missing event or part, and keys left over', () => {
  const { status, stdout } = run([
    `${MAZE}SXS\n#expect turn=2`,
    `${MAZE}WS\n#expect event=blocked`,
    `${MAZE}SSSS\n#expect event=pikcup`,
    `${MAZE}#expect tas.7=null`,
    `${MAZE}${WINNING_KEYS}\n#expect outcome=escaped\nDD`,
    `${MAZE}#expect outcome=escaped`,
  ]);
  expect([status, stdout.match(/^\d[: ].*/gm)]).toEqual([
    1,
    [
      '0:2: the key "X" was refused: unknown-key (turn 1)',
      '1:2: the key "W" was refused: blocked (turn 0)',
      '2:3: expected event=pikcup, got pickup (turn 4)',
      '3:2: expected tas.7=null, got nothing (turn 0)',
      '4:4: 2 keys left over after the end (turn 97)',
      '5:2: expected outcome=escaped, got playing (turn 0)',
      '0 of 6 passed',
    ],
  ]);
});

it('never passes a script with a mistake in it', () => {
  const mistakes = [
    [`${MAZE}#expect held=9\n#expect hled=0`, '3: unknown field "hled"; did you mean "held"?'],
    [
      `${MAZE}#expect held=0\nS #exepct held=1`,
      '3: unknown directive "#exepct"; did you mean "#expect"?',
    ],
    [`${MAZE}SSSS\n# expect held=1`, '1: this script expects nothing'],
    [`${MAZE}#expect`, '2: #expect needs a field'],
    [`${MAZE}#expect held = 0`, '2: "held" is not a field and its value'],
    [`${MAZE}#expect held=0 #expect held=1`, '2: "#expect" is not a field'],
    [`${MAZE}#expect student=[1,1`, '2: the value in student=[1,1 is not JSON'],
    [`${MAZE}${MAZE}#expect held=0`, '2: a playthrough has only one "#!" line'],
    ['SSSS\n#expect held=1', '1: a playthrough opens with its game'],
    ['', '1: a playthrough opens with its game'],
    ['#! maze.txt --sed 7\n#expect held=0', "1: unknown option '--sed' (Did you mean --seed?)"],
    ['#! "maze.txt\n#expect held=0', '1: a quote is not closed'],
    ['#! --seed 7\n#expect held=0', '1: name a maze'],
    ['#! gone.txt\n#expect held=0', '1: gone.txt:1: no such file'],
    [`${MAZE}#expect held=0\nS # go #expect hold=1`, '3: unknown field "hold"'],
  ];
  const { status, stdout, stderr } = run(mistakes.map(([script]) => script));
  expect([status, stdout]).toEqual([2, '0 of 15 passed\n']);
  mistakes.forEach(([, said], index) => expect(stderr).toContain(`error: ${index}:${said}`));
});

it("counts paths from the script's folder, and never from the present one", () => {
  const own = dirname(fileWith(read('mazes/quad.txt'), 'my maze.txt'));
  fileWith('question,answer\nA hash?,#a b\n', 'q.csv', own);
  const scripts = [
    fileWith('#! "my maze.txt" --questions q.csv --seed 1\n#expect remaining=1', 'a.keys', own),
    fileWith(`${MAZE}#expect student=[1,1]`, 'b.keys', own),
  ];
  const cwd = dirname(fileWith('not a maze', 'maze.txt'));
  expect(escape(['test', ...scripts], '', { cwd }).status).toBe(0);
  expect(escape(['test', '--strict', scripts[1]]).stderr).toContain('no such file');
});

it('writes JUnit XML in which text stays text, and replaces only a report', () => {
  const report = join(scratch(), 'out.xml');
  const scripts = [`${MAZE}#expect held=0`, `${MAZE}#expect outcome=<&\x1b>`, 'S'];
  expect(run(scripts, '--junit', report).status).toBe(2);
  expect(run(scripts, '--junit', report).stdout).toContain('1 of 3 passed');
  expect(read(report)).toContain(
    '<testsuite name="playthroughs" tests="3" failures="1" errors="1"',
  );
  expect(read(report)).toContain(
    '<failure message="1:2: expected outcome=&lt;&amp;\\x1b&gt;, got playing (turn 0)">',
  );
  expect(run(['<?xml version="1.0"?>\n<project/>'], '--junit', '0').stderr).toContain(
    'not a test report',
  );
  expect(run(scripts, '--junit', '0').stderr).toContain('0 is not a test report');
});

describe('--strict', () => {
  it.each([[[]], [['--json']], [['--quiet']], [['--plain']]])(
    'stops at a refused key, with %j',
    (flags) => {
      const play = (keys) => escape(['mazes/maze.txt', '--seed', '7', '--strict', ...flags], keys);
      expect(play('SS\n').status).toBe(0);
      expect(play('SSXS\nS\n')).toMatchObject({
        status: 1,
        stdout: expect.stringMatching(/(after 2 turns|"turn":2,).*\n$/),
        stderr: 'error: key 3, "X", was refused: unknown-key (turn 2)\n',
      });
    },
  );

  it('takes no bundled file for a missing one', () => {
    const status = (...args) => escape(args, '', { cwd: scratch() }).status;
    expect([status('check', 'maze.txt'), status('maze.txt')]).toEqual([0, 0]);
    expect([status('check', 'maze.txt', '--strict'), status('maze.txt', '--strict')]).toEqual([
      1, 2,
    ]);
  });

  it('makes check fail on a warning', () => {
    const file = fileWith('1 3 5\n#####\n#@ %#\n#####\n');
    expect(escape(['check', file])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('warning'),
    });
    expect(escape(['check', file, '--strict']).status).toBe(1);
  });
});
