// All the bugs of a storm: where new ones appear, and how they keep out of each other's way.
import { ahead, CELL, gapSquared, isWithin, SIGHT, type Point } from '../world/space.js';
import { SECOND } from '../world/time.js';
import type { BugKind, World } from '../world/World.js';
import { DYING_TICKS, Bug } from './Bug.js';
import { BREEDS } from './breeds.js';
import type { Spit } from './Spit.js';

export const MOST_BUGS = 25;
const SPAWN_TICKS = 24;
const SPAWN_GAP = SIGHT.across + CELL;
/** Of so many places for a new bug, it takes the one that is most in the student's way. */
const SPAWN_TRIES = 6;
const ELBOW_ROOM = 1400;
const JOSTLE = 70;
/** From what percentage of the way to the last rune each kind appears, and in how many shares. */
const BROODS: readonly { kind: BugKind; from: number; shares: number }[] = [
  { kind: 'beetle', from: 0, shares: 5 },
  { kind: 'racer', from: 20, shares: 2 },
  { kind: 'spitter', from: 40, shares: 2 },
  { kind: 'forker', from: 60, shares: 2 },
];

/** How far a game has come. */
export interface Stage {
  readonly lit: number;
  /** From 0 at the start, to 100 when only one rune is left. */
  readonly percent: number;
  /** How many bugs appear at a time. */
  readonly brood: number;
}

/** The kinds of bug that may appear at a percentage of the way. */
export function kindsAt(percent: number): BugKind[] {
  return BROODS.flatMap(({ kind, from, shares }) => Array(percent >= from ? shares : 0).fill(kind));
}

/** A new bug's health in percent. It grows ever faster with the runes, as upgrades multiply, and slowly with time. */
function toughnessAt(lit: number, turn: number): number {
  return 68 + 17 * lit + Math.floor((2 * lit * lit) / 3) + 4 * Math.floor(turn / (60 * SECOND));
}

/** Never holds more than MOST_BUGS, the sleeping and the dying included. */
export class Swarm {
  bugs: Bug[] = [];
  spits: Spit[] = [];
  nextId = 1;

  /** Lets every bug and shot have its tick, and brings new bugs when they are due. */
  act(world: World, stage: Stage): void {
    for (const bug of this.bugs) bug.act(world);
    if (this.spits.length > 0) this.spits = this.spits.filter((spit) => spit.fly(world));
    this.bugs = this.bugs.filter((bug) => bug.isAlive || bug.age < DYING_TICKS);
    if (world.turn % 2 === 0) this.jostle(world);
    if (world.turn % SPAWN_TICKS !== 0) return;
    for (let count = 0; count < stage.brood; count++) {
      const at = lairFor(world);
      if (at) this.add(world.random.pick(kindsAt(stage.percent)), at, world.turn, stage);
    }
  }

  /** Adds a bug, if need be in the place of one that sleeps. Returns it, if there was room. */
  add(kind: BugKind, at: Point, turn: number, { lit }: Stage): Bug | undefined {
    if (this.bugs.length >= MOST_BUGS) {
      const sleeper = this.bugs.findIndex(({ state }) => state === 'asleep');
      if (sleeper < 0) return undefined;
      this.bugs.splice(sleeper, 1);
    }
    const bug = new Bug(this.nextId++, BREEDS[kind], at, toughnessAt(lit, turn));
    this.bugs.push(bug);
    return bug;
  }

  /** Pushes apart the bugs that overlap, so that a crowd can be counted. */
  private jostle({ cave }: World): void {
    const { bugs } = this;
    for (let first = 0; first < bugs.length; first++) {
      const a = bugs[first];
      for (let second = first + 1; second < bugs.length && a.isAlive; second++) {
        const b = bugs[second];
        if (Math.abs(a.x - b.x) > ELBOW_ROOM || Math.abs(a.y - b.y) > ELBOW_ROOM || !b.isAlive)
          continue;
        const right = a.x < b.x ? JOSTLE : -JOSTLE;
        const lower = a.y < b.y ? JOSTLE : -JOSTLE;
        a.shift(cave, -right, -lower);
        b.shift(cave, right, lower);
      }
    }
  }
}

/** A place out of sight that the scent reaches, if there is one. */
function lairFor({ cave, scent, student, random }: World): Point | undefined {
  const goal = ahead(student, student.heading ?? random.below(360), SPAWN_GAP);
  const { cells } = scent;
  let best: Point | undefined;
  for (let tries = 0; tries < SPAWN_TRIES; tries++) {
    // The cells are in the order of their distance, so the later are the likelier to be far enough.
    for (
      let index = random.below(cells.length);
      index < cells.length;
      index += 1 + (cells.length >> 4)
    ) {
      const at = cave.pointOf(cells[index]);
      if (isWithin(at, student, SPAWN_GAP)) continue;
      if (!best || gapSquared(at, goal) < gapSquared(best, goal)) best = at;
      break;
    }
  }
  return best;
}
