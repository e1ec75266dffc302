// A picture of a person or a thing, at each of the sizes that screens need.
import { mixed, shaded } from '../draw/colours.js';
import type { Ink } from '../draw/palette.js';
import type { Pixels } from '../draw/Pixels.js';

/** The side of each picture on a sheet, from left to right. */
const SIDES = [12, 8, 6, 4];
const WHITE = 0xffffff;

/** What the letters of a sheet stand for. Besides these, `*` is the sprite's ink, `+` that lighter, and `-` that darker. */
const PAINTS: Readonly<Record<string, number>> = {
  // A face is made of `f`, `e` and `g`, which move as the head turns.
  f: 0xffd7af,
  e: 0x202020,
  g: WHITE,
  s: 0xffd7af,
  h: 0xaf5f00,
  c: 0x5fd7ff,
  b: 0x0087af,
  p: 0x0087d7,
  w: WHITE,
  a: 0xbcbcbc,
  m: 0x808080,
  d: 0x585858,
  k: 0x121212,
  n: 0x875f00,
  o: 0xd7af5f,
  y: 0xffd700,
  r: 0xff0000,
  u: 0xaf0000,
};

/** Which way someone looks, as a step. */
export interface Facing {
  readonly rows: number;
  readonly cols: number;
}

/** How a sprite is to be shown. */
export interface Pose {
  /** The most pixels that it may take, each way. */
  readonly size: number;
  /** The colour of its ink. */
  readonly colour: number;
  readonly facing?: Facing;
}

/** One pixel of a sprite, by its offset from the top left of the square that it stands in. */
export type Dot = readonly [right: number, down: number, colour: number];

/** What only a person has. */
interface Person {
  /** The letter that covers the face as the head turns away. */
  readonly hair?: string;
  /** Sheets of them facing right, and up. Without one, only the face turns. */
  readonly side?: string;
  readonly back?: string;
}

/** A sheet has the pictures side by side, the largest first. A dot in one lets the ground show. */
export class Sprite {
  private readonly known = new Map<string, readonly Dot[]>();

  constructor(
    readonly ink: Ink,
    private readonly front: string,
    readonly person?: Person,
  ) {}

  /** The pixels of the largest picture that fits, in the middle of its square. The very largest is enlarged by whole steps. */
  dots({ size, colour, facing }: Pose): readonly Dot[] {
    const { rows: down = 1, cols: right = 0 } = (this.person && facing) ?? {};
    const key = `${size} ${colour} ${down} ${right}`;
    let dots = this.known.get(key);
    if (dots) return dots;
    const zoom = Math.max(1, Math.floor(size / SIDES[0]));
    const paints: typeof PAINTS = {
      ...PAINTS,
      '*': colour,
      '+': mixed(colour, WHITE, 0.5),
      '-': shaded(colour, 0.66),
    };
    const rows = this.rowsOf(size, { rows: down, cols: right });
    const [left, top] = [(size - zoom * rows[0].length) >> 1, (size - zoom * rows.length) >> 1];
    const enlarged = <Each>(all: readonly Each[]): Each[] =>
      all.flatMap((each) => new Array<Each>(zoom).fill(each));
    dots = enlarged(rows).flatMap((row, y) =>
      enlarged(right < 0 ? [...row].reverse() : [...row]).flatMap((letter, x): Dot[] =>
        letter === '.' ? [] : [[left + x, top + y, paints[letter]]],
      ),
    );
    this.known.set(key, dots);
    return dots;
  }

  /** The letters of one picture. Facing left, it is still to be mirrored. */
  private rowsOf(size: number, { rows, cols }: Facing): string[] {
    const { hair = '', side, back } = this.person ?? {};
    const index = SIDES.findIndex((each) => each <= Math.max(4, size));
    const picture = (sheet: string): string[] =>
      sheet.split('\n').flatMap((line) => line.match(/\S+/g)?.[index] ?? []);
    if (cols !== 0 && side) return picture(side);
    if (cols === 0 && rows < 0 && back) return picture(back);
    return picture(this.front).map((row) =>
      row.replace(/[feg]+/g, (face) =>
        cols !== 0 ? hair + face.slice(0, -1) : rows < 0 ? hair.repeat(face.length) : face,
      ),
    );
  }
}

/** Draws a dark edge round a sprite's pixels, which parts it from whatever it stands on. */
export function drawOutline(pixels: Pixels, x: number, y: number, dots: readonly Dot[]): void {
  for (const [right, down] of dots) {
    pixels.fill(x + right - 1, y + down, 3, 1, 0x1c1c1c);
    pixels.fill(x + right, y + down - 1, 1, 3, 0x1c1c1c);
  }
}

/** Draws a sprite's pixels, wholly or by a share, with the corner of its square at a place. */
export function drawDots(
  pixels: Pixels,
  x: number,
  y: number,
  dots: readonly Dot[],
  share = 1,
): void {
  for (const [right, down, colour] of dots) pixels.dot(x + right, y + down, colour, share);
}
