// `#repeat`, keys that are left over, a semester's grade, and what a script's wrong turnings are told.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ScriptReader } from '../../../../src/hosts/node/pipe/keys/ScriptReader.js';
import { escape, fileWith, jsonLines, WINNING_KEYS } from '../../../support/files.js';
import { runs } from '../../../support/runs.js';

const MAZE = ['mazes/maze.txt', '--seed', '7'];
const STORM = ['--mode', 'storm', '--size', 'small', '--seed', '7'];

async function keysOf(pieces, warn = () => undefined) {
  const keys = [];
  for await (const batch of new ScriptReader({ takesBraces: true }, warn).keysOf(pieces))
    keys.push(batch.join(''));
  return keys.join('');
}

const tested = (text) => escape(['test', fileWith(text, 'a.keys')]);

describe('#repeat', () => {
  it.each([
    ['#repeat 3 ~', '~~~'],
    ['w #repeat 2 d, ~\r\ns', 'WD~D~S'],
    ['#repeat\t2\t{a #1} # twice\nw', '{a #1}{a #1}W'],
    ['#repeat 2 d #repeat 3 s #expect turn=5\n', 'DDSSS'],
    ['# repeat 2 d\n# so #repeat 2 d\n#repeated 2 d\n{#repeat 2 d}', '{#repeat 2 d}'],
    ['#repeat 70000 d\ns', `${'D'.repeat(70_000)}S`],
  ])('reads %j, whole or a character at a time', async (text, keys) => {
    expect([await keysOf([text]), await keysOf([...text])]).toEqual([keys, keys]);
  });

  it('does not depend on where the input splits', async () => {
    const word = fc.constantFrom('#repeat 2 ', '#', '\n', '\r', 'd', ' ', '{', '}', '\x1b[', '~');
    const outcome = (pieces) => keysOf(pieces).catch((error) => error.message);
    await fc.assert(
      fc.asyncProperty(fc.array(word), async (words) => {
        expect(await outcome([...words.join('')])).toBe(await outcome([words.join('')]));
      }),
      { seed: 1, numRuns: runs(300) },
    );
  });

  it.each([
    '1,800 ~',
    '1800~',
    '0 ~',
    '-1 ~',
    '1.5 ~',
    '5',
    '5 # ~',
    '500001 ~~',
    '9'.repeat(400) + ' ~',
  ])('refuses the count and keys %j', (rest) =>
    expect(keysOf([`#repeat ${rest}`])).rejects.toThrow(/^#repeat/),
  );

  it('leaves a comment that begins with the word alone, and says so', async () => {
    const warnings = [];
    expect(await keysOf(['#repeat until done\nd'], (each) => warnings.push(each))).toBe('D');
    expect(warnings).toEqual([expect.stringContaining('#repeat 1800 ~')]);
  });

  it.each([
    [[...STORM, '--json'], '#repeat 60 ~', '~'.repeat(60)],
    [[...MAZE, '--plain'], '#repeat 3 s', 'sss'],
  ])('plays as the keys written out, under %j', (args, short, long) => {
    expect(escape(args, short)).toEqual(escape(args, long));
  });

  it('plays the keys before a faulty one, and exits with 2', () => {
    const { status, stdout } = escape([...MAZE, '--json'], 's\n#repeat 1,800 s\ns');
    expect([status, jsonLines(stdout).at(-1).turn]).toEqual([2, 1]);
  });

  it.each([
    ['#repeat 4 s #expect turn=4', 0, 'ok'],
    ['#repeat 2 w\n#expect event=blocked', 1, ':2: the key "W" was refused'],
    ['#repeat 1 w\n#expect event=blocked', 0, 'ok'],
    ['#repeat 3 sq\ns #expect turn=1', 1, ':2: 5 keys left over'],
    ['#repeat many s\n#expect turn=0', 2, ':2: #repeat takes a number'],
    ['# so #repeat 2 s\n#expect turn=2', 2, ':2: this #repeat is inside a comment'],
  ])('is tested in %j', (body, expected, said) => {
    const { status, stdout, stderr } = tested(`#! maze.txt --seed 7\n${body}`);
    expect([status, stdout + stderr]).toEqual([expected, expect.stringContaining(said)]);
  });
});

it.each([
  [[], `${WINNING_KEYS} dd # and\n#repeat 100000 s\n`, '100,002 keys'],
  [['--json'], 'sqd', '1 key'],
  [['--plain'], `${WINNING_KEYS}dd\nlook\n# the end\n\n`, '2 keys and 1 line'],
  [['--plain'], 'ss\nquit\ndd', '1 line'],
  [[], `${WINNING_KEYS}\n# the end\n`, undefined],
  [['--plain'], 'ssq\n', undefined],
])('says what was left over, under %j (%#)', (flags, keys, left) => {
  expect(escape([...MAZE, ...flags], keys)).toMatchObject({
    status: 0,
    stderr: left ? `warning: ${left} left over after the end, and not played\n` : '',
  });
});

it.each([
  ['AASSAWWAAS U', 'A'],
  ['AASSAWWAAS WS U', 'B'],
  ['AA', null],
])("ends a semester's %j with its grade and par", (keys, grade) => {
  const { stdout } = escape(['--mode', 'semester', '--json', '--quiet'], keys);
  expect(JSON.parse(stdout)).toMatchObject({ type: 'end', grade, par: 11 });
  expect(tested(`#! --mode semester\n${keys} #expect grade=A par=11`).status).toBe(
    grade === 'A' ? 0 : 1,
  );
});

it.each(['storm', 'expedition'])('says that --mode %s has no solver', (mode) => {
  expect(escape(['solve', '--mode', mode])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(new RegExp(`^error: an? ${mode} has no solver`)),
  });
});

it.each([
  ['replay', () => 'mazes/maze.keys'],
  ['resume', () => fileWith('ssdd\n', 'keys.txt')],
])('says how a script is played, if %s is given one', (command, file) => {
  expect(escape([command, file()])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/pipe it into its game.*escape test/),
  });
});
