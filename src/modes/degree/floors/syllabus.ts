// What each door of a run offers: the TAs behind it, and its prizes.
import { RandomStream } from '../../../core/RandomStream.js';
import { CARDS } from '../cards.js';
import { FEE, isExam, termOf, type Offer } from '../FloorPlan.js';
import { HABITS } from '../habits.js';
import { FROM_YEAR } from '../majors.js';

/** All that decides a run's floors. */
export interface Enrolment {
  readonly seed: string;
  readonly year: number;
  /** The major's habit, which no door offers. */
  readonly habit: string;
}

type Kind = Offer['tas'][number];

const KINDS: Readonly<Record<string, Kind>> = {
  p: 'patroller',
  c: 'chaser',
  o: 'proctor',
  m: 'mirror',
};
/** By depth, the TAs behind the first door. A `?` is any that the term has. */
const STAFF = [
  'pp',
  'pc',
  'pc',
  'pc?',
  'pc??',
  'oc?',
  'ocp?',
  'oc??',
  'cc???',
  'oc???',
  'mc???',
  'mc????',
  'cc????',
  'cc????',
  'cm????',
];
/** With more chasers than those, few floors can be passed. */
const OF_TERM = ['p', 'ppo', 'ppoom'];
/** The depths at which the second door's prize is a habit. */
const HABIT_DEPTHS = [1, 6, 11];

/** The second door has one more TA than the first, and one more card, or else a habit in place of any. */
export function offerAt({ seed, year, habit: own }: Enrolment, depth: number, door: number): Offer {
  const random = RandomStream.named('offer', seed, depth, door);
  const more =
    door +
    Number(year >= FROM_YEAR.moreTas) +
    Number(isExam(depth) && year >= FROM_YEAR.guardedExams);
  const tas = [...STAFF[depth], ...'?'.repeat(more)].map(
    (letter) => KINDS[letter === '?' ? random.pick(OF_TERM[termOf(depth)]) : letter],
  );
  const others = HABITS.filter(({ name }) => name !== own);
  const habits = RandomStream.named('habits', seed).sample(others, HABIT_DEPTHS.length);
  const habit = door === 1 ? habits[HABIT_DEPTHS.indexOf(depth)]?.name : undefined;
  const usual = isExam(depth) ? FEE : year >= FROM_YEAR.fewerCards ? 1 : 2;
  const cards = random.sample(CARDS, habit ? 0 : usual + door).map(({ name }) => name);
  return { tas: tas.sort(), cards, ...(habit && { habit }) };
}
