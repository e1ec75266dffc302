// The walking distance to the student from the cells nearby, by which monsters chase round walls.
import type { Terrain } from './Terrain.js';

/** A search of fixed depth, whose buffers are reused, so that a turn costs the same on any level. */
export class Scent {
  /** The cells reached, the nearest first. */
  readonly cells: number[] = [];
  /** 0 for a cell not reached, or else one more than its steps. */
  private readonly marks: Uint16Array;

  constructor(
    private readonly terrain: Terrain,
    private readonly walkable: Uint8Array,
    private readonly reach: number,
  ) {
    this.marks = new Uint16Array(walkable.length);
  }

  /** Starts afresh from a cell. */
  spreadFrom(source: number): void {
    const { cells, marks, walkable } = this;
    for (const cell of cells) marks[cell] = 0;
    cells.length = 0;
    cells.push(source);
    marks[source] = 1;
    for (let head = 0; head < cells.length && marks[cells[head]] <= this.reach; head++) {
      for (const step of this.terrain.steps) {
        const next = cells[head] + step;
        if (!walkable[next] || marks[next]) continue;
        marks[next] = marks[cells[head]] + 1;
        cells.push(next);
      }
    }
  }

  /** The steps from a cell to the source, or Infinity beyond the scent's reach. */
  stepsFrom(cell: number): number {
    return this.marks[cell] ? this.marks[cell] - 1 : Infinity;
  }
}
