// The walls and floors of a building, in each season's colours.
import { shaded } from '../draw/colours.js';
import { Ground, type Solidity } from './Ground.js';
import { scatter } from './noise.js';

const FLAGSTONES = [0x3a3a3a, 0x444444];
const MORTAR = 0x3a3a3a;
/** The share of a wall's cell that its front takes. */
const FRONT = 0.34;

/** The colours of a wall's parts, and of what lies about at its foot. */
interface Colours {
  readonly top: number;
  readonly rim: number;
  readonly brick: number;
  readonly litter?: number;
}

/** Walls are seen from above and a little in front, as the rock of the caves is. They cast shadows on a chequered floor. */
export class Masonry extends Ground {
  constructor(readonly colours: Colours) {
    super();
  }

  /** As `Ground` says. */
  colourAt(x: number, y: number, size: number, isSolid: Solidity): number {
    const { top, rim, brick, litter } = this.colours;
    const [col, row] = [Math.floor(x), Math.floor(y)];
    const [right, down] = [Math.floor((x - col) * size), Math.floor((y - row) * size)];
    const [across, along] = [col * size + right, row * size + down];
    if (!isSolid(row, col)) {
      const stone = FLAGSTONES[(row + col) & 1];
      if (isSolid(row - 1, col) && down < size / 6) return shaded(stone, 0.66);
      if (size < 8) return stone;
      const isByWall = isSolid(row - 1, col) && down < size / 3;
      if (litter && isByWall && scatter(across, along) < 0.1) return litter;
      const isSeam = right === 0 || down === 0;
      return shaded(stone, isSeam ? 0.84 : scatter(across, along, 1) < 0.025 ? 1.17 : 1);
    }
    const front = Math.round(FRONT * size);
    const isTop = (dx: number, dy: number): boolean => {
      const [c, r] = [Math.floor((across + dx) / size), Math.floor((along + dy) / size)];
      return isSolid(r, c) && (isSolid(r + 1, c) || along + dy - r * size < size - front);
    };
    // A rim all round would leave a small wall no top.
    const isInner = (): boolean =>
      isTop(0, -1) && (size < 6 || (isTop(-1, 0) && isTop(1, 0) && isTop(0, 1)));
    if (isTop(0, 0)) return isInner() ? top : rim;
    const course = size - 1 - down;
    const isJoint = course % 3 === 2 || (across + (course > 2 ? size >> 2 : 0)) % (size >> 1) === 0;
    return size >= 12 && isJoint ? MORTAR : brick;
  }
}

/** The building as it usually is, and in each term. */
export const THEMES = {
  school: new Masonry({ top: 0x5f5f87, rim: 0x5f87af, brick: 0x5f5faf }),
  autumn: new Masonry({
    top: 0x875f5f,
    rim: 0xaf875f,
    brick: 0x875f00,
    litter: 0xaf5f00,
  }),
  winter: new Masonry({
    top: 0x5f87af,
    rim: 0xd7d7d7,
    brick: 0x005f87,
    litter: 0x8a8a8a,
  }),
  spring: new Masonry({
    top: 0x005f00,
    rim: 0x5f875f,
    brick: 0x5f5f00,
    litter: 0x5f875f,
  }),
} as const;

export type Theme = keyof typeof THEMES;
