// The expedition: a roguelike in turns. docs/expedition.md has its rules.
//
// `Expedition` runs the turn, and balance.ts holds every number. Its people extend `MazePerson` and
// its ground `MazeLocation`, so they step as the classic game's do. The state tells everything;
// `ExploredView` gives a script what the student has seen.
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
