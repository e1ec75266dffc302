// What a search within one set-up is looking for.
import type { SkillsUsed } from './SkillsUsed.js';

/** How a set-up can end: by its exit (a climb or a grading), or by a catch. */
export type Ending = 'exit' | 'caught';

/** One ending, and how far off it must at least be. */
export interface Goal {
  isMetBy(ending: Ending, held: number): boolean;
  /** Never more than the turns that are really needed from here; Infinity if there is no way. */
  estimate(turn: number, cell: number, kit: SkillsUsed): number;
}
