// A short memory of which cells changed, so that a frame need not be repainted whole.

const CAPACITY = 64;

/** The last few changed cells of a grid. Each reader keeps the `revision` that it last saw. */
export class ChangeLog {
  private readonly rows = new Int32Array(CAPACITY);
  private readonly cols = new Int32Array(CAPACITY);
  private count = 0;

  /** Rises with every change. */
  get revision(): number {
    return this.count;
  }

  /** Notes that a cell may look different now. */
  add(row: number, col: number): void {
    const slot = this.count++ % CAPACITY;
    this.rows[slot] = row;
    this.cols[slot] = col;
  }

  /** Visits the cells changed since `revision`. Returns false if they are too many to recall. */
  replay(revision: number, visit: (row: number, col: number) => void): boolean {
    if (this.count - revision > CAPACITY) return false;
    for (let change = revision; change < this.count; change++) {
      visit(this.rows[change % CAPACITY], this.cols[change % CAPACITY]);
    }
    return true;
  }
}
