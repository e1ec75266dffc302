// What each door of a run offers: the TAs behind it, and its prizes.
import { RandomStream } from '../../../core/RandomStream.js';
import { CARDS } from '../cards.js';
import { FEE, isExam, termOf, type Offer, type TaKind } from '../FloorPlan.js';
import { HABITS } from '../habits.js';
import { FROM_YEAR } from '../majors.js';

/** All that decides a run's floors. */
export interface Enrolment {
  readonly seed: string;
  readonly year: number;
  /** The major's habit, which no door offers. */
  readonly habit: string;
}

/** How hard a depth is. */
export interface Lesson {
  /** How many TAs are behind the first door. */
  readonly tas: number;
  /** The most turns that they may add to the shortest way. */
  readonly stretch: number;
  /** The turns to spare on the proven way: that by one card on a floor with a ladder, and by three on the Instructor's. */
  readonly slack: number;
}

const KINDS: Readonly<Record<string, TaKind>> = {
  p: 'patroller',
  c: 'chaser',
  o: 'proctor',
  m: 'mirror',
};
/** By term, the crews that give floors their characters. A floor has the first few of one, over and over. */
const CREWS = [
  ['cpp', 'pcc', 'ppppc'],
  ['ooc', 'ppo', 'ccopo', 'cpo'],
  ['mmcp', 'ccmop', 'oocm', 'ppmco'],
];
/** By depth, the TAs who come before any crew, as a tip is given of them there. */
const NEWCOMERS: Readonly<Record<number, string>> = { 0: 'ppp', 1: 'c', 5: 'o', 10: 'm' };
/** By depth, the fields of a lesson. The Instructor's floors spare the least, so that it pays to bring the fee along. */
const TAS = [2, 2, 3, 4, 4, 2, 3, 4, 5, 5, 2, 4, 5, 5, 5];
const STRETCH = [3, 6, 8, 8, 10, 3, 5, 7, 8, 11, 3, 6, 7, 8, 12];
const SLACK = [9, 8, 8, 8, 2, 9, 9, 9, 9, 2, 9, 9, 9, 9, 2];
/** By term, how many cards lie behind the first door. With more, a student could spend freely and still pay the fee. */
const LYING = [2, 1, 1];
/** The depths at which the second door's prize is a habit. */
const HABIT_DEPTHS = [1, 6, 8, 12];

/** The lesson of a depth. */
export function lessonAt(depth: number): Lesson {
  return { tas: TAS[depth], stretch: STRETCH[depth], slack: SLACK[depth] };
}

/** The doors have different crews and cards. The second has one more TA, and one more card, or else a habit and a card. */
export function offerAt({ seed, year, habit: own }: Enrolment, depth: number, door: number): Offer {
  const crews = year >= FROM_YEAR.everyKind ? CREWS.flat() : CREWS[termOf(depth)];
  const crew = RandomStream.named('crews', seed, depth).sample(crews, 2)[door];
  const count =
    lessonAt(depth).tas +
    door +
    Number(year >= FROM_YEAR.moreTas) +
    Number(isExam(depth) && year >= FROM_YEAR.guardedExams);
  const letters = (NEWCOMERS[depth] ?? '').padEnd(count, crew).slice(0, count);
  const others = HABITS.filter(({ name }) => name !== own);
  const habits = RandomStream.named('habits', seed).sample(others, HABIT_DEPTHS.length);
  const habit = door === 1 ? habits[HABIT_DEPTHS.indexOf(depth)]?.name : undefined;
  const usual = isExam(depth) ? FEE : LYING[termOf(depth)];
  const fewer = Number(!isExam(depth) && year >= FROM_YEAR.fewerCards);
  const deck = RandomStream.named('cards', seed, depth).sample(CARDS, CARDS.length);
  const cards = deck.slice(door * usual).slice(0, (habit ? 1 : usual + door) - fewer);
  return {
    tas: [...letters].map((letter) => KINDS[letter]).sort(),
    cards: cards.map(({ name }) => name),
    ...(habit && { habit }),
  };
}
