// The student in a storm.
import { clamp } from '../../../core/geometry.js';
import { Body } from './Body.js';
import type { StormCave } from '../cave/StormCave.js';
import type { Point } from './space.js';
import type { Kit } from '../upgrades.js';

export const FULL_HEALTH = 100;
/** Below this, the screen warns. */
export const LOW_HEALTH = 20;
export const FULL_ENERGY = 100;
const TICKS_PER_ENERGY = 10;
/** After a blow, no other lands for this long. */
export const GRACE_TICKS = 12;
/** A dead wall stings whoever stays beside it, this often. */
const STING_TICKS = 8;

/** Walks where the player says, and gathers energy. */
export class Student extends Body {
  /** A bearing, or null while standing still. */
  heading: number | null = null;
  energy = FULL_ENERGY;
  /** The ticks left in which no blow lands. */
  grace = 0;
  /** The ticks until the shield is back. */
  shieldWait = 0;
  /** How long they have been beside a dead wall. */
  exposure = 0;

  constructor({ x, y }: Point) {
    super(x, y, FULL_HEALTH);
  }

  /** Whether a dead wall stings them in this tick. */
  get isStung(): boolean {
    return this.exposure % STING_TICKS === STING_TICKS - 1;
  }

  /** Whether the shield would take the next blow. */
  isShielded({ shieldTime }: Kit): boolean {
    return shieldTime > 0 && this.shieldWait === 0;
  }

  /** Lives through the tick with this number. */
  act(cave: StormCave, { speed }: Kit, turn: number): void {
    if (this.heading !== null) this.walk(cave, this.heading, speed);
    if (turn % TICKS_PER_ENERGY === 0 && this.energy < FULL_ENERGY) this.energy++;
    if (this.grace > 0) this.grace--;
    if (this.shieldWait > 0) this.shieldWait--;
    this.exposure = cave.safe[cave.cellUnder(this)] ? 0 : this.exposure + 1;
  }

  /** Gains or loses health, within its bounds. */
  changeHealth(by: number): void {
    this.health = clamp(this.health + by, 0, FULL_HEALTH);
  }
}
