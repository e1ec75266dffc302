// A storm's runes: lighting them, the last stand, and the way to the nearest.
import type { Position } from '../../../core/geometry.js';
import { Rune } from '../../caves/caveLocations.js';
import { UNREACHABLE } from '../../../maze/search/Terrain.js';
import type { Stage } from '../bugs/Swarm.js';
import type { StormCave } from './StormCave.js';
import { bearingOf, CELL, isWithin, middleOf, type Point } from '../world/space.js';
import { SECOND } from '../world/time.js';

export const LIGHTING_TICKS = 5 * SECOND;
/** A touch wakes a rune, and it then goes on lighting while the student is within its ring. */
const TOUCH = 1.2 * CELL;
export const RING = 4 * CELL;
const LAST_STAND_BROOD = 2;
/** How many cells of the way are looked at, to point along it. */
const LOOK_AHEAD = 7;

/** How long a cave's last stand is. More runes have given more upgrades to meet it with. */
export function lastStandTicksIn({ runes }: StormCave): number {
  return 3 * Math.max(1, runes.length - 1) * SECOND;
}

/** A rune that takes time to light. */
export class SlowRune extends Rune {
  readonly place: Point;
  /** The ticks of lighting that it has had. It loses none while it is left alone. */
  charge = 0;

  constructor(readonly at: Position) {
    super();
    this.place = middleOf(at);
  }

  /** Whether it is lighting for a student who stands there. */
  answersTo(student: Point): boolean {
    return !this.isLit && isWithin(this.place, student, this.charge > 0 ? RING : TOUCH);
  }
}

/** Where to walk, and how many cells there are to go. */
export interface Way {
  readonly bearing: number;
  readonly steps: number;
}

/** The last rune is sealed: a touch begins the last stand, and only after that can it be lit. */
export class Runes {
  readonly all: readonly SlowRune[];
  /** The ticks left of the last stand; null before it. */
  lastStand: number | null = null;
  /** Whether a rune is lighting or the last stand is on, which draws the bugs. */
  isLoud = false;
  /** The steps to the nearest unlit rune: clear of dead walls, and by any way. */
  private distances: Int32Array[] | undefined;

  constructor(private readonly cave: StormCave) {
    this.all = cave.runes.map((at) => new SlowRune(at));
  }

  /** How many are lit. */
  get lit(): number {
    return this.all.reduce((count, { isLit }) => count + Number(isLit), 0);
  }

  /** Whether every one is lit. */
  get areAllLit(): boolean {
    return this.all.every(({ isLit }) => isLit);
  }

  /** The one that is lighting for a student who stands there, if any is. */
  attendedBy(student: Point): SlowRune | undefined {
    return this.all.find((rune) => rune.answersTo(student));
  }

  /** How far the game has come. */
  get stage(): Stage {
    const { lit, all, lastStand } = this;
    const percent = Math.floor((100 * lit) / Math.max(1, all.length - 1));
    return { lit, percent, brood: lastStand === null ? 1 : LAST_STAND_BROOD };
  }

  /** Goes on for one tick. Returns a rune that has now been lit. */
  act(student: Point): SlowRune | undefined {
    const rune = this.attendedBy(student);
    if (rune && this.lit === this.all.length - 1)
      this.lastStand ??= lastStandTicksIn(this.cave) + 1;
    this.isLoud = rune !== undefined || this.lastStand !== null;
    if (this.lastStand) {
      this.lastStand--;
      if (rune) rune.charge ||= 1;
    } else if (rune && ++rune.charge >= LIGHTING_TICKS) {
      rune.isLit = true;
      this.distances = undefined;
      return rune;
    }
    return undefined;
  }

  /** Gives each rune a charge. Those with a full one are lit. */
  restore(charges: readonly number[], lastStand: number | null): void {
    this.all.forEach((rune, index) => {
      rune.charge = charges[index];
      rune.isLit = rune.charge >= LIGHTING_TICKS;
    });
    this.lastStand = lastStand;
    this.distances = undefined;
  }

  /** The way to the nearest unlit rune on foot, if there is one. */
  wayFrom(student: Point): Way | undefined {
    const { cave } = this;
    if (!this.distances) {
      const unlit = this.all
        .filter(({ isLit }) => !isLit)
        .map(({ place }) => cave.cellUnder(place));
      this.distances = [cave.safe, cave.terrain.open].map((ground) =>
        cave.terrain.distancesFrom(unlit, ground),
      );
    }
    let cell = cave.cellUnder(student);
    const distances = this.distances.find((each) => each[cell] !== UNREACHABLE);
    if (!distances) return undefined;
    const steps = distances[cell];
    const stepsFrom = (each: number): number => (distances[each] < 0 ? Infinity : distances[each]);
    for (let count = 0; count < LOOK_AHEAD; count++) {
      const next = cave.downhill(cell, stepsFrom);
      if (count > 0 && !cave.isClear(student, cave.pointOf(next))) break;
      cell = next;
    }
    return { bearing: bearingOf(student, cave.pointOf(cell)), steps };
  }
}
