// The plain description of a maze from which a game is built.

/** A maze's levels, bottom first. Each has `height` rows of `width` maze-file symbols. */
export interface MazeDefinition {
  readonly height: number;
  readonly width: number;
  readonly levels: readonly (readonly string[])[];
}
