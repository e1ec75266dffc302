// Anyone who walks in a storm's cave.
import type { StormCave } from '../cave/StormCave.js';
import { across, CELL, down } from './space.js';

/** Half the side of the square that must stay clear of the rock. */
export const FOOTPRINT = 400;
/** A corner is walked round if the way is free within this distance to one side. */
const CORNER_REACH = 1.2 * CELL;
const CORNER_STEP = 100;

/** Slides along walls and round corners. Its own fields are all that a snapshot keeps of it. */
export abstract class Body {
  constructor(
    public x: number,
    public y: number,
    public health: number,
  ) {}

  /** Takes one step. The two axes are tried apart, so a wall stops only the part that runs into it. */
  walk(cave: StormCave, bearing: number, speed: number): void {
    const right = across(bearing, speed);
    const lower = down(bearing, speed);
    const wentAcross = this.shift(cave, right, 0);
    const wentDown = this.shift(cave, 0, lower);
    if (!wentAcross && Math.abs(right) > Math.abs(lower)) this.roundCorner(cave, right, 0);
    else if (!wentDown && Math.abs(lower) > Math.abs(right)) this.roundCorner(cave, 0, lower);
  }

  /** Moves if there is room. Returns whether there was. */
  shift(cave: StormCave, right: number, lower: number): boolean {
    if (!cave.fits(this.x + right, this.y + lower, FOOTPRINT)) return false;
    this.x += right;
    this.y += lower;
    return true;
  }

  /** Edges to the nearer side at which a blocked step, along one axis, would be free. */
  private roundCorner(cave: StormCave, right: number, lower: number): void {
    const speed = Math.abs(right + lower);
    const [sideX, sideY] = right === 0 ? [1, 0] : [0, 1];
    for (let gap = CORNER_STEP; gap <= CORNER_REACH; gap += CORNER_STEP) {
      for (let side = -1; side <= 1; side += 2) {
        const x = this.x + side * sideX * gap;
        const y = this.y + side * sideY * gap;
        if (!cave.fits(x, y, FOOTPRINT) || !cave.fits(x + right, y + lower, FOOTPRINT)) continue;
        const step = side * Math.min(gap, speed);
        if (this.shift(cave, sideX * step, sideY * step)) return;
      }
    }
  }
}
