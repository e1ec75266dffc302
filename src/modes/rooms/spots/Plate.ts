// A plate, which holds every gate open while it bears a person or a box.
import { Spot } from './Spot.js';

/** The room asks whether anything is on it, so it has nothing to remember. */
export class Plate extends Spot {
  override readonly name = 'plate';

  /** As in the file. */
  override getDisplayCharacter(): string {
    return '_';
  }
}
