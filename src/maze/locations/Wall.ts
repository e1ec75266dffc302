// A cell that nobody can enter.
import { SYMBOLS } from '../rules.js';
import { MazeLocation } from './MazeLocation.js';

/** A wall. It has no state, so one instance can serve a whole level. */
export class Wall extends MazeLocation {
  /** Never. */
  isOccupiable(): boolean {
    return false;
  }

  /** Always `#`. */
  getDisplayCharacter(): string {
    return SYMBOLS.wall;
  }
}
