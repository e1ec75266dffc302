// One floor of the maze, as a grid of locations.
import { ChangeLog } from '../core/ChangeLog.js';
import type { MazeLocation } from './locations/MazeLocation.js';
import { OpenSpace } from './locations/OpenSpace.js';
import { Wall } from './locations/Wall.js';
import { SYMBOLS } from './rules.js';

const WALL = new Wall();

/** A two-dimensional array of locations. */
export class MazeLevel {
  /** @internal The cells handed out by `edit`. */
  readonly changes = new ChangeLog();
  /** A row is built when it is first looked at: the largest level has four million cells. */
  private readonly locations: (MazeLocation[] | undefined)[];
  private readonly rows: readonly string[];

  /** `rows` are maze-file text. Throws a RangeError if they are not `height` by `width`. */
  constructor(
    rows: readonly string[],
    readonly height: number,
    readonly width: number,
  ) {
    if (rows.length !== height || rows.some((text) => text.length !== width)) {
      throw new RangeError(`a level needs ${height} rows of ${width} characters`);
    }
    this.rows = [...rows];
    this.locations = rows.map(() => undefined);
  }

  /** The location at a cell. Outside the grid that is a wall. */
  getLocation(row: number, col: number): MazeLocation {
    return (this.locations[row] ?? this.buildRow(row))?.[col] ?? WALL;
  }

  /** Whether a person may stand at a cell. */
  isOpen(row: number, col: number): boolean {
    return this.getLocation(row, col).isOccupiable();
  }

  /** @internal The open space at a cell, noted as changed. Throws if a wall is there. */
  edit(row: number, col: number): OpenSpace {
    const location = this.getLocation(row, col);
    if (!(location instanceof OpenSpace)) throw new RangeError(`[${row}, ${col}] is a wall`);
    this.changes.add(row, col);
    return location;
  }

  /** Makes and keeps the locations of a row, if the level has that row. */
  private buildRow(row: number): MazeLocation[] | undefined {
    const text: string | undefined = this.rows[row];
    return text === undefined ? undefined : (this.locations[row] = text.split('').map(locationFor));
  }
}

/** The location that a maze-file symbol stands for. */
function locationFor(symbol: string): MazeLocation {
  if (symbol === SYMBOLS.wall) return WALL;
  const space = new OpenSpace();
  space.setHasLadder(symbol === SYMBOLS.ladder);
  space.setHasInstructor(symbol === SYMBOLS.instructor);
  return space;
}
