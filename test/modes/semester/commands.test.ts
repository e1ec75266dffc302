// A semester through the commands and over a pipe.
import { expect, it } from 'vitest';
import { escape, fileWith, jsonLines } from '../../support/files.js';
import { semesterOf } from '../../support/semesters.js';

const OPEN = '@$..^';
const file = (...weeks) => fileWith(semesterOf(...weeks), 's.yaml');
const diagnosticsOf = (text) =>
  JSON.parse(escape(['check', fileWith(text, 's.yaml'), '--json']).stdout).diagnostics;

it('plays one floor over a pipe', () => {
  const path = file([OPEN], ['@~O.. ^#..<']);
  const [start, , turn, , end] = jsonLines(escape([path, '--floor', '2', '--json'], 'DDZ').stdout);
  expect(start).toMatchObject({
    mode: 'semester',
    floors: 2,
    levels: [['@~O..', '^#..<']],
    kinds: ['patroller'],
    facings: ['left'],
  });
  expect(turn).toMatchObject({
    caught: true,
    boxes: [[0, 3]],
    holes: [[0, 1]],
    events: [{ type: 'caught', ta: [1, 2] }],
  });
  expect(end).toMatchObject({ outcome: 'unfinished', turn: 1, caught: false, holes: [] });
});

it('solves the bundled floors by keys that win and replay', () => {
  const record = fileWith('', 'unused').replace('unused', 'game.json');
  const { keys, ...rest } = JSON.parse(
    escape(['solve', 'semester.yaml', '--floor', '2', '--json']).stdout,
  );
  expect(rest).toMatchObject({ turns: 12, kept: 1, optimal: true });
  expect(
    escape(['--mode', 'semester', '--floor', '2', '--must-escape', '--record', record], `DZ${keys}`)
      .status,
  ).toBe(0);
  expect(escape(['replay', record, '--quiet'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('escaped after 12 turns'),
  });
});

it.each([
  [['solve', '--floor', '2'], 1, 'floor 2 has no escape'],
  [['check'], 1, 'floor 2 has no escape'],
  [['--floor', '3'], 2, 'from 1 to 2'],
])('answers %j with a cause', (args, status, cause) => {
  const result = escape([...args, file([OPEN, '@#^'])]);
  expect([result.status, result.stdout + result.stderr]).toEqual([
    status,
    expect.stringContaining(cause),
  ]);
});

it('admits that it does not know, on a floor with too many positions', () => {
  const field = Array.from({ length: 64 }, (_, row) => (row % 2 ? '.O' : '..').repeat(32));
  const path = file([
    ['@'.padEnd(61, '.') + '.#^', '.'.repeat(63) + '#', ...field.slice(2)].join(' '),
  ]);
  expect(escape(['solve', path])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('does not know'),
  });
  expect(escape(['check', path])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('does not know'),
  });
});

it.each([
  ['@.^ .?.', 6, 12, 'unknown symbol "?"'],
  ['@.^ ..c', 6, 13, 'did you mean "C"'],
  ['@.^ ..', 6, 13, 'row of 2 cells'],
  ['@.^ .@.', 6, 12, 'second start'],
  ['@.^ 1..', 6, 11, 'twice or not at all'],
  ['@.^ C..', 6, 11, 'caught by this chaser'],
])('places the mistake in %s', (map, line, column, cause) => {
  const text = `weeks:\n  - floors:\n      - name: a\n        map: |\n${map.replace(/(\S+) ?/g, '          $1\n')}`;
  expect(diagnosticsOf(text)).toMatchObject([
    { line, column, severity: 'error', message: expect.stringContaining(cause) },
  ]);
});

it.each([
  ['week:\n  - floors:\n      - map: "@^"', 'did you mean "weeks"'],
  ['weeks: []', 'nothing to play'],
  ['weeks:\n  - floors: []', 'has no floors'],
  ['weeks:\n  - floors:\n      - mpa: "@^"', 'did you mean "map"'],
  ['weeks:\n  - needs: 1\n    floors:\n      - map: "@^"', 'never opens'],
  ['version: 2\nweeks:\n  - floors:\n      - map: "@^"', 'newer'],
])('names the mistake in %j', (text, cause) => {
  expect(
    diagnosticsOf(text)
      .map(({ message }) => message)
      .join(),
  ).toContain(cause);
});

it('tells a floor in words', () => {
  const { stdout } = escape([file(['@.$.< ^####']), '--plain'], 'look\nD\nD\n');
  expect(stdout).toMatch(/patroller[^]+steps left next[^]+Caught: the patroller is beside you/i);
});
