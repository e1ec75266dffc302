import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { KeyReader } from '../../../../src/hosts/node/pipe/keys/KeyReader.js';
import { InputDecoder } from '../../../../src/hosts/node/terminal/InputDecoder.js';
import { runs } from '../../../support/runs.js';

function keysOf(...pieces) {
  const reader = new KeyReader();
  return [...pieces.flatMap((piece) => reader.read(piece)), ...reader.end()].join('');
}

it.each([
  ['\ufeffw, a\ts\r\nd', 'WASD'],
  ['w # skip wasd\rd#\nu', 'WDU'],
  ['\x1b[A\x1b[D\x1bOB\x1bOC', 'WASD'],
  ['\x1b[1;5A\x1b[15~\x1b[[A\x1bw\x1b[M aa\x1b]0;wasd\x07d', `${'\x1b'.repeat(6)}D`],
  ['\x1b\x1b[A\x1b\nw\x1b', '\x1bW\x1bW\x1b'],
  ['ſé😀', 'ſé😀'],
])('reads the script %j', (text, keys) => {
  expect(keysOf(text)).toBe(keys);
});

it.each([
  ['d{aim 90}~', ['D', '{aim 90}', '~']],
  ['{Say, "a#b"} w # {no}', ['{Say, "a#b"}', 'W']],
  ['{a\\}b}{c\\\\}d', ['{a\\}b}', '{c\\\\}', 'D']],
  ['{open\nw}{end', ['{open', 'W', '}', '{end']],
])('reads the braces of %j, wherever the input splits', (text, keys) => {
  for (const pieces of [[text], [...text]]) {
    const reader = new KeyReader({ takesBraces: true });
    expect([...pieces.flatMap((piece) => reader.read(piece)), ...reader.end()]).toEqual(keys);
  }
});

it('takes a brace for a key in a game that has no longer inputs', () => {
  expect(new KeyReader().read('{w}')).toEqual(['{', 'W', '}']);
});

it('reads the same keys wherever the input splits', () => {
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom(...'\x1b\x1b[OAM1;#\n w]\x07')),
      (characters) => keysOf(...characters) === keysOf(characters.join('')),
    ),
    { numRuns: runs(1000) },
  );
});

/** What a terminal's reads come to. A number among them is a pause in milliseconds. */
function decoded(...reads) {
  vi.useFakeTimers();
  const inputs = [];
  const decoder = new InputDecoder((more) => inputs.push(...more));
  for (const read of reads) {
    if (typeof read === 'number') vi.advanceTimersByTime(read);
    else decoder.read(read);
  }
  vi.useRealTimers();
  return inputs.map(({ key, paste }) => key ?? `paste:${paste}`).join(' ');
}

it.each([
  ['the keypad', ['\x1bOp\x1bOx\x1bOy\x1bOk\x1bOm\x1bOn\x1bOM'], '0 8 9 + - . enter'],
  ['Escape, then [', ['\x1b', 100, '[', 100, 'd', 'w'], 'escape [ d w'],
  ['Escape, then [ and a digit', ['\x1b', 100, '[', 100, '2', 100, 'a'], 'escape [ 2 a'],
  ['Escape and [ at once', ['\x1b[', 100, 'd'], 'escape [ d'],
  ['Escape, then two keys at once', ['\x1b', 100, '[d'], 'escape [ d'],
  ['Alt-Shift-O', ['\x1bO', 100, 's', '\x1bO', 's', '\x1bO', 800, 'D'], 's s D'],
  ['Alt-]', ['\x1b]', 100, 'w', 100, 'w'], 'w w'],
  ['an arrow in three late pieces', ['\x1b', 100, '[', 100, 'A'], 'escape [ up'],
  ['a sequence that never ends', ['\x1b[12;', 800, 'w', '\x1b]0;', '\x03'], 'w ctrl-c'],
  ['a paste that never ends', ['\x1b[200~abc', 1100, 'w'], 'paste:abc w'],
  ['typing after such a paste', ['\x1b[200~a', 600, 'b', 600, 'c'], 'paste:ab c'],
  ['Ctrl-C after such a paste', ['\x1b[200~abc', '\x03'], 'paste:abc ctrl-c'],
  [
    'a slow paste',
    ['\x1b[200~', 900, 'wasd wasd', 900, '\x03 wasd\x1b[201~'],
    'paste:wasd wasd\x03 wasd',
  ],
])('reads %s', (_, reads, inputs) => {
  expect(decoded(...reads)).toBe(inputs);
});

it.each([
  ['\x1b[119u\x1b[119;1:2u\x1b[119;1:3u', [{ key: 'w' }, { key: 'w' }, { release: 'w' }]],
  [
    '\x1b[1;129:1A\x1b[1;2:3A\x1b[5;1:3~',
    [{ key: 'up' }, { release: 'up' }, { release: 'pageup' }],
  ],
  ['\x1b[47:63;2u\x1b[57441;2u\x1b[99;5u\x1b[99;3u', [{ key: '?' }, { key: 'ctrl-c' }]],
  [
    '\x1b[27u\x1b[13u\x1b[32;65u\x1b[57406u',
    [{ key: 'escape' }, { key: 'enter' }, { key: ' ' }, { key: '7' }],
  ],
  [
    '\x1b[<35;3;4M\x1b[I\x1b[O',
    [{ mouse: { action: 'hover', button: 'left', x: 2, y: 3 } }, { blur: true }],
  ],
  ['\x1b[1089::99;5u\x1b[1094::119u', [{ key: 'ctrl-c' }, { key: 'w' }]],
  ['\x1b[?15u\x1b[0n\x1b[99999999u', []],
])('reads the live report %j', (text, expected) => {
  const inputs = [];
  new InputDecoder((more) => inputs.push(...more)).read(text);
  expect(inputs).toEqual(expected);
});

it('never makes a move of a terminal sequence, even one that comes in late pieces', () => {
  vi.useFakeTimers();
  const inputs = [];
  const decoder = new InputDecoder((more) => inputs.push(...more));
  for (const piece of [
    '\x1b',
    '[',
    'A',
    '\x1b[1;2D\x1b[[D\x1bd',
    '\x1b[200~was\rd\x1b[201~',
    '\x1b[<2;3;4M',
    '\r\n',
    '\x1b',
  ])
    decoder.read(piece);
  vi.advanceTimersByTime(100);
  decoder.read('[D');
  decoder.read('\x1b');
  vi.advanceTimersByTime(100);
  for (const piece of 'OD') decoder.read(piece);
  vi.useRealTimers();
  expect(inputs).toEqual([
    { key: 'up' },
    { paste: 'was\nd' },
    { mouse: { action: 'down', button: 'right', x: 2, y: 3 } },
    { key: 'enter' },
    { key: 'escape' },
    { key: 'left' },
    { key: 'escape' },
    { key: 'O' },
    { key: 'D' },
  ]);
});
