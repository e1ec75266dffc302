// The colours of a storm's cave, before any light falls on them.
import type { Solidity } from '../../../../ui/art/Ground.js';
import { Rock } from '../../../../ui/art/Rock.js';
import type { StormCave } from '../../cave/StormCave.js';
import { CELL } from '../../world/space.js';

/** A cave's picture at one scale. It is worked out a pixel at a time, and the latest are kept. */
export class Texture {
  private readonly rock: Rock;
  private readonly isSolid: Solidity;
  private readonly side: number;
  private readonly colours: Int32Array;
  /** Which pixel of the cave each kept colour belongs to. */
  private readonly owners: Int32Array;

  /** `span` is the most pixels that are wanted side by side. */
  constructor(
    cave: StormCave,
    private readonly scale: number,
    span: number,
  ) {
    this.rock = new Rock((row, col) => cave.isDeadWall(row, col));
    this.isSolid = (row, col) => !cave.isOpen(col * CELL, row * CELL);
    this.side = 2 ** Math.ceil(Math.log2(span));
    this.colours = new Int32Array(this.side ** 2);
    this.owners = new Int32Array(this.side ** 2).fill(-0x40000000);
  }

  /** The colour of a pixel, counted from the cave's corner. */
  colourAt(x: number, y: number): number {
    const { side, scale } = this;
    const index = (y & (side - 1)) * side + (x & (side - 1));
    const owner = y * 0x8000 + x;
    if (this.owners[index] !== owner) {
      this.owners[index] = owner;
      this.colours[index] = this.rock.colourAt(
        (x + 0.5) / scale,
        (y + 0.5) / scale,
        scale,
        this.isSolid,
      );
    }
    return this.colours[index];
  }
}
