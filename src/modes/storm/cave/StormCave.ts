// The part of a storm that never changes: rock, dead walls, and where the runes and the start are.
import type { Position } from '../../../core/geometry.js';
import { InputError } from '../../../core/text/InputError.js';
import { CAVE_SYMBOLS, DeadWall, CaveFloor } from '../../caves/caveLocations.js';
import type { MazeLocation } from '../../../maze/locations/MazeLocation.js';
import { Wall } from '../../../maze/locations/Wall.js';
import { SYMBOLS } from '../../../maze/rules.js';
import { Terrain, UNREACHABLE } from '../../../maze/search/Terrain.js';
import { SIZES } from './sizes.js';
import { CELL, middleOf, type Point } from '../world/space.js';

const ROCK = new Wall();
const DEAD_WALL = new DeadWall();
const FLOOR = new CaveFloor(SYMBOLS.open);
/** A line of sight is tried at points this far apart. */
const SIGHT_STEP = CELL / 2;

/** Many games can share one. A "cell" is an index into the arrays of its terrain. */
export class StormCave {
  /** As in a maze file: walls, floor and the start. */
  readonly rows: readonly string[];
  readonly terrain: Terrain;
  readonly start: Point;
  readonly runes: readonly Position[];
  readonly deadWalls: readonly Position[];
  /** 1 for each open cell that no dead wall can sting. */
  readonly safe: Uint8Array;

  /** `drawn` also has the runes and the dead walls. Throws an InputError if it cannot be played. */
  constructor(private readonly drawn: readonly string[]) {
    const isSound = (row: string): boolean =>
      row.length === drawn[0].length && row.length <= SIZES.huge.width && /^[#M &@]+$/.test(row);
    if (drawn.length > SIZES.huge.height || !drawn.every(isSound))
      throw new InputError('its cave is no rectangle of rock, floor and runes');
    this.rows = drawn.map((row) =>
      row
        .replaceAll(CAVE_SYMBOLS.deadWall, SYMBOLS.wall)
        .replaceAll(CAVE_SYMBOLS.rune, SYMBOLS.open),
    );
    const terrain = (this.terrain = new Terrain(this.rows));
    this.start = middleOf(terrain.positionOf(terrain.start));
    this.runes = this.find(CAVE_SYMBOLS.rune);
    this.deadWalls = this.find(CAVE_SYMBOLS.deadWall);
    const isReached = (at: Position): boolean =>
      terrain.walk[terrain.cellAt(...at)] !== UNREACHABLE;
    const { length } = this.runes;
    if (!terrain.start || !length || length > SIZES.huge.runes || !this.runes.every(isReached))
      throw new InputError(
        `its cave needs a start, and a way to each of 1 to ${SIZES.huge.runes} runes`,
      );

    this.safe = terrain.open.slice();
    for (const at of this.deadWalls)
      for (const step of terrain.stepsRound) this.safe[terrain.cellAt(...at) + step] = 0;
  }

  /** What a cell is made of. Beyond the cave's edge it is rock. */
  locationAt(row: number, col: number): MazeLocation {
    const symbol = this.drawn[row]?.[col] ?? SYMBOLS.wall;
    if (symbol === CAVE_SYMBOLS.deadWall) return DEAD_WALL;
    return symbol === SYMBOLS.wall ? ROCK : FLOOR;
  }

  /** Whether a cell is a dead wall. */
  isDeadWall(row: number, col: number): boolean {
    return this.locationAt(row, col) === DEAD_WALL;
  }

  /** The cell under a point. */
  cellUnder({ x, y }: Point): number {
    return this.terrain.cellAt(Math.floor(y / CELL), Math.floor(x / CELL));
  }

  /** The middle of a cell. */
  pointOf(cell: number): Point {
    return middleOf(this.terrain.positionOf(cell));
  }

  /** Whether there is floor at a place, which may lie anywhere. */
  isOpen(x: number, y: number): boolean {
    const { terrain } = this;
    return (
      x >= 0 && y >= 0 && x < terrain.width * CELL && terrain.isOpen((y / CELL) | 0, (x / CELL) | 0)
    );
  }

  /** Whether a square, smaller than a cell, is clear of the rock. `half` is half its side. */
  fits(x: number, y: number, half: number): boolean {
    return (
      this.isOpen(x - half, y - half) &&
      this.isOpen(x + half, y - half) &&
      this.isOpen(x - half, y + half) &&
      this.isOpen(x + half, y + half)
    );
  }

  /** Whether no rock lies between two points. */
  isClear(from: Point, to: Point): boolean {
    const [right, down] = [to.x - from.x, to.y - from.y];
    const steps = Math.ceil(Math.max(Math.abs(right), Math.abs(down)) / SIGHT_STEP);
    for (let step = 1; step < steps; step++) {
      const x = from.x + (((right * step) / steps) | 0);
      if (!this.isOpen(x, from.y + (((down * step) / steps) | 0))) return false;
    }
    return true;
  }

  /** Of a cell and those round it that cut no corner, the one with the least `stepsFrom`. */
  downhill(cell: number, stepsFrom: (cell: number) => number): number {
    const { open, steps, stepsRound } = this.terrain;
    let best = cell;
    for (const step of stepsRound) {
      const upOrDown = Math.abs(step) > 1 ? Math.sign(step) * steps[2] : 0;
      const isFree = open[cell + step] && open[cell + upOrDown] && open[cell + step - upOrDown];
      if (isFree && stepsFrom(cell + step) < stepsFrom(best)) best = cell + step;
    }
    return best;
  }

  /** Every cell that is drawn with a symbol. */
  private find(symbol: string): Position[] {
    return this.drawn.flatMap((text, row) =>
      [...text.matchAll(new RegExp(symbol, 'g'))].map(({ index }): Position => [row, index]),
    );
  }
}
