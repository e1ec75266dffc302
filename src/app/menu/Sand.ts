// The falling sand behind the menu.
import { contains, type Canvas, type Rect } from '../../ui/draw/Canvas.js';

export const MAX_GRAINS = 2000;
/** On a small screen, sand may fill at most this share of it. */
const MOST_FILLED = 0.2;
const GRAINS = [
  { character: '▒', fg: 'sand' },
  { character: '▓', fg: 'sand' },
  { character: '▒', fg: 'dune' },
] as const;

/** A grid in which each grain falls if it can, and else slides down a slope. */
export class Sand {
  /** 0, or one more than an index of GRAINS. */
  private readonly cells: Uint8Array;
  private readonly capacity: number;
  private count = 0;

  /** Sand piles up on `ledge`, and never enters it. */
  constructor(
    readonly width: number,
    readonly height: number,
    private readonly ledge: Rect,
  ) {
    this.cells = new Uint8Array(width * height);
    this.capacity = Math.min(MAX_GRAINS, Math.floor(width * height * MOST_FILLED));
  }

  /** How many grains there are. */
  get grains(): number {
    return this.count;
  }

  /** Adds a grain where there is room. At the cap, one from the bottom makes way for it. */
  pour(x: number, y: number): void {
    if (!this.isFree(x, y) || this.capacity === 0) return;
    if (this.count === this.capacity) {
      const from = this.cells.length - 1 - Math.floor(Math.random() * this.width);
      let lowest = this.cells.findLastIndex((cell, index) => cell > 0 && index <= from);
      if (lowest < 0) lowest = this.cells.findIndex(Boolean);
      this.erase(lowest % this.width, Math.floor(lowest / this.width));
    }
    this.cells[y * this.width + x] = 1 + Math.floor(Math.random() * GRAINS.length);
    this.count++;
  }

  /** Removes a grain, if there is one. */
  erase(x: number, y: number): void {
    if (x < 0 || x >= this.width || !this.cells[y * this.width + x]) return;
    this.cells[y * this.width + x] = 0;
    this.count--;
  }

  /** Moves each grain at most one row, from the bottom up so that none moves twice. */
  fall(): void {
    const { cells, width } = this;
    for (let index = cells.length - width - 1; index >= 0; index--) {
      if (!cells[index]) continue;
      const x = index % width;
      const y = Math.floor(index / width);
      const side = Math.random() < 0.5 ? -1 : 1;
      const shift = [0, side, -side].find((by) => this.isFree(x + by, y + 1));
      if (shift === undefined) continue;
      cells[index + width + shift] = cells[index];
      cells[index] = 0;
    }
  }

  /** Draws every grain. */
  draw(canvas: Canvas): void {
    this.cells.forEach((cell, index) => {
      if (cell)
        canvas.put(
          index % this.width,
          Math.floor(index / this.width),
          GRAINS[cell - 1].character,
          GRAINS[cell - 1],
        );
    });
  }

  /** Whether a grain could go there. */
  private isFree(x: number, y: number): boolean {
    return (
      x >= 0 &&
      x < this.width &&
      this.cells[y * this.width + x] === 0 &&
      !contains(this.ledge, x, y)
    );
  }
}
