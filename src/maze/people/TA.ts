// The teaching assistant who wanders a level.
import { DIRECTIONS } from '../../core/geometry.js';
import { Appeasement } from './Appeasement.js';
import { MazePerson } from './MazePerson.js';

/** A TA: walks at random, and catches the student unless appeased. */
export class TA extends MazePerson {
  /**
   * @param random draws a number from 0 up to, but not including, 1
   * @param appeasement the countdown shared with the level's other TAs
   */
  constructor(
    private readonly random: () => number,
    private readonly appeasement: Appeasement = new Appeasement(),
  ) {
    super();
  }

  /** A random direction, for one draw. A TA knows nothing of walls. */
  getMove(): string {
    return DIRECTIONS[Math.floor(this.random() * DIRECTIONS.length)].key;
  }

  /** Makes this TA, and those who share its countdown, harmless for `turns` turns. */
  appease(turns: number): void {
    this.appeasement.set(turns);
  }

  /** Whether the TA would let the student pass. */
  isAppeased(): boolean {
    return this.appeasement.turns > 0;
  }

  /** For how many more turns the TA is harmless. */
  getAppeasedTurns(): number {
    return this.appeasement.turns;
  }
}
