import fc from 'fast-check';
import { expect, it } from 'vitest';
import { StatusLine } from '../../../src/hosts/node/pipe/StatusLine.js';

it('shows each figure as it is, whatever it was before', () => {
  const anyValue = fc.oneof(fc.constantFrom(100, 97, 9, 10, 0, 'bow', 'staff'), fc.nat(1200));
  fc.assert(
    fc.property(fc.array(fc.tuple(anyValue, anyValue)), (frames) => {
      const line = new StatusLine();
      for (const [health, turn] of [[100, 9], [97, 10], ...frames]) {
        const hud = [
          { label: 'Health', value: health, of: 100 },
          { label: 'Turn', value: turn },
        ];
        expect(Buffer.from(line.bytesOf(hud)).toString()).toBe(
          `Health ${health}/100  Turn ${turn}\n`,
        );
      }
    }),
  );
});
