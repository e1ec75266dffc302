// What a run starts from: a major, and a year that says how hard it is.

/** A first hand and a first habit. */
export interface Major {
  readonly name: string;
  readonly hand: readonly string[];
  readonly habit: string;
}

/** In the order in which wins open them. */
export const MAJORS: readonly Major[] = [
  { name: 'software', hand: ['sleep', 'swap'], habit: 'punctual' },
  { name: 'systems', hand: ['malloc', 'free', 'realloc'], habit: 'threads' },
  { name: 'security', hand: ['goto', 'fork'], habit: 'tiptoe' },
  { name: 'theory', hand: ['cast'], habit: 'overflow' },
];

/** What each year adds to those before it. The first is year 1. */
export const YEARS = [
  'The degree as it comes.',
  'Any TA comes in any term, and the bell 2 turns sooner.',
  "The Instructor's floors have one more TA.",
  'One card fewer lies on each floor with a ladder.',
  'Every floor has one more TA.',
  'You start with no card.',
];

/** The first year in which each of those holds. */
export const FROM_YEAR = {
  everyKind: 2,
  earlyBell: 2,
  guardedExams: 3,
  fewerCards: 4,
  moreTas: 5,
  emptyHand: 6,
};
