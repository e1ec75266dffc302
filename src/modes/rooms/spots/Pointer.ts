// One of a pair of pointers.
import type { Position } from '../../../core/geometry.js';
import type { MazePerson } from '../../../maze/people/MazePerson.js';
import { Spot } from './Spot.js';

/** Sends whoever steps on it to its twin. */
export class Pointer extends Spot {
  override readonly name = 'pointer';
  override readonly takesBox = false;

  /** `isTaken` says whether a person stands on a cell. */
  constructor(
    private readonly digit: string,
    readonly twin: Position,
    private readonly isTaken: (row: number, col: number) => boolean,
  ) {
    super();
  }

  /** The digit that it shares with its twin. */
  override getDisplayCharacter(): string {
    return this.digit;
  }

  /** The person stays here if another stands on the twin. */
  override onEnter(person: MazePerson): void {
    if (!this.isTaken(...this.twin)) person.setLocation(...this.twin);
  }
}
