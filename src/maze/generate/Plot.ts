// A level under construction: a grid of rock and floor inside a wall.
import { SYMBOLS } from '../rules.js';

export const ROCK = 0;
export const FLOOR = 1;

/** A cell is `row * width + col`. The outermost cells stay rock, so steps need no bounds check. */
export class Plot {
  readonly cells: Uint8Array;
  /** What to add to a cell to reach each one beside it. */
  readonly steps: readonly number[];

  /** It starts as solid rock. */
  constructor(
    readonly height: number,
    readonly width: number,
  ) {
    this.cells = new Uint8Array(height * width);
    this.steps = [-width, -1, width, 1];
  }

  /** Sets a rectangle to ROCK or FLOOR, as far as it lies inside the outer wall. */
  fill(top: number, left: number, height: number, width: number, value: number): void {
    const bottom = Math.min(top + height, this.height - 1);
    const right = Math.min(left + width, this.width - 1);
    for (let row = Math.max(top, 1); row < bottom; row++) {
      for (let col = Math.max(left, 1); col < right; col++)
        this.cells[row * this.width + col] = value;
    }
  }

  /** Whether a rectangle is open. One that runs past the plot meets the outer wall first. */
  isAllFloor(top: number, left: number, height: number, width: number): boolean {
    for (let row = top; row < top + height; row++) {
      for (let col = left; col < left + width; col++) {
        if (this.cells[row * this.width + col] !== FLOOR) return false;
      }
    }
    return true;
  }

  /** Opens a 2×2 square that covers an inner cell, moved over where the outer wall is in the way. */
  digWide(cell: number): void {
    const top = Math.min(Math.floor(cell / this.width), this.height - 3);
    this.fill(top, Math.min(cell % this.width, this.width - 3), 2, 2, FLOOR);
  }

  /** The rows as maze-file text. */
  rows(): string[] {
    const codes = [SYMBOLS.wall.charCodeAt(0), SYMBOLS.open.charCodeAt(0)];
    const text = new TextDecoder().decode(this.cells.map((cell) => codes[cell]));
    return Array.from({ length: this.height }, (_, row) =>
      text.slice(row * this.width, (row + 1) * this.width),
    );
  }
}
