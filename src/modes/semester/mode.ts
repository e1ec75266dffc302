// The semester: puzzle floors with nothing left to chance. docs/semester.md has its rules.
//
// A `Room` is one floor, with a `Spot` for each tile and an `Assistant` for each TA. It can pack its
// position into a short text and return to one. Undo is a list of those texts, and `Survey` is a
// breadth-first search over them, so the game, the solver and the hint cannot disagree. That is
// quick enough because good floors are small. `FloorRenderer` draws in place of the shared painter.
//
// To add a piece, extend `Spot` or `Assistant`, and give it a symbol in ../rooms/pieces.ts and a
// picture in ../rooms/ui/sprites.ts. What it remembers goes into `Room.save`.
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
