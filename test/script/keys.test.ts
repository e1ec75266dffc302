import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { KeyReader } from '../../src/script/KeyReader.js';
import { InputDecoder } from '../../src/ui/terminal/InputDecoder.js';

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

it('reads the same keys wherever the input splits', () => {
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom(...'\x1b\x1b[OAM1;#\n w]\x07')),
      (characters) => keysOf(...characters) === keysOf(characters.join('')),
    ),
    { numRuns: 1000 },
  );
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
