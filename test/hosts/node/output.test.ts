import fc from 'fast-check';
import { expect, it } from 'vitest';
import { cleanJson } from '../../../src/core/text/clean.js';
import { Output } from '../../../src/hosts/node/pipe/Output.js';

async function written(lines) {
  let text = '';
  const output = new Output(async (bytes) => Boolean((text += Buffer.from(bytes))));
  for (const [first, second] of lines) {
    output.json(first, second);
    output.mark('\n');
  }
  await output.flush();
  return text;
}
const expected = (lines) => lines.map(([a, b]) => `${cleanJson({ ...a, ...b })}\n`).join('');

it('writes the bytes that JSON.stringify and the cleaning would', async () => {
  const value = fc.oneof(
    fc.jsonValue({ stringUnit: 'binary', maxDepth: 3 }),
    fc.nat(2 ** 33),
    fc.nat(120),
    fc.constantFrom(undefined, NaN, -0, [undefined], '\u009b\ud800"\\', {}, { gone: undefined }),
  );
  const fields = (...names) => fc.dictionary(fc.constantFrom(...names), value);
  const lines = fc.array(fc.tuple(fields('type', 'é\n'), fields('turn', 'tas', '')));
  await fc.assert(
    fc.asyncProperty(lines, async (each) => {
      expect(await written(each)).toBe(expected(each));
    }),
  );
});

it('writes a line that is larger than its buffer, and goes on', async () => {
  const lines = [
    [{ a: 1 }, { rows: Array(3000).fill('#'.repeat(1000)) }],
    [{ a: 2 }, { b: [] }],
  ];
  expect(await written(lines)).toBe(expected(lines));
});
