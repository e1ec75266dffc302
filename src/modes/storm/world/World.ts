// What the things in a storm may know of it, and do to it.
import type { RandomStream } from '../../../core/RandomStream.js';
import type { Scent } from '../../../maze/search/Scent.js';
import type { StormCave } from '../cave/StormCave.js';
import type { Point } from './space.js';
import type { Student } from './Student.js';
import type { Kit } from '../upgrades.js';

export type BugKind = 'beetle' | 'racer' | 'spitter' | 'forker' | 'mite';

/** A bug, as a spell sees it. */
export interface Target extends Point {
  readonly id: number;
  /** Its radius. */
  readonly size: number;
  readonly isAlive: boolean;
}

/** Something that is over at once, and lingers only in the picture. */
export interface Trace {
  readonly kind: 'burst' | 'lightning' | 'arc' | 'flare' | 'parry' | 'splash' | 'wound';
  readonly at: Point;
  readonly turn: number;
  /** Where an arc began. */
  readonly from?: Point;
}

/** The game, as bugs and spells meet it. */
export interface World {
  readonly cave: StormCave;
  readonly random: RandomStream;
  readonly turn: number;
  readonly student: Student;
  readonly kit: Kit;
  /** The way to the student. */
  readonly scent: Scent;
  readonly targets: readonly Target[];
  /** Whether every bug that has the scent follows it. */
  readonly isAlarmed: boolean;
  /** A blow at the student, which may be parried or come too soon after another. */
  attackStudent(damage: number, by: BugKind): void;
  /** Hurts a living bug, and with a bearing knocks it that way. */
  wound(target: Target, damage: number, bearing?: number): void;
  /** Kills every bug within a distance of a point, by lightning. Returns how many. */
  smite(middle: Point, reach: number): number;
  /** Adds a bug that is already chasing, if there is room for one more. */
  hatch(kind: BugKind, at: Point): void;
  /** Sends a spitter's shot on its way. */
  spit(from: Point, bearing: number): void;
  leaveTrace(kind: Trace['kind'], at: Point, from?: Point): void;
}

/** The nearest living target that passes a test, which is only put to those that could win. */
export function nearestTarget<Kind extends Target>(
  targets: readonly Kind[],
  { x, y }: Point,
  reach: number,
  passes: (target: Kind) => boolean,
): Kind | undefined {
  let nearest: Kind | undefined;
  let least = reach * reach;
  for (const target of targets) {
    const gap = (target.x - x) * (target.x - x) + (target.y - y) * (target.y - y);
    if (gap >= least || !target.isAlive || !passes(target)) continue;
    nearest = target;
    least = gap;
  }
  return nearest;
}

/** The living targets that a circle touches. */
export function targetsTouching<Kind extends Target>(
  targets: readonly Kind[],
  { x, y }: Point,
  radius: number,
): Kind[] {
  const touched: Kind[] = [];
  for (const target of targets) {
    const reach = radius + target.size;
    const gap = (target.x - x) * (target.x - x) + (target.y - y) * (target.y - y);
    if (gap <= reach * reach && target.isAlive) touched.push(target);
  }
  return touched;
}
