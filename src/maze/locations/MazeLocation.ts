// The base of everything that a level's grid is made of.

/** One cell of a level. */
export abstract class MazeLocation {
  /** Whether a person may stand here. */
  abstract isOccupiable(): boolean;

  /** The one character that shows this cell as it is now. */
  abstract getDisplayCharacter(): string;
}
