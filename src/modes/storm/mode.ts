// The storm, as the registry lists it.
import type { Mode } from '../../engine/Mode.js';
import { SIZES, USUAL_SIZE } from './sizes.js';
import { SECOND } from './time.js';

export const storm: Mode = {
  name: 'storm',
  noun: 'a storm',
  options: [
    { name: 'size', help: "a storm's cave", fallback: USUAL_SIZE, choices: Object.keys(SIZES) },
  ],
  titleWithoutFile: 'The Storm',
  realTime: { ticksPerSecond: SECOND, inTurns: 'expedition' },
  rules: async () => (await import('./rules.js')).stormRules,
  ui: async () => new (await import('./ui/StormUi.js')).StormUi(),
};
