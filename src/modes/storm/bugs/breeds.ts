// The kinds of bug: their numbers, and how each attacks.
import { bearingOf, CELL, isWithin } from '../world/space.js';
import type { BugKind, World } from '../world/World.js';
import type { Breed, Bug, Traits } from './Bug.js';

export const DASH = { ticks: 15, speed: 520 };
const MITES_PER_FORKER = 2;

/** Swells, and bites. The other breeds override what they do differently. */
class Biter implements Breed {
  constructor(readonly traits: Traits) {}

  /** It creeps on, so that to run is not enough. */
  windUp(bug: Bug, { student, cave }: World): void {
    bug.bearing = bearingOf(bug, student);
    if (!isWithin(bug, student, bug.size + CELL / 2))
      bug.walk(cave, bug.bearing, (3 * this.traits.speed) >> 2);
  }

  /** The bite reaches a little farther than the range from which it began. */
  strike(bug: Bug, world: World): void {
    const { range, damage, kind } = this.traits;
    if (isWithin(bug, world.student, range + CELL / 2)) world.attackStudent(damage, kind);
  }

  /** It only rests. */
  recover(_bug: Bug, _world: World): void {}

  /** It leaves nothing. */
  onSquashed(_bug: Bug, _world: World): void {}
}

/** Crouches, and then dashes at where the student stood. */
class Racer extends Biter {
  /** It keeps its line, which gives time to step off it. */
  override windUp(): void {}

  /** It harms only by running into the student. */
  override strike(): void {}

  /** The dash, and then a rest. */
  override recover(bug: Bug, world: World): void {
    const { windUp, damage, kind } = this.traits;
    if (bug.age > windUp + DASH.ticks) return;
    bug.walk(world.cave, bug.bearing, DASH.speed);
    if (isWithin(bug, world.student, CELL)) world.attackStudent(damage, kind);
  }
}

/** Keeps its distance, and spits. */
class Spitter extends Biter {
  /** It stands, and takes aim. */
  override windUp(bug: Bug, { student }: World): void {
    bug.bearing = bearingOf(bug, student);
  }

  /** One slow shot. */
  override strike(bug: Bug, world: World): void {
    world.spit(bug, bug.bearing);
  }
}

/** Large, and full of mites. */
class Forker extends Biter {
  /** Its mites get out. */
  override onSquashed(bug: Bug, world: World): void {
    for (let count = 0; count < MITES_PER_FORKER; count++) world.hatch('mite', bug);
  }
}

// prettier-ignore
export const BREEDS: Readonly<Record<BugKind, Breed>> = {
  beetle:  new Biter({   kind: 'beetle',  health: 29, size: 600, speed: 168, damage: 10, range: 1400, windUp: 10, rest: 14 }),
  racer:   new Racer({   kind: 'racer',   health: 20, size: 550, speed: 175, damage: 12, range: 6000, windUp: 18, rest: 30 }),
  spitter: new Spitter({ kind: 'spitter', health: 20, size: 650, speed: 158, damage:  9, range: 7000, windUp: 20, rest: 40 }),
  forker:  new Forker({  kind: 'forker',  health: 44, size: 950, speed: 158, damage: 16, range: 1800, windUp: 14, rest: 18 }),
  mite:    new Biter({   kind: 'mite',    health:  5, size: 400, speed: 200, damage:  5, range: 1200, windUp:  9, rest: 12 }),
};
