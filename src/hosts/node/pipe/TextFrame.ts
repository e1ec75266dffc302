// A level's rows as bytes, kept from one frame to the next.
import { windowStart } from '../../../core/geometry.js';
import type { Grid, GridView } from '../../../core/view.js';

const MAX_ROWS = 50;
const MAX_COLUMNS = 160;
const NEWLINE = 10;

/** Repaints only the cells that changed, which is what makes piped play fast. */
export class TextFrame {
  private bytes = new Uint8Array(0);
  private grid!: Grid;
  private revision = 0;
  private top = 0;
  private left = 0;
  private height = 0;
  private width = 0;

  /** The rows of a window round the student, each with its line end. Valid until the next call. */
  rowsOf({ grid, student }: GridView): Uint8Array {
    const height = Math.min(grid.height, MAX_ROWS);
    const width = Math.min(grid.width, MAX_COLUMNS);
    const top = windowStart(student[0], height, grid.height);
    const left = windowStart(student[1], width, grid.width);
    const isSameWindow = grid === this.grid && top === this.top && left === this.left;
    if (!isSameWindow || !grid.changes?.replay(this.revision, this.paint)) {
      if (height !== this.height || width !== this.width) {
        this.bytes = new Uint8Array(height * (width + 1)).fill(NEWLINE);
      }
      [this.grid, this.top, this.left, this.height, this.width] = [grid, top, left, height, width];
      for (let row = top; row < top + height; row++) {
        for (let col = left; col < left + width; col++) this.paint(row, col);
      }
    }
    this.revision = grid.changes?.revision ?? 0;
    return this.bytes;
  }

  /** Copies one cell of the grid, if it is in the window. */
  private readonly paint = (row: number, col: number): void => {
    const y = row - this.top;
    const x = col - this.left;
    if (y < 0 || y >= this.height || x < 0 || x >= this.width) return;
    this.bytes[y * (this.width + 1) + x] = this.grid.characterAt(row, col).charCodeAt(0);
  };
}
