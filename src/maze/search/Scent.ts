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
    const { steps } = this.terrain;
    for (const cell of cells) marks[cell] = 0;
    cells[0] = source;
    marks[source] = 1;
    let size = 1;
    for (let head = 0; head < size && marks[cells[head]] <= this.reach; head++) {
      const cell = cells[head];
      for (let direction = 0; direction < 4; direction++) {
        const next = cell + steps[direction];
        if (marks[next] || !walkable[next]) continue;
        marks[next] = marks[cell] + 1;
        cells[size++] = next;
      }
    }
    cells.length = size;
  }

  /** The steps from a cell to the source, or Infinity beyond the scent's reach. */
  stepsFrom(cell: number): number {
    return this.marks[cell] ? this.marks[cell] - 1 : Infinity;
  }
}
