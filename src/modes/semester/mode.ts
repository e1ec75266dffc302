// The semester, as the registry lists it.
import { CLAIM, type Mode } from '../../engine/Mode.js';

export const semester: Mode = {
  name: 'semester',
  noun: 'a semester',
  options: [
    {
      name: 'floor',
      help: "a semester's floor, counted through its file",
      fallback: 1,
      range: [1, 1000],
    },
  ],
  file: {
    source: 'semester',
    bundled: 'semester.yaml',
    claim: (_name, opening) =>
      /^["']?weeks["']? *:/im.test(opening) ||
      /^(week|floors):[^]*^ +(- )?map:/im.test(opening) ||
      /^\s*\{[^]*\bweeks"? *:/.test(opening)
        ? CLAIM.byContent
        : CLAIM.none,
    generators: {
      floor: async (seed) => (await import('./solver/generateFloor.js')).generateFloor(seed),
    },
  },
  isSeedless: true,
  rules: async () => (await import('./rules.js')).semesterRules,
  ui: async () => new (await import('./ui/SemesterUi.js')).SemesterUi(),
};
