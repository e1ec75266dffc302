// One floor of the maze, as a grid of locations.
import type { Position } from '../core/geometry.js';
import type { LocationMakers, MazeLocation } from './locations/MazeLocation.js';
import { OpenSpace } from './locations/OpenSpace.js';
import { Wall } from './locations/Wall.js';
import { SYMBOLS } from './rules.js';

const WALL = new Wall();
/** Stands for each row of which no cell has been looked at. */
const UNBUILT: undefined[] = new Array(1).fill(undefined);

/** A two-dimensional array of locations. */
export class MazeLevel {
  /** Each is built when it is first looked at: the largest level has four million cells. */
  private readonly locations: (MazeLocation | undefined)[][];
  private readonly rows: readonly string[];
  /** Who and what is on the locations that are no OpenSpace, and so do not know that themselves. */
  private readonly contents = new Map<number, OpenSpace>();

  /**
   * `rows` are maze-file text, and `makers` make the locations of any further symbols in it. Throws
   * a RangeError if the rows are not `height` by `width`.
   */
  constructor(
    rows: readonly string[],
    readonly height: number,
    readonly width: number,
    private readonly makers?: LocationMakers,
  ) {
    // The copy is read from here on: a definition's rows are frozen, and V8 loops over those slowly.
    this.rows = [...rows];
    if (rows.length !== height || this.rows.some((text) => text.length !== width)) {
      throw new RangeError(`a level needs ${height} rows of ${width} characters`);
    }
    this.locations = this.rows.map(() => UNBUILT);
  }

  /** The location at a cell. Outside the grid that is a wall. */
  getLocation(row: number, col: number): MazeLocation {
    return this.locations[row]?.[col] ?? this.build(row, col);
  }

  /** Whether a person may stand at a cell. */
  isOpen(row: number, col: number): boolean {
    return this.getLocation(row, col).isOccupiable();
  }

  /** @internal The characters of every cell, row by row. */
  render(): string[] {
    return this.rows.map((text, row) =>
      text.replace(/./g, (_, col: number) => this.characterAt(row, col)),
    );
  }

  /** @internal What shows at a cell: whoever or whatever is there, or else the location's own character. */
  characterAt(row: number, col: number): string {
    const location = this.getLocation(row, col);
    if (!this.makers) return location.getDisplayCharacter();
    const symbol = this.contentsAt(row, col).getContentsCharacter();
    return symbol === SYMBOLS.open ? location.getDisplayCharacter() : symbol;
  }

  /** @internal What records who and what is at a cell, for reading. */
  contentsAt(row: number, col: number): OpenSpace {
    const location = this.getLocation(row, col);
    if (location instanceof OpenSpace) return location;
    return this.contents.get(row * this.width + col) ?? new OpenSpace();
  }

  /** @internal The same for writing. */
  edit(row: number, col: number): OpenSpace {
    const contents = this.contentsAt(row, col);
    if (this.makers && contents !== this.getLocation(row, col))
      this.contents.set(row * this.width + col, contents);
    return contents;
  }

  /** @internal The cells whose locations came from `makers`. */
  ownCells(): Position[] {
    const { makers } = this;
    if (!makers) return [];
    return this.rows.flatMap((text, row) =>
      [...text].flatMap((symbol, col): Position[] => (symbol in makers ? [[row, col]] : [])),
    );
  }

  /** Makes and keeps the location of a cell, if the level has that cell. */
  private build(row: number, col: number): MazeLocation {
    const symbol: string | undefined = this.rows[row]?.[col];
    if (symbol === undefined) return WALL;
    if (this.locations[row] === UNBUILT)
      this.locations[row] = new Array(this.width).fill(undefined);
    return (this.locations[row][col] = this.makers?.[symbol]?.() ?? locationFor(symbol));
  }
}

/** The location that one of the maze file's own symbols stands for. */
function locationFor(symbol: string): MazeLocation {
  if (symbol === SYMBOLS.wall) return WALL;
  const space = new OpenSpace();
  space.setHasLadder(symbol === SYMBOLS.ladder);
  space.setHasInstructor(symbol === SYMBOLS.instructor);
  return space;
}
