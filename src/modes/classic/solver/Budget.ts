// The bound on a search: a count of work, so that the answer is the same on every machine.

const REPORTS = 100;
/** A cell of a distance table is this many times cheaper than a node, in time and in memory. */
const CELLS_PER_UNIT = 32;

/** Work left to a search. One unit is about one node made and stored. */
export class Budget {
  private spent = 0;
  private nextReport = 0;

  /** `report` is told from time to time what share of the units has gone. */
  constructor(
    private readonly units: number,
    private readonly report?: (share: number) => void,
  ) {}

  /** Whether the search must give up. */
  get isSpent(): boolean {
    return this.spent >= this.units;
  }

  /** Counts work done. */
  spend(units: number): void {
    this.spent += units;
    if (!this.report || this.spent < this.nextReport) return;
    this.nextReport = this.spent + this.units / REPORTS;
    this.report(Math.min(1, this.spent / this.units));
  }

  /** Counts work on this many cells of a table. */
  spendOnCells(cells: number): void {
    this.spend(cells / CELLS_PER_UNIT);
  }
}
