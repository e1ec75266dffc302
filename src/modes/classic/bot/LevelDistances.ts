// Distances on a level, remembered, for a bot that asks for the same ones turn after turn.
import { cached } from '../../../core/caches.js';
import type { Position } from '../../../core/geometry.js';
import { Terrain } from '../../../maze/search/Terrain.js';

/** The most cells of distance tables to keep. */
const MAX_KEPT_CELLS = 32_000_000;
/** A place is roomy if this many cells lie within this many steps. An open field has 25. */
const ROOMY = 19;
const ROOM_RADIUS = 3;

/** The student's walking distances on one level. */
export class LevelDistances {
  readonly terrain: Terrain;
  readonly toExit: Int32Array;
  private readonly tables = new Map<number, Int32Array>();
  private readonly narrows = new Map<number, boolean>();

  constructor(rows: readonly string[]) {
    this.terrain = Terrain.of(rows);
    this.toExit = this.terrain.distancesFrom(this.terrain.exits, this.terrain.free);
  }

  /** For each cell, the steps to `target` without being graded. */
  to(target: number): Int32Array {
    return cached(this.tables, target, () => {
      if (this.tables.size * this.toExit.length > MAX_KEPT_CELLS) this.tables.clear();
      return this.terrain.distancesFrom([target], this.terrain.free);
    });
  }

  /** Whether a TA on this cell fills the way, so that it cannot simply be walked round. */
  isNarrow(cell: number): boolean {
    return cached(this.narrows, cell, () => {
      let reach = new Set([cell]);
      for (let step = 0; step < ROOM_RADIUS; step++) {
        reach = new Set([...reach].flatMap((near) => [near, ...this.terrain.openBeside(near)]));
      }
      return reach.size < ROOMY;
    });
  }
}

/** The cells after `from` on a shortest way down a table of distances to its source. */
export function descend(terrain: Terrain, distances: Int32Array, from: number): Position[] {
  const route: Position[] = [];
  for (let cell = from; distances[cell] > 0;) {
    const here = cell;
    cell += terrain.steps.find((step) => distances[here + step] === distances[here] - 1) ?? 0;
    route.push(terrain.positionOf(cell));
  }
  return route;
}
