// The unchanging shape of one level in typed arrays, for searches.
import { cached } from '../../core/caches.js';
import { DIRECTIONS, type Position } from '../../core/geometry.js';
import { SYMBOLS } from '../rules.js';

export const UNREACHABLE = -1;

const SHARED = new WeakMap<readonly string[], Terrain>();

/**
 * A level's walls, start and exit. A "cell" here is one number, an index into the arrays. A rim
 * of wall lies round the level, so that a search never has to check its bounds.
 */
export class Terrain {
  readonly height: number;
  readonly width: number;
  /** What to add to a cell to take each of the DIRECTIONS. */
  readonly steps: readonly number[];
  /** Those, and then the four diagonals. */
  readonly stepsRound: readonly number[];
  /** 1 for every cell but a wall. */
  readonly open: Uint8Array;
  /** 1 for the open cells that the student can stand on without being graded. */
  readonly free: Uint8Array;
  readonly start: number;
  readonly ladder: number | undefined;
  readonly instructor: number | undefined;
  /** Where the student leaves the level: the ladder, or the open cells beside the Instructor. */
  readonly exits: readonly number[];
  private readonly stride: number;
  private walked: Int32Array | undefined;
  private walkedFreely: Int32Array | undefined;

  /** `rows` are of equal length. If they have no start, it is taken to be in the rim. */
  constructor(rows: readonly string[]) {
    this.height = rows.length;
    this.width = rows[0].length;
    this.stride = this.width + 2;
    this.steps = DIRECTIONS.map(({ rows, cols }) => rows * this.stride + cols);
    const [up, left, down, right] = this.steps;
    this.stepsRound = [...this.steps, up + left, up + right, down + left, down + right];
    this.open = new Uint8Array((this.height + 2) * this.stride);
    rows.forEach((text, row) => {
      const first = this.cellAt(row, 0);
      for (let col = 0; col < text.length; col++) {
        if (text[col] !== SYMBOLS.wall) this.open[first + col] = 1;
      }
    });
    this.start = this.find(rows, SYMBOLS.start) ?? 0;
    this.ladder = this.find(rows, SYMBOLS.ladder);
    this.instructor = this.find(rows, SYMBOLS.instructor);
    if (this.instructor === undefined) {
      this.exits = this.ladder === undefined ? [] : [this.ladder];
      this.free = this.open;
    } else {
      this.exits = this.openBeside(this.instructor);
      this.free = this.open.slice();
      for (const cell of [this.instructor, ...this.exits]) this.free[cell] = 0;
    }
  }

  /** The terrain of some rows. Frozen rows, as the parser's are, share one and all its searches. */
  static of(rows: readonly string[]): Terrain {
    const make = (): Terrain => new Terrain(rows);
    return Object.isFrozen(rows) ? cached(SHARED, rows, make) : make();
  }

  /** For each cell, the steps from the start, or UNREACHABLE. */
  get walk(): Int32Array {
    return (this.walked ??= this.distancesFrom([this.start]));
  }

  /** Likewise, for a student who must not be graded on the way. */
  get ungradedWalk(): Int32Array {
    if (this.free === this.open) return this.walk;
    return (this.walkedFreely ??= this.distancesFrom([this.start], this.free));
  }

  /** The cell at a row and column, which may lie one step outside the level. */
  cellAt(row: number, col: number): number {
    return (row + 1) * this.stride + col + 1;
  }

  /** The inverse of `cellAt`. */
  positionOf(cell: number): Position {
    return [Math.floor(cell / this.stride) - 1, (cell % this.stride) - 1];
  }

  /** Whether a person can stand there. The position may lie one step outside the level. */
  isOpen(row: number, col: number): boolean {
    return this.open[this.cellAt(row, col)] === 1;
  }

  /** The open cells one step from `cell`. */
  openBeside(cell: number): number[] {
    return this.steps.map((step) => cell + step).filter((beside) => this.open[beside]);
  }

  /** Whether two cells are the same or one step apart: the reach of a TA. */
  touches(a: number, b: number): boolean {
    const gap = Math.abs(a - b);
    return gap <= 1 || gap === this.stride;
  }

  /** For each cell, the steps from the nearest source over `ground`, or UNREACHABLE. */
  distancesFrom(sources: readonly number[], ground: Uint8Array = this.open): Int32Array {
    const distances = new Int32Array(ground.length).fill(UNREACHABLE);
    const queue = new Int32Array(ground.length);
    let size = 0;
    for (const source of sources) {
      distances[source] = 0;
      queue[size++] = source;
    }
    for (let head = 0; head < size; head++) {
      const cell = queue[head];
      for (let direction = 0; direction < 4; direction++) {
        const next = cell + this.steps[direction];
        if (ground[next] && distances[next] === UNREACHABLE) {
          distances[next] = distances[cell] + 1;
          queue[size++] = next;
        }
      }
    }
    return distances;
  }

  /** The first cell that holds `symbol`. */
  private find(rows: readonly string[], symbol: string): number | undefined {
    const row = rows.findIndex((text) => text.includes(symbol));
    return row < 0 ? undefined : this.cellAt(row, rows[row].indexOf(symbol));
  }
}
