// The walls of a floor, in a few styles of room. Each is symmetrical, as rooms that are built tend to be.
import { isInside, type Position } from '../../../core/geometry.js';
import type { RandomStream } from '../../../core/RandomStream.js';
import { FLOOR } from '../../rooms/pieces.js';

const WALL = '#';
const FURNITURE = [
  ['##', '##'],
  ['###'],
  ['#', '#', '#'],
  ['##', '#.'],
  ['#.', '##'],
  ['###', '.#.'],
  ['#.#', '###'],
  ['###', '#..'],
  ['##'],
];

/** A map under construction. */
export class Sketch {
  private readonly cells: string[][];

  constructor(
    readonly height: number,
    readonly width: number,
  ) {
    this.cells = Array.from({ length: height }, () => new Array<string>(width).fill(FLOOR));
  }

  /** The map so far. */
  get rows(): string[] {
    return this.cells.map((row) => row.join(''));
  }

  /** A cell's symbol. Outside is wall. */
  at([row, col]: Position): string {
    return this.cells[row]?.[col] ?? WALL;
  }

  /** Sets a cell, if the map has it. */
  put([row, col]: Position, symbol: string): void {
    if (isInside(this, row, col)) this.cells[row][col] = symbol;
  }

  /** Sets a cell and its twin: across the middle column or, if `isTurned`, through the centre. */
  putTwice([row, col]: Position, symbol: string, isTurned: boolean): void {
    this.put([row, col], symbol);
    this.put([isTurned ? this.height - 1 - row : row, this.width - 1 - col], symbol);
  }
}

/** Draws a style's walls on an empty sketch. */
type Style = (sketch: Sketch, random: RandomStream) => void;

export const STYLES: Readonly<Record<string, Style>> = {
  /** Rows of benches, with aisles. */
  'Lecture hall'(sketch, random) {
    const length = 2 + random.below(2);
    for (let row = 1; row < sketch.height - 1; row += 2) {
      const first = row % 4 === 3 ? random.below(2) : 1;
      for (let col = first; col < sketch.width / 2; col++)
        if ((col - first) % (length + 1) < length) sketch.putTwice([row, col], WALL, false);
    }
  },

  /** Stacks, each with a gap somewhere. */
  Library(sketch, random) {
    for (let col = 1 + random.below(2); col < sketch.width / 2 - 0.5; col += 2 + random.below(2)) {
      const [top, gap] = [random.below(2), 2 + random.below(sketch.height - 4)];
      for (let row = top; row < sketch.height - 1; row++)
        if (row !== gap) sketch.putTwice([row, col], WALL, true);
    }
  },

  /** Small rooms on both sides of a hall, with doors. */
  Offices(sketch, random) {
    const { height, width } = sketch;
    const [side, across] = [
      Math.floor(width / 3) - random.below(2) + Number(width < 10),
      2 + random.below(height - 4),
    ];
    for (let row = 0; row < height; row++) sketch.putTwice([row, side], WALL, true);
    for (let col = 0; col < side; col++) sketch.putTwice([across, col], WALL, true);
    const doors: Position[] = [
      [random.below(across), side],
      [across + 1 + random.below(height - across - 1), side],
      [across, random.below(side)],
    ];
    for (const door of doors) sketch.putTwice(door, FLOOR, true);
    if (width > 10) furnish(sketch, random, 30, true);
  },

  /** Benches that stand free. */
  Lab: (sketch, random) => furnish(sketch, random, 60, true),

  /** Round corners, and something in the middle. */
  Atrium(sketch, random) {
    const { height, width } = sketch;
    for (const row of [0, height - 1]) sketch.putTwice([row, 0], WALL, false);
    for (const row of [(height - 1) >> 1, height >> 1])
      for (let col = (width >> 1) - 1 - random.below(2); col < width / 2; col++)
        sketch.putTwice([row, col], WALL, false);
    furnish(sketch, random, 40, false);
  },
};

/** Tries so many times to put down a pair of pieces of furniture, each with a clear way all round it. */
function furnish(sketch: Sketch, random: RandomStream, tries: number, isTurned: boolean): void {
  const isClear = ([row, col]: Position): boolean =>
    [-1, 0, 1].every((down) =>
      [-1, 0, 1].every(
        (right) =>
          !isInside(sketch, row + down, col + right) ||
          sketch.at([row + down, col + right]) === FLOOR,
      ),
    );
  for (let each = 0; each < tries; each++) {
    const piece = random.pick(FURNITURE);
    const top = 1 + random.below(sketch.height - 1 - piece.length);
    const left = 1 + random.below(((sketch.width - 1) >> 1) - piece[0].length);
    const cells = piece.flatMap((text, row) =>
      [...text].flatMap((symbol, col): Position[] =>
        symbol === WALL ? [[top + row, left + col]] : [],
      ),
    );
    if (cells.every(isClear)) for (const at of cells) sketch.putTwice(at, WALL, isTurned);
  }
}
