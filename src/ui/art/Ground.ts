// Walls and floors. They are drawn by rule, so that they join up and fit any size.

/** Whether the cell at a row and column is solid. */
export type Solidity = (row: number, col: number) => boolean;

/** So many pixels are kept, which is several screens full. */
const MOST_KEPT = 1 << 20;

/** A style of walls and floors. It keeps the cells that it has painted. */
export abstract class Ground {
  private readonly kept = new Map<number, Int32Array>();
  private pixelsKept = 0;

  /** The colour of a place, given in cells, when a cell has `size` pixels a side. It may look one cell aside or up, and two down. */
  abstract colourAt(x: number, y: number, size: number, isSolid: Solidity): number;

  /** The colours of one cell, row by row. */
  cellAt(row: number, col: number, size: number, isSolid: Solidity): Int32Array {
    let key = ((row & 0xfff) * 0x1000 + (col & 0xfff)) * 0x100 + size;
    for (let down = -1; down <= 2; down++)
      for (let right = -1; right <= 1; right++) key = 2 * key + +isSolid(row + down, col + right);
    let colours = this.kept.get(key);
    if (colours) return colours;
    colours = new Int32Array(size * size);
    for (let index = 0; index < colours.length; index++) {
      const [x, y] = [index % size, Math.floor(index / size)];
      colours[index] = this.colourAt(col + (x + 0.5) / size, row + (y + 0.5) / size, size, isSolid);
    }
    if ((this.pixelsKept += colours.length) > MOST_KEPT) {
      this.kept.clear();
      this.pixelsKept = 0;
    }
    this.kept.set(key, colours);
    return colours;
  }
}
