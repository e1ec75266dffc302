// The way out of a floor.
import { Spot } from './Spot.js';

/** Anyone may stand on it, but no box. */
export class Ladder extends Spot {
  override readonly name = 'ladder';
  override readonly takesBox = false;

  /** As in the file. */
  override getDisplayCharacter(): string {
    return '^';
  }
}
