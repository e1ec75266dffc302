// The floors of one run. Each is made when it is first needed, and is then carried by the run's recording.
import * as v from 'valibot';
import { InputError } from '../../../core/text/InputError.js';
import { cellsOf, FLOOR, LADDER, SKILL, START, SYMBOLS, TAS } from '../../rooms/pieces.js';
import { cardNamed } from '../cards.js';
import { OFFER_SHAPE, PLAN_SHAPE, type FloorPlan, type Offer, type Place } from '../FloorPlan.js';
import { habitNamed } from '../habits.js';
import { makeFloor } from './makeFloor.js';
import { offerAt, type Enrolment } from './syllabus.js';

/** A position has a bit for each TA, and sixteen in all. */
const MOST_TAS = 15;

const CARRIED = v.object({
  offers: v.record(
    v.pipe(v.string(), v.regex(/^(\d|1[0-4])\.[01]$/)),
    v.pipe(
      OFFER_SHAPE,
      v.check(
        ({ cards, habit }) => cards.every(cardNamed) && (!habit || Boolean(habitNamed(habit))),
      ),
    ),
  ),
  floors: v.record(
    v.pipe(v.string(), v.regex(/^(\d|1[0-4])\.[01]\.[0-2]$/)),
    v.pipe(PLAN_SHAPE, v.check(isPlayable)),
  ),
});

/** What a recording holds is used as it is, so a replay runs no search, and a better generator breaks no save. */
export class Campus {
  private readonly carried: v.InferOutput<typeof CARRIED>;
  private readonly madeAhead = new Map<string, FloorPlan>();

  /** `source` is an earlier campus's. Throws an InputError if it is damaged. */
  constructor(
    readonly enrolment: Enrolment,
    source = '{"offers":{},"floors":{}}',
  ) {
    try {
      this.carried = v.parse(CARRIED, JSON.parse(source));
    } catch (cause) {
      throw new InputError('its floors are damaged', { cause });
    }
  }

  /** All that has been met so far, as a spec's source. */
  get source(): string {
    return JSON.stringify(this.carried);
  }

  /** What a door says. */
  offerAt(depth: number, door: number): Offer {
    return (this.carried.offers[`${depth}.${door}`] ??= offerAt(this.enrolment, depth, door));
  }

  /** The floor at a place. It takes a search, unless it is carried or was made ahead. */
  floorAt(place: Place): FloorPlan {
    const key = keyOf(place);
    return (this.carried.floors[key] ??=
      this.madeAhead.get(key) ?? makeFloor(this.enrolment, place));
  }

  /** Whether `floorAt` would answer at once. */
  has(place: Place): boolean {
    return keyOf(place) in this.carried.floors || this.madeAhead.has(keyOf(place));
  }

  /** Takes a floor that a worker has made. */
  stock(place: Place, plan: FloorPlan): void {
    this.madeAhead.set(keyOf(place), plan);
  }

  /** The same campus as far as a run has come, and past that another seed's. */
  reseeded(seed: string, { place, passed }: { place: Place; passed: number }): Campus {
    const other = new Campus({ ...this.enrolment, seed });
    const isMet = (key: string): boolean =>
      placeOf(key).depth < place.depth ||
      (placeOf(key).depth === place.depth && placeOf(key).retake <= place.retake);
    for (const [key, offer] of Object.entries(this.carried.offers))
      if (placeOf(key).depth <= passed) other.carried.offers[key] = offer;
    for (const [key, plan] of Object.entries(this.carried.floors))
      if (isMet(key)) other.carried.floors[key] = plan;
    return other;
  }

  /** Whether all that it carries is what its seed makes today. It makes every floor again. */
  isGenuine(): boolean {
    const fresh = new Campus(this.enrolment);
    const isSame = (one: object, other: object): boolean =>
      JSON.stringify(one) === JSON.stringify(other);
    return (
      Object.entries(this.carried.offers).every(([key, offer]) =>
        isSame(offer, fresh.offerAt(placeOf(key).depth, placeOf(key).door)),
      ) &&
      Object.entries(this.carried.floors).every(([key, plan]) =>
        isSame(plan, fresh.floorAt(placeOf(key))),
      )
    );
  }
}

/** What a floor is kept under. */
function keyOf({ depth, door, retake }: Place): string {
  return `${depth}.${door}.${retake}`;
}

/** The inverse of `keyOf`. An offer's key has no retake. */
function placeOf(key: string): Place {
  const [depth, door, retake] = key.split('.').map(Number);
  return { depth, door, retake };
}

/** Whether a plan from a file can be played without a fault. */
function isPlayable({ rows, cards, instructor }: FloorPlan): boolean {
  const count = (symbols: string): number => cellsOf(rows, symbols).length;
  return (
    count(START) === 1 &&
    count(SYMBOLS) === rows.length * rows[0].length &&
    rows.every(({ length }) => length === rows[0].length) &&
    count(TAS) <= MOST_TAS &&
    count(SKILL) === cards.length &&
    cards.every(cardNamed) &&
    count(LADDER) === (instructor ? 0 : 1) &&
    (!instructor || rows[instructor.at[0]]?.[instructor.at[1]] === FLOOR)
  );
}
