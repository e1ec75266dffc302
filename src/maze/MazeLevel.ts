// One level of the maze, as a grid of locations.
import { isInside } from '../core/geometry.js';
import type { LocationMakers, MazeLocation } from './locations/MazeLocation.js';
import { OpenSpace } from './locations/OpenSpace.js';
import { Wall } from './locations/Wall.js';
import { SYMBOLS } from './rules.js';

/** Walls are all alike, so this one stands in every cell that has one. */
const WALL = new Wall();

/** A two-dimensional array of locations. */
export class MazeLevel {
  /** Each is made when it is first looked at: the largest level has four million cells. */
  private readonly locations: MazeLocation[][] = [];

  /**
   * `rows` are maze-file text, and `makers` make the locations of any further symbols in it. Throws
   * a RangeError if the rows are not `height` by `width`.
   */
  constructor(
    private readonly rows: readonly string[],
    readonly height: number,
    readonly width: number,
    private readonly makers?: LocationMakers,
  ) {
    if (rows.length !== height || rows.some((text) => text.length !== width))
      throw new RangeError(`a level needs ${height} rows of ${width} characters`);
  }

  /** The location at a cell. Outside the grid that is a wall. */
  getLocation(row: number, col: number): MazeLocation {
    if (!isInside(this, row, col)) return WALL;
    // `a ??= b` gives `a`, and first sets it to `b` if it has no value yet.
    const cells = (this.locations[row] ??= new Array(this.width));
    return (cells[col] ??= this.locationFor(this.rows[row][col]));
  }

  /** Whether a person may stand at a cell. Every move asks this, and the location answers. */
  isOpen(row: number, col: number): boolean {
    return this.getLocation(row, col).isOccupiable();
  }

  /** The location that a symbol of the maze file stands for. */
  private locationFor(symbol: string): MazeLocation {
    if (this.makers?.[symbol]) return this.makers[symbol]();
    if (symbol === SYMBOLS.wall) return WALL;
    const space = new OpenSpace();
    space.setHasLadder(symbol === SYMBOLS.ladder);
    space.setHasInstructor(symbol === SYMBOLS.instructor);
    return space;
  }
}
