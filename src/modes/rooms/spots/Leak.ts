// A leak, which bears a crossing once.
import { Spot } from './Spot.js';

/** It becomes a hole when the last person on it leaves. */
export class Leak extends Spot {
  override readonly name = 'leak';
  override readonly takesBox = false;
  isHole = false;

  /** Until it is a hole. */
  override isOccupiable(): boolean {
    return !this.isHole;
  }

  /** As in the file until it is a hole. */
  override getDisplayCharacter(): string {
    return this.isHole ? 'x' : '~';
  }

  /** A proctor sees across a hole. */
  override blocksSight(): boolean {
    return false;
  }

  /** It gives way. */
  override onVacated(): void {
    this.isHole = true;
  }
}
