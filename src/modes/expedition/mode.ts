// The expedition, as the registry lists it.
import { CLAIM, type Mode } from '../../engine/Mode.js';
import { WEAPONS } from './weapons.js';

export const expedition: Mode = {
  name: 'expedition',
  noun: 'an expedition',
  options: [
    { name: 'weapon', help: "an expedition's weapon", fallback: WEAPONS[0], choices: WEAPONS },
  ],
  file: { source: 'maze', claim: () => CLAIM.none },
  titleWithoutFile: 'Expedition',
  rules: async () => (await import('./rules.js')).expeditionRules,
  ui: async () => new (await import('./ui/ExpeditionUi.js')).ExpeditionUi(),
};
