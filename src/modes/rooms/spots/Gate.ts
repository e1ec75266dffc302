// A gate, which is a wall unless a plate is pressed.
import { Spot } from './Spot.js';

/** Only entering it is judged, so someone who stands in a gate can always leave. */
export class Gate extends Spot {
  override readonly takesBox = false;
  override readonly name = 'gate';

  constructor(private readonly isAnyPlatePressed: () => boolean) {
    super();
  }

  /** While it is open. */
  override isOccupiable(): boolean {
    return this.isAnyPlatePressed();
  }

  /** As in the file while it is shut. */
  override getDisplayCharacter(): string {
    return this.isOccupiable() ? '-' : '=';
  }
}
