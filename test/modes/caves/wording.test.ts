import { expect, it } from 'vitest';
import { describeRune } from '../../../src/modes/caves/wording.js';

it.each([
  [0, 0, 'The rune flares.'],
  [0, 1, 'The rune flares, and destroys 1 bug.'],
  [5, 0, 'The rune flares. You gain 5 health.'],
  [5, 2, 'The rune flares. You gain 5 health, and it destroys 2 bugs.'],
])('tells only what a rune did, with %i healed and %i destroyed', (healed, destroyed, line) =>
  expect(describeRune({ healed, destroyed }, 'bug')).toBe(line),
);
