// A level's rows as bytes, kept from one frame to the next.
import { windowStart, type Position } from '../../../../core/geometry.js';
import type { CellWatcher, Grid } from '../../../../core/view.js';

const MAX_ROWS = 50;
const MAX_COLUMNS = 160;
const NEWLINE = 10;

/** Watches a grid and repaints only the cells that change, which is what makes piped play fast. */
export class TextFrame {
  /** The rows, each with its line end, and any text that follows them. Valid until the game's next step. */
  bytes = new Uint8Array(0);
  private grid: Grid | undefined;
  private top = 0;
  private left = 0;
  private height = 0;
  private width = 0;

  /** Brings `bytes` up to date with a window of `grid` round the student, and returns them. */
  rowsOf(grid: Grid, student: Position): Uint8Array {
    const top = windowStart(student[0], this.height, grid.height);
    const left = windowStart(student[1], this.width, grid.width);
    const isSameWindow = grid === this.grid && top === this.top && left === this.left;
    if (!isSameWindow || grid.changes?.watcher !== this.paint) this.repaint(grid, student);
    return this.bytes;
  }

  /** Puts ASCII text after the rows, in place of any, for as long as they keep their size. Returns where it starts. */
  endWith(text: string): number {
    const start = this.height * (this.width + 1);
    if (this.bytes.length !== start + text.length) {
      const rows = this.bytes.subarray(0, start);
      this.bytes = new Uint8Array(start + text.length);
      this.bytes.set(rows);
    }
    for (let index = 0; index < text.length; index++)
      this.bytes[start + index] = text.charCodeAt(index);
    return start;
  }

  /** Paints the whole window, and asks to be told what changes in it. */
  private repaint(grid: Grid, student: Position): void {
    const height = Math.min(grid.height, MAX_ROWS);
    const width = Math.min(grid.width, MAX_COLUMNS);
    const top = windowStart(student[0], height, grid.height);
    const left = windowStart(student[1], width, grid.width);
    if (height !== this.height || width !== this.width)
      this.bytes = new Uint8Array(height * (width + 1)).fill(NEWLINE);
    [this.grid, this.top, this.left, this.height, this.width] = [grid, top, left, height, width];
    for (let row = top; row < top + height; row++) {
      for (let col = left; col < left + width; col++)
        this.paint(row, col, grid.characterAt(row, col));
    }
    if (grid.changes) grid.changes.watcher = this.paint;
  }

  /** Copies one cell of the grid, if it is in the window. */
  private readonly paint: CellWatcher = (row, col, character) => {
    const y = row - this.top;
    const x = col - this.left;
    if (y < 0 || y >= this.height || x < 0 || x >= this.width) return;
    this.bytes[y * (this.width + 1) + x] = character.charCodeAt(0);
  };
}
