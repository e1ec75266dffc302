// The plain description of a maze from which a game is built.
import type { LocationMakers } from './locations/MazeLocation.js';

/** A maze's levels, bottom first. Each has `height` rows of `width` maze-file symbols. */
export interface MazeDefinition {
  readonly height: number;
  readonly width: number;
  readonly levels: readonly (readonly string[])[];
  /** What any symbols besides the game's own stand for. */
  readonly locations?: LocationMakers;
}
