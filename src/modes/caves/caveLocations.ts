// The kinds of terrain in the caves. Plain rock is the classic Wall.
import { MazeLocation } from '../../maze/locations/MazeLocation.js';

export const CAVE_SYMBOLS = {
  floor: '.',
  stones: ',',
  rubble: ':',
  rune: '&',
  litRune: '+',
  deadWall: 'M',
} as const;

/** Floor that only looks like something: bare, strewn with stones, or the ladder's foot. */
export class CaveFloor extends MazeLocation {
  constructor(private readonly symbol: string) {
    super();
  }

  /** Always. */
  isOccupiable(): boolean {
    return true;
  }

  /** The symbol that it was made with. */
  getDisplayCharacter(): string {
    return this.symbol;
  }
}

/** A pile that may hide a monster until the student first comes beside it. */
export class Rubble extends CaveFloor {
  isStirred = false;

  constructor() {
    super(CAVE_SYMBOLS.rubble);
  }

  /** Once stirred it is harmless, and looks it. */
  override getDisplayCharacter(): string {
    return this.isStirred ? CAVE_SYMBOLS.stones : super.getDisplayCharacter();
  }
}

/** A rune, which the student is there to light. */
export class Rune extends CaveFloor {
  isLit = false;

  constructor() {
    super(CAVE_SYMBOLS.rune);
  }

  /** Shows whether it is lit. */
  override getDisplayCharacter(): string {
    return this.isLit ? CAVE_SYMBOLS.litRune : super.getDisplayCharacter();
  }
}

/** A wall that bites. The cave shows it as plain rock until the student is near enough to wake it. */
export class DeadWall extends MazeLocation {
  /** Never. */
  isOccupiable(): boolean {
    return false;
  }

  /** How it looks when awake. */
  getDisplayCharacter(): string {
    return CAVE_SYMBOLS.deadWall;
  }
}
