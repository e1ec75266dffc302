// The teaching assistant who wanders a level.
import { DIRECTIONS } from '../../core/geometry.js';
import { MazePerson } from './MazePerson.js';

/** A TA: walks at random, and catches the student unless appeased. */
export class TA extends MazePerson {
  private harmlessTurns = 0;

  /** @param random draws a number from 0 up to, but not including, 1 */
  constructor(protected readonly random: () => number) {
    super();
  }

  /**
   * `W`, `A`, `S` or `D`, at random. A TA knows nothing of walls: the maze asks again if the way
   * is blocked. A subclass stands still by returning anything but a direction, such as `.`.
   */
  getMove(): string {
    return DIRECTIONS[Math.floor(this.random() * DIRECTIONS.length)].key;
  }

  /** Makes this TA harmless for `turns` turns. It does not add to what was left. */
  appease(turns: number): void {
    this.harmlessTurns = turns;
  }

  /** Lets one of those turns pass. The maze calls it at the end of each. */
  passTurn(): void {
    if (this.harmlessTurns > 0) this.harmlessTurns--;
  }

  /** Whether the TA would let the student pass. */
  isAppeased(): boolean {
    return this.getAppeasedTurns() > 0;
  }

  /** For how many more turns the TA is harmless. */
  getAppeasedTurns(): number {
    return this.harmlessTurns;
  }
}
