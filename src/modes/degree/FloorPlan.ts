// A floor of the degree as plain data: what its door says of it, and what is behind the door.
import * as v from 'valibot';
import { whole } from '../../maze/snapshotShapes.js';

export const TERMS = 3;
/** The last of them is the Instructor's. */
export const FLOORS_IN_TERM = 5;
export const DEPTHS = TERMS * FLOORS_IN_TERM;
/** How many cards the Instructor takes, and how many a hand holds. */
export const FEE = 3;
export const FULL_HAND = 5;

export const TA_KINDS = ['patroller', 'chaser', 'proctor', 'mirror'] as const;
export const GAITS = ['pacing', 'circling', 'shy'] as const;

const names = v.pipe(v.array(v.string()), v.maxLength(FULL_HAND));

export const OFFER_SHAPE = v.object({
  tas: v.pipe(v.array(v.picklist(TA_KINDS)), v.maxLength(9)),
  /** Those that lie on the floor. */
  cards: names,
  /** The habit that leaving the floor earns, if it earns one. */
  habit: v.optional(v.string()),
});

export const PLAN_SHAPE = v.object({
  name: v.string(),
  /** In the semester's symbols. Each `$` is a card. */
  rows: v.pipe(v.array(v.pipe(v.string(), v.maxLength(15))), v.maxLength(10)),
  /** In the reading order of their cells. */
  cards: names,
  instructor: v.optional(
    v.object({
      at: v.tuple([whole(), whole()]),
      gait: v.picklist(GAITS),
      facing: v.picklist([...'WASD']),
    }),
  ),
  /** The turns that the student has, before any habit. */
  bell: whole(1, 999),
  /** Keys that leave the floor in time with no card played, whatever the hand and the habits. */
  proof: v.string(),
});

/** What a player knows of a floor before choosing it. A fresh floor after a catch has the same. */
export type Offer = v.InferOutput<typeof OFFER_SHAPE>;
export type TaKind = Offer['tas'][number];
export type FloorPlan = v.InferOutput<typeof PLAN_SHAPE>;

/** Which floor of a run. All three count from 0. */
export interface Place {
  readonly depth: number;
  readonly door: number;
  /** How many lives were lost at this depth. */
  readonly retake: number;
}

/** The term of a depth, from 0. */
export function termOf(depth: number): number {
  return Math.floor(depth / FLOORS_IN_TERM);
}

/** Whether the Instructor is at a depth. */
export function isExam(depth: number): boolean {
  return depth % FLOORS_IN_TERM === FLOORS_IN_TERM - 1;
}
