// The kinds of bug.
import { bearingOf, CELL, isWithin, type Point } from '../space.js';
import type { BugKind, World } from '../World.js';
import { Bug, type Traits } from './Bug.js';

const TRAITS: Readonly<Record<BugKind, Traits>> = {
  beetle: {
    kind: 'beetle',
    health: 24,
    size: 600,
    speed: 168,
    damage: 9,
    range: 1400,
    windUp: 10,
    rest: 14,
  },
  racer: {
    kind: 'racer',
    health: 16,
    size: 550,
    speed: 175,
    damage: 12,
    range: 6000,
    windUp: 18,
    rest: 30,
  },
  spitter: {
    kind: 'spitter',
    health: 16,
    size: 650,
    speed: 158,
    damage: 9,
    range: 7000,
    windUp: 20,
    rest: 40,
  },
  forker: {
    kind: 'forker',
    health: 44,
    size: 950,
    speed: 158,
    damage: 16,
    range: 1800,
    windUp: 14,
    rest: 18,
  },
  mite: {
    kind: 'mite',
    health: 5,
    size: 400,
    speed: 200,
    damage: 5,
    range: 1200,
    windUp: 9,
    rest: 12,
  },
};

export const DASH = { ticks: 15, speed: 520 };
const MITES_PER_FORKER = 2;

/** The common bug, which only bites. */
class Beetle extends Bug {
  /** Of a beetle. */
  get traits(): Traits {
    return TRAITS.beetle;
  }
}

/** Crouches, and then dashes at where the student stood. */
class Racer extends Bug {
  /** Of a racer. */
  get traits(): Traits {
    return TRAITS.racer;
  }

  /** It keeps its line, which gives time to step off it. */
  protected override windUp(): void {}

  /** It harms only by running into the student. */
  protected override strike(): void {}

  /** The dash, and then a rest. */
  protected override recover(world: World): void {
    const { windUp, damage, kind } = this.traits;
    if (this.age > windUp + DASH.ticks) return;
    this.walk(world.cave, this.bearing, DASH.speed);
    if (isWithin(this, world.student, CELL)) world.attackStudent(damage, kind);
  }
}

/** Keeps its distance, and spits. */
class Spitter extends Bug {
  /** Of a spitter. */
  get traits(): Traits {
    return TRAITS.spitter;
  }

  /** It stands, and takes aim. */
  protected override windUp({ student }: World): void {
    this.bearing = bearingOf(this, student);
  }

  /** One slow shot. */
  protected override strike(world: World): void {
    world.spit(this, this.bearing);
  }
}

/** Large, and full of mites. */
class Forker extends Bug {
  /** Of a forker. */
  get traits(): Traits {
    return TRAITS.forker;
  }

  /** Its mites get out. */
  override onSquashed(world: World): void {
    for (let count = 0; count < MITES_PER_FORKER; count++) world.hatch('mite', this);
  }
}

/** Small and quick. */
class Mite extends Bug {
  /** Of a mite. */
  get traits(): Traits {
    return TRAITS.mite;
  }
}

export const SPIT_DAMAGE = TRAITS.spitter.damage;
export const KINDS: Readonly<Record<BugKind, new (id: number, at: Point) => Bug>> = {
  beetle: Beetle,
  racer: Racer,
  spitter: Spitter,
  forker: Forker,
  mite: Mite,
};
