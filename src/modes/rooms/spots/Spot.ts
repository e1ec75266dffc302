// The base of a room's tiles, and plain floor itself.
import { MazeLocation } from '../../../maze/locations/MazeLocation.js';

/** A cell of a floor. As it stands it is plain floor; each other tile overrides what is special about it. */
export class Spot extends MazeLocation {
  /** What the screen and the docs call it. */
  readonly name: string = 'floor';
  /** Whether a box can be pushed on to it. */
  readonly takesBox: boolean = true;

  /** Always. */
  isOccupiable(): boolean {
    return true;
  }

  /** As in the file. */
  getDisplayCharacter(): string {
    return '.';
  }

  /** Whether a proctor's sight ends here. */
  blocksSight(): boolean {
    return !this.isOccupiable();
  }

  /** Called when the last person on it has left. */
  onVacated(): void {}
}
