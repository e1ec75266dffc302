// The base of everyone who stands in a maze.

/** Somebody with a place and a wish to move. Whether the wish is granted is up to the game. */
export abstract class MazePerson {
  private row = 0;
  private col = 0;

  /** What this person wants to do now, as a key such as `W` for up; null for no move. */
  abstract getMove(): string | null;

  /** Puts the person on a cell. The caller has checked that it can be occupied. */
  setLocation(row: number, col: number): void {
    this.row = row;
    this.col = col;
  }

  /** The person's row, from 0 at the top. */
  getRow(): number {
    return this.row;
  }

  /** The person's column, from 0 at the left. */
  getCol(): number {
    return this.col;
  }
}
