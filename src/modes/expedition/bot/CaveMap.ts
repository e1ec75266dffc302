// The expedition bot's own map of a level, and its routes through the known and the unknown.
import TinyQueue from 'tinyqueue';
import { DIRECTIONS, isInside, moved, stepsApart, type Position } from '../../../core/geometry.js';
import type { CaveGrid } from '../cave/CaveGrid.js';
import { CAVE_TILES } from '../cave/tiles.js';

/** What a step costs, in turns: into the dark, which may be rock, and beside each hazard. */
const DARK_COST = 2;
const HAZARD_COST = { wall: 12, rubble: 8 };

/** Remembers the hazards that the student has been near, which the screen shows only up close. */
export class CaveMap {
  private readonly extraCosts = new Map<number, number>();
  private readonly noted = new Set<number>();

  constructor(readonly grid: CaveGrid) {}

  /** Takes in the hazards round the student. Returns whether any is new. */
  survey(): boolean {
    const fresh = this.grid.nearby().filter(({ at }) => !this.noted.has(this.cellOf(at)));
    for (const { at, tile } of fresh) {
      this.noted.add(this.cellOf(at));
      const cost = tile === CAVE_TILES.deadWall ? HAZARD_COST.wall : HAZARD_COST.rubble;
      for (const direction of DIRECTIONS)
        this.extraCosts.set(this.cellOf(moved(at, direction)), cost);
    }
    return fresh.length > 0;
  }

  /** Whether a known hazard is beside a cell. */
  isHazardous(at: Position): boolean {
    return this.extraCosts.has(this.cellOf(at));
  }

  /** Whether a cell is floor, or could be for all that the student knows. */
  mayBeOpen([row, col]: Position): boolean {
    const { grid } = this;
    return (
      isInside(grid, row, col) && (grid.isOpen(row, col) || grid.tileAt(row, col).role === 'unseen')
    );
  }

  /** The cells after `from` on the cheapest way to `to`, by A*. `to` may be the Instructor's. */
  route(from: Position, to: Position): Position[] {
    const reached = new Map<number, { cost: number; from?: Position }>([
      [this.cellOf(from), { cost: 0 }],
    ]);
    const open = new TinyQueue(
      [{ at: from, cost: 0, total: 0 }],
      (a, b) => a.total - b.total || b.cost - a.cost,
    );
    for (let node; (node = open.pop()) && stepsApart(node.at, to) > 0;) {
      if (node.cost > (reached.get(this.cellOf(node.at))?.cost ?? 0)) continue;
      for (const direction of DIRECTIONS) {
        const at = moved(node.at, direction);
        if (!this.mayBeOpen(at) && stepsApart(at, to) > 0) continue;
        const cost: number =
          node.cost +
          (this.grid.isOpen(...at) ? 1 : DARK_COST) +
          (this.extraCosts.get(this.cellOf(at)) ?? 0);
        if (cost >= (reached.get(this.cellOf(at))?.cost ?? Infinity)) continue;
        reached.set(this.cellOf(at), { cost, from: node.at });
        open.push({ at, cost, total: cost + stepsApart(at, to) });
      }
    }
    const route: Position[] = [];
    for (let at = to, step; (step = reached.get(this.cellOf(at))?.from); at = step) route.push(at);
    return route.reverse();
  }

  /** One number for a position, even one just outside the level. */
  private cellOf([row, col]: Position): number {
    return (row + 1) * (this.grid.width + 2) + col + 1;
  }
}
