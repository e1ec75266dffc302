// The fair bot's strategy: which skills are worth the walk, and the TAs on the way to them.
import type { LevelDistances } from './LevelDistances.js';

/** Only this many of the nearest skills are weighed, as every order of them is tried. */
const CANDIDATES = 4;
/** A TA is on a way if going by its cell would make the way no more than this much longer. */
const ON_THE_WAY = 2;

/** A level as the bot finds it, in cells, with its prices in turns. */
export interface Situation {
  readonly student: number;
  readonly skills: readonly number[];
  /** The TAs that would take a skill to get past. */
  readonly blockers: readonly number[];
  /** What leaving the level with a number of skills is worth. */
  readonly worth: (held: number) => number;
  /** What it costs to get past a blocker with no skill to spend. */
  readonly gambleCost: number;
}

/** The best plan for the rest of a level. */
export interface Itinerary {
  /** Distances to its first stop: a skill, or the exit. */
  readonly heading: Int32Array;
  /** Its worth less its costs. */
  readonly score: number;
}

/** Picks the order of skills, perhaps none, that gains the most on the way to the exit. */
export function planItinerary(
  distances: LevelDistances,
  situation: Situation,
  held: number,
): Itinerary {
  const { student, skills, blockers, worth, gambleCost } = situation;
  const fromStudent = distances.to(student);
  const stops = skills
    .toSorted((a, b) => fromStudent[a] - fromStudent[b])
    .slice(0, CANDIDATES)
    .map((cell) => ({ cell, table: distances.to(cell) }));

  const bestFrom = (
    cell: number,
    table: Int32Array,
    visited: number,
    holding: number,
  ): Itinerary => {
    let best: Itinerary = { heading: distances.toExit, score: -Infinity };
    for (let stop = 0; stop <= stops.length; stop++) {
      if (visited & (1 << stop)) continue;
      const heading = stops[stop]?.table ?? distances.toExit;
      let met = 0;
      for (const ta of blockers) if (table[ta] + heading[ta] - heading[cell] <= ON_THE_WAY) met++;
      const left = Math.max(0, holding - met);
      const cost = heading[cell] + gambleCost * Math.max(0, met - holding);
      const gain =
        stop === stops.length
          ? worth(left)
          : bestFrom(stops[stop].cell, heading, visited | (1 << stop), left + 1).score;
      if (gain - cost > best.score) best = { heading, score: gain - cost };
    }
    return best;
  };
  return bestFrom(student, fromStudent, 0, held);
}
