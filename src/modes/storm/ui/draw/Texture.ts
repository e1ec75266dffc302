// The colours of the ground and the rock, before any light falls on them.
import { mixed, shaded } from '../../../../ui/draw/colours.js';
import type { StormCave } from '../../cave/StormCave.js';
import { CELL } from '../../world/space.js';
import { scatter } from './Shot.js';

const FLOOR = 0x5c5c5c;
const STONE = 0x8a8a8a;
const WATER = 0x3c3c3c;
const GLINT = 0x5f87af;
const ROCK = { top: 0x1a1a24, rim: 0x6f93c4, face: 0x585898 };
const DEAD_ROCK = { top: 0x241424, rim: 0xa860b0, face: 0x702c80 };
/** In cells: how high the rock seems to stand. */
const CLIFF = 0.75;
const STONE_SHARE = 0.05;

/** A cave's picture at one scale. It is worked out a pixel at a time, and the latest are kept. */
export class Texture {
  private readonly side: number;
  private readonly colours: Int32Array;
  /** Which pixel of the cave each kept colour belongs to. */
  private readonly owners: Int32Array;

  /** `span` is the most pixels that are wanted side by side. */
  constructor(
    private readonly cave: StormCave,
    private readonly scale: number,
    span: number,
  ) {
    this.side = 2 ** Math.ceil(Math.log2(span));
    this.colours = new Int32Array(this.side ** 2);
    this.owners = new Int32Array(this.side ** 2).fill(-0x40000000);
  }

  /** The colour of a pixel, counted from the cave's corner. */
  colourAt(x: number, y: number): number {
    const { side } = this;
    const index = (y & (side - 1)) * side + (x & (side - 1));
    const owner = y * 0x8000 + x;
    if (this.owners[index] !== owner) {
      this.owners[index] = owner;
      this.colours[index] = this.paint((x + 0.5) / this.scale, (y + 0.5) / this.scale);
    }
    return this.colours[index];
  }

  /** The colour of a place, given in cells. */
  private paint(x: number, y: number): number {
    const solidity = this.solidityAt(x, y);
    if (solidity < 0.5) return shaded(this.floorAt(x, y), 1 - 1.1 * Math.max(0, solidity - 0.1));
    const rock = this.isDeadNear(x, y) ? DEAD_ROCK : ROCK;
    if (this.solidityAt(x, y + CLIFF) < 0.5)
      return shaded(rock.face, 0.75 + 0.5 * noise(2.5 * x, 0.6 * y, 1));
    const edge = Math.max(0.3, 1.1 / this.scale);
    const least = Math.min(
      this.solidityAt(x - edge, y),
      this.solidityAt(x + edge, y),
      this.solidityAt(x, y - edge),
      this.solidityAt(x, y + CLIFF + edge),
    );
    return least < 0.5 ? rock.rim : shaded(rock.top, 0.6 + 1.2 * noise(1.3 * x, 1.3 * y, 2));
  }

  /** Mottled ground, with pools and stones. */
  private floorAt(x: number, y: number): number {
    const [col, row] = [Math.floor(x), Math.floor(y)];
    if (scatter(col, row, 3) < STONE_SHARE) {
      const radius = 0.16 + 0.16 * scatter(col, row, 4);
      const [right, down] = [x - col - 0.5, y - row - 0.4];
      if (Math.hypot(right / 1.4, down) < radius) return shaded(STONE, 1 - down);
      if (Math.hypot(right / 1.4, down - 0.25) < radius) return shaded(FLOOR, 0.6);
    }
    const damp = noise(x / 4.5, y / 3, 5);
    if (damp > 0.84) return noise(1.2 * x, 4 * y, 6) > 0.72 ? GLINT : WATER;
    const ground = shaded(
      FLOOR,
      0.78 + 0.26 * noise(x / 1.6, y / 1.1, 7) + 0.16 * noise(2 * x, 2 * y, 8),
    );
    return damp > 0.78 ? mixed(ground, 0, 0.25) : ground;
  }

  /** From 0 in the open to 1 in the rock, with its corners worn round. The rock begins at a half. */
  private solidityAt(x: number, y: number): number {
    const solid = blended(x - 0.5, y - 0.5, (col, row) =>
      Number(!this.cave.isOpen(col * CELL, row * CELL)),
    );
    return solid > 0 && solid < 1 ? solid + 0.4 * (noise(0.9 * x, 0.9 * y, 9) - 0.6) : solid;
  }

  /** Whether a dead wall is within half a cell. */
  private isDeadNear(x: number, y: number): boolean {
    return blended(x - 0.5, y - 0.5, (col, row) => Number(this.cave.isDeadWall(row, col))) > 0.15;
  }
}

/** A value between those of the four whole places round a place. */
function blended(x: number, y: number, valueAt: (col: number, row: number) => number): number {
  const [col, row] = [Math.floor(x), Math.floor(y)];
  const [right, down] = [x - col, y - row];
  const upper = valueAt(col, row) * (1 - right) + valueAt(col + 1, row) * right;
  const lower = valueAt(col, row + 1) * (1 - right) + valueAt(col + 1, row + 1) * right;
  return upper * (1 - down) + lower * down;
}

/** Smooth noise from 0 to 1. Each `layer` is another. */
function noise(x: number, y: number, layer: number): number {
  return blended(x, y, (col, row) => scatter(col, row, layer));
}
