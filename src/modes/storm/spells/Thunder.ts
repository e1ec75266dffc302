// The thunder zone.
import { CELL } from '../world/space.js';
import type { World } from '../world/World.js';

export const THUNDER = { reach: 7 * CELL, growingTicks: 14, ticks: 24 };

/** A circle round the student that grows, and kills whatever is in it. */
export class Thunder {
  /** The ticks that it has left; 0 while there is none. */
  left = 0;

  /** How far it reaches now. */
  get radius(): number {
    const { reach, growingTicks, ticks } = THUNDER;
    return (
      this.left &&
      Math.floor((reach * Math.min(ticks - this.left + 1, growingTicks)) / growingTicks)
    );
  }

  /** Opens the zone, or opens it afresh. */
  call(): void {
    this.left = THUNDER.ticks;
  }

  /** Strikes for one tick, if it is open. */
  act(world: World): void {
    if (this.left === 0) return;
    world.smite(world.student, this.radius);
    this.left--;
  }
}
