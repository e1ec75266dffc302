// A short memory of which cells changed, so that a frame need not be repainted whole.

const CAPACITY = 64;

/** The last few changed cells of a grid. Each reader keeps the `revision` that it last saw. */
export class ChangeLog {
  /** A ring of rows and columns by turns. It grows as it is used, so that a copy of a game is cheap. */
  private readonly cells: number[] = [];
  private count = 0;

  /** Rises with every change. */
  get revision(): number {
    return this.count;
  }

  /** Notes that a cell may look different now. */
  add(row: number, col: number): void {
    const slot = 2 * (this.count++ % CAPACITY);
    this.cells[slot] = row;
    this.cells[slot + 1] = col;
  }

  /** Visits the cells changed since `revision`. Returns false if they are too many to recall. */
  replay(revision: number, visit: (row: number, col: number) => void): boolean {
    if (this.count - revision > CAPACITY) return false;
    for (let change = revision; change < this.count; change++) {
      const slot = 2 * (change % CAPACITY);
      visit(this.cells[slot], this.cells[slot + 1]);
    }
    return true;
  }
}
