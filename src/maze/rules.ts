// The numbers, symbols and inputs of the classic game.

export const SKILLS_TO_PASS = 3;
export const APPEASED_TURNS = 10;

/** How many steps from the start TAs are placed, and the least when a level is cramped. */
export const TA_START_DISTANCE = 4;
export const CRAMPED_TA_START_DISTANCE = 2;

/** How many TAs and skills each level gets. */
export interface Counts {
  readonly tas: number;
  readonly skills: number;
}

export const DEFAULT_COUNTS: Counts = { tas: 2, skills: 3 };
export const MAX_COUNT = 1000;

export const SYMBOLS = {
  wall: '#',
  open: ' ',
  start: '@',
  ladder: '^',
  instructor: '%',
  student: '*',
  ta: 'T',
  skill: '$',
} as const;

export const DEMONSTRATE_KEY = 'P';
export const CLIMB_KEY = 'U';

/** Fills in the default counts. Throws a RangeError for one that is not a whole number in range. */
export function resolveCounts(given: Partial<Counts>): Counts {
  const counts = {
    tas: given.tas ?? DEFAULT_COUNTS.tas,
    skills: given.skills ?? DEFAULT_COUNTS.skills,
  };
  for (const name of ['tas', 'skills'] as const) {
    const count = counts[name];
    if (!Number.isInteger(count) || count < 0 || count > MAX_COUNT) {
      throw new RangeError(
        `${name} must be a whole number from 0 to ${MAX_COUNT}, not ${typeof count === 'string' ? `the text "${count}"` : count}`,
      );
    }
  }
  return counts;
}
