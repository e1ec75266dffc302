// The countdown that a demonstration starts.

/** The safe turns to come. A level's TAs share one, so it also runs where there are no TAs. */
export class Appeasement {
  private remaining = 0;

  /** 0 when the TAs are hostile. */
  get turns(): number {
    return this.remaining;
  }

  /** Starts the count afresh; it does not add to what was left. */
  set(turns: number): void {
    this.remaining = turns;
  }

  /** Lets one turn pass. */
  tick(): void {
    if (this.remaining > 0) this.remaining--;
  }
}
