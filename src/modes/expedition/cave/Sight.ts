// What the student can see, and what the map remembers.
import { isInside } from '../../../core/geometry.js';
import type { Terrain } from '../../../maze/search/Terrain.js';

/** A cell within sight's reach, and the cells that two roundings of the line to it cross. */
interface Ray {
  readonly rows: number;
  readonly cols: number;
  readonly lines: readonly (readonly number[])[];
}

/** Line of sight to a fixed distance. Among open cells it is mutual, so monsters use it too. */
export class Sight {
  private readonly rays: Ray[] = [];
  /** For each cell, 0 if it was never seen, or else the number of the last look that saw it. */
  private readonly lastSeen: Uint32Array;
  private looks = 1;

  constructor(
    private readonly terrain: Terrain,
    radius: number,
  ) {
    this.lastSeen = new Uint32Array(terrain.open.length);
    for (let rows = -radius; rows <= radius; rows++) {
      for (let cols = -radius; cols <= radius; cols++) {
        if (!isWithin(rows, cols, radius)) continue;
        const length = Math.max(Math.abs(rows), Math.abs(cols));
        const line = (nudge: number): number[] =>
          Array.from({ length: Math.max(0, length - 1) }, (_, index) => {
            const along = (distance: number): number =>
              Math.round((distance * (index + 1)) / length + nudge);
            return terrain.cellAt(along(rows), along(cols)) - terrain.cellAt(0, 0);
          });
        this.rays.push({ rows, cols, lines: [line(0.001), line(-0.001)] });
      }
    }
  }

  /** Looks round from a cell. The cost does not depend on the level's size. */
  lookFrom(eye: number): void {
    const { terrain, lastSeen } = this;
    const { open, steps } = terrain;
    const [row, col] = terrain.positionOf(eye);
    const look = ++this.looks;
    const isClear = (line: readonly number[]): boolean =>
      line.every((offset) => open[eye + offset]);
    for (const { rows, cols, lines } of this.rays) {
      if (!isInside(terrain, row + rows, col + cols)) continue;
      const cell = terrain.cellAt(row + rows, col + cols);
      if (!open[cell] || !lines.some(isClear)) continue;
      lastSeen[cell] = look;
      // The rock round visible floor is visible too, so that walls have no gaps at a glancing angle.
      for (const step of steps) if (!open[cell + step]) lastSeen[cell + step] = look;
    }
  }

  /** Whether the last look saw a cell. */
  sees(cell: number): boolean {
    return this.lastSeen[cell] === this.looks;
  }

  /** Whether any look did. */
  remembers(cell: number): boolean {
    return this.lastSeen[cell] > 0;
  }

  /** The lengths of the stretches of cells, in reading order, that are by turns unseen and seen. */
  snapshot(): number[] {
    const { terrain, lastSeen } = this;
    const runs = [0];
    for (let row = 0; row < terrain.height; row++) {
      for (let col = 0; col < terrain.width; col++) {
        if (Number(lastSeen[terrain.cellAt(row, col)] > 0) === runs.length % 2) runs.push(0);
        runs[runs.length - 1]++;
      }
    }
    return runs;
  }

  /** Remembers what a snapshot did. Call `lookFrom` next. */
  restore(runs: readonly number[]): void {
    const { terrain, lastSeen } = this;
    const { height, width } = terrain;
    let place = 0;
    runs.forEach((length, index) => {
      for (const end = Math.min(place + length, height * width); place < end; place++)
        lastSeen[terrain.cellAt(Math.floor(place / width), place % width)] = index % 2;
    });
  }
}

/** Whether an offset lies in a disc, which is a little full so that it has no spikes. */
export function isWithin(rows: number, cols: number, radius: number): boolean {
  return rows * rows + cols * cols <= radius * (radius + 1);
}
