// A wall of a floor.
import { Spot } from './Spot.js';

/** Stops people, boxes and sight. The floor's edge is made of these too. */
export class Block extends Spot {
  override readonly name = 'wall';
  override readonly takesBox = false;

  /** Never. */
  override isOccupiable(): boolean {
    return false;
  }

  /** As in the file. */
  override getDisplayCharacter(): string {
    return '#';
  }
}
