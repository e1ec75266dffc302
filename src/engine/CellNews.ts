// What a script has been told of a level's cells, so that it hears of each only when that is news.
import type { Position } from '../core/geometry.js';
import type { Grid } from '../core/view.js';

/** A cell, and the name of what is there. */
export interface Seen {
  readonly at: Position;
  readonly tile: string;
}

/** Some levels, of which nothing but the size is told. */
export function unknownLevels(levels: readonly (readonly string[])[]): string[][] {
  return levels.map((rows) => rows.map((row) => '?'.repeat(row.length)));
}

/** It starts knowing nothing. */
export class CellNews {
  private readonly told = new Map<number, string>();

  /** `isNews` says whether a cell that was last told as one thing is worth telling again, now that it looks otherwise. */
  constructor(
    private readonly level: Pick<Grid, 'height' | 'width'>,
    private readonly isNews: (before: string) => boolean = () => true,
  ) {}

  /** Whether a cell has been seen. */
  knows([row, col]: Position): boolean {
    return this.told.has(row * this.level.width + col);
  }

  /** The news within so many rows and columns of a cell. `nameAt` gives nothing for a cell that has not been seen. */
  around(
    [row, col]: Position,
    [rows, cols]: Position,
    nameAt: (row: number, col: number) => string | undefined,
  ): Seen[] {
    const { height, width } = this.level;
    const news: Seen[] = [];
    for (let y = Math.max(0, row - rows); y <= Math.min(height - 1, row + rows); y++) {
      for (let x = Math.max(0, col - cols); x <= Math.min(width - 1, col + cols); x++) {
        const [tile, before] = [nameAt(y, x), this.told.get(y * width + x)];
        if (tile === undefined || tile === before) continue;
        this.told.set(y * width + x, tile);
        if (before === undefined || this.isNews(before)) news.push({ at: [y, x], tile });
      }
    }
    return news;
  }
}
