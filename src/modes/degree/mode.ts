// The degree, as the registry lists it: fifteen floors from a seed, three lives, and a hand of cards.
// `Run` is the game, and `CardRoom` one floor of it, on the rules in ../rooms. `Campus` has each floor
// made when it is needed, by `makeFloor`, which proves it with the same `Survey` that finds a way out.
import type { Mode } from '../../engine/Mode.js';
import { MAJORS, YEARS } from './majors.js';

export const degree: Mode = {
  name: 'degree',
  noun: 'a degree',
  options: [
    {
      name: 'major',
      help: "a degree's first hand and habit",
      fallback: MAJORS[0].name,
      choices: MAJORS.map(({ name }) => name),
    },
    { name: 'year', help: 'how hard a degree is', fallback: 1, range: [1, YEARS.length] },
  ],
  titleWithoutFile: 'The Degree',
  rules: async () => (await import('./rules.js')).degreeRules,
  ui: async () => new (await import('./ui/DegreeUi.js')).DegreeUi(),
};
