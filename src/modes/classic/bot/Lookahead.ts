// The fair bot's tactics: the expected cost of a step, over every way that the near TAs may move.
import { clamp, stepsApart } from '../../../core/geometry.js';
import type { Terrain } from '../../../maze/search/Terrain.js';

/** How many turns are looked at. */
export const DEPTH = 2;

/** What is at stake on the coming turns. Costs are in turns. */
export interface Stakes {
  /** Steps to where the bot is heading. */
  readonly heading: Int32Array;
  /** Whether that is the exit, so that being graded is welcome. */
  readonly isLeaving: boolean;
  readonly catchCost: number;
  /** What a demonstration costs, counting the skill; Infinity if none is held. */
  readonly demonstrationCost: number;
  /** What it will cost to get by a TA who is still in the way when the looking ends. */
  readonly passingCost: number;
}

/** A small expectimax. It knows the TAs' odds, but nothing of the game's random streams. */
export class Lookahead {
  private readonly known = new Map<number, number>();

  constructor(
    private readonly terrain: Terrain,
    private readonly stakes: Stakes,
  ) {}

  /** The expected turns to the heading's end if the student steps to `cell`, with one TA about. */
  costOfStep(cell: number, ta: number, appeased: number, turn = 0): number {
    const { terrain, stakes } = this;
    if (!terrain.free[cell]) return terrain.open[cell] && stakes.isLeaving ? 1 : Infinity;
    const isExposed = appeased <= turn;
    if (isExposed && terrain.touches(ta, cell)) return this.costOfCatch(cell);
    let total = 0;
    let moves = 0;
    for (const step of terrain.steps) {
      if (!terrain.open[ta + step]) continue;
      moves++;
      total +=
        isExposed && terrain.touches(ta + step, cell)
          ? this.costOfCatch(cell)
          : 1 + this.costFrom(cell, ta + step, appeased, turn + 1);
    }
    return total / moves;
  }

  /** The expected turns if the student demonstrates on `cell`, and then walks on unhindered. */
  costOfDemonstration(cell: number): number {
    return this.stakes.demonstrationCost + this.stakes.heading[cell];
  }

  /** How squarely, from 0 to 1, a TA stands between a cell and the heading's end. */
  private obstruction(cell: number, ta: number): number {
    const { terrain, stakes } = this;
    const lead = stakes.heading[cell] - stakes.heading[ta];
    if (lead <= 0) return 0;
    const stepsOffTheWay =
      (stepsApart(terrain.positionOf(cell), terrain.positionOf(ta)) - lead) / 2;
    return clamp((3 - stepsOffTheWay) / 2, 0, 1);
  }

  /** A catch is as bad wherever it happens, so it is counted on top of the walk. */
  private costOfCatch(cell: number): number {
    return this.stakes.catchCost + this.stakes.heading[cell];
  }

  /** The expected turns from a cell under the best play. */
  private costFrom(cell: number, ta: number, appeased: number, turn: number): number {
    const { terrain, stakes } = this;
    const isOnLadder = stakes.isLeaving && cell === terrain.ladder;
    if (isOnLadder) return 0;
    // Without this charge, putting a meeting off until after the last turn would look free.
    if (turn === DEPTH)
      return stakes.heading[cell] + stakes.passingCost * this.obstruction(cell, ta);
    const key = (cell * terrain.free.length + ta) * DEPTH + turn;
    let best = this.known.get(key);
    if (best === undefined) {
      best = this.costOfDemonstration(cell);
      for (const step of terrain.steps)
        best = Math.min(best, this.costOfStep(cell + step, ta, appeased, turn));
      this.known.set(key, best);
    }
    return best;
  }
}
