// The student's lantern, sparks and lightning, for every game that has them.
import { lit, mixed } from '../draw/colours.js';
import type { Pixels } from '../draw/Pixels.js';
import { scatter } from './noise.js';

export const WHITE = 0xffffff;
export const PALE_BLUE = 0xb0e8ff;
export const BOLT_BLUE = 0x20b0ff;
export const DARKNESS = 0x080808;

/** A place among pixels. */
export type Spot = readonly [x: number, y: number];

/** The lantern's light at a share of the way to the edge of sight: from a little over 1 down to 0. */
export function brightnessAt(far: number): number {
  return far >= 1 ? 0 : (1.25 - 0.62 * far) * Math.min(1, 0.15 + 4 * (1 - far));
}

/** A ball of light. */
export function drawOrb(
  pixels: Pixels,
  [x, y]: Spot,
  radius: number,
  colour: number,
  core = WHITE,
): void {
  pixels.glow(x, y, 1.2 + 2.6 * radius, colour, 1.6);
  pixels.disc(x, y, radius, (right, down) =>
    right * right + down * down < 0.4 ? core : mixed(colour, core, 0.5),
  );
}

/** A glow that swells and shrinks, and throws off sparks. It is a share of the way through its life. */
export function drawBurst(
  pixels: Pixels,
  [x, y]: Spot,
  radius: number,
  colour: number,
  gone: number,
  seed = 0,
): void {
  pixels.glow(x, y, radius * (0.7 + 0.8 * Math.sin(Math.PI * gone)), colour, 1.4 * (1 - gone));
  for (let spark = 0; spark < 6; spark++) {
    const angle = (Math.PI / 3) * (spark + scatter(seed, 0));
    const flown = radius * (0.3 + 0.8 * gone);
    pixels.dot(
      x + Math.sin(angle) * flown,
      y - Math.cos(angle) * flown,
      mixed(colour, WHITE, 0.6),
      1 - gone,
    );
  }
}

/** A wave that goes out to a radius. */
export function drawWave(
  pixels: Pixels,
  [x, y]: Spot,
  reach: number,
  colour: number,
  gone: number,
): void {
  const radius = reach * Math.sqrt(gone + 0.01);
  pixels.disc(x, y, radius, (right, down, old) =>
    lit(old, colour, 0.8 * (1 - gone) * (right * right + down * down) ** 6),
  );
  pixels.ring(x, y, radius, WHITE, 1 - gone);
}

/** A stroke of lightning. `scale` is the pixels to a cell, and the same `seed` gives the same shape. */
export interface Fork {
  readonly from: Spot;
  readonly to: Spot;
  readonly scale: number;
  readonly seed: number;
  /** How strongly it shows. */
  readonly share: number;
  /** Of branches, from 0 to 2. */
  readonly generations: number;
}

/** A jagged line, with its branches. */
export function drawFork(
  pixels: Pixels,
  { from, to, scale, seed, share, generations }: Fork,
): void {
  const [right, down] = [to[0] - from[0], to[1] - from[1]];
  const joints = Math.max(2, Math.round(Math.hypot(right, down) / (1.3 * scale)));
  let last = from;
  for (let joint = 1; joint <= joints; joint++) {
    const stray = (axis: number): number =>
      joint < joints ? (scatter(seed, joint, axis) - 0.5) * 1.5 * scale : 0;
    const next = [
      from[0] + (right * joint) / joints + stray(0),
      from[1] + (down * joint) / joints + stray(1) / 2,
    ] as const;
    if (generations === 2 && scale > 4)
      pixels.line(last[0] + 1, last[1], next[0] + 1, next[1], 0x5f87ff, 0.7 * share);
    pixels.line(...last, ...next, generations === 2 ? WHITE : PALE_BLUE, share);
    if (generations > 0 && joint < joints && scatter(seed, joint, 2) < 0.3) {
      const reach = scale * generations * 1.3;
      const side = scatter(seed, joint, 3) < 0.5 ? -reach : reach;
      drawFork(pixels, {
        from: next,
        to: [next[0] + side, next[1] + reach],
        scale,
        seed: seed + 99 * joint,
        share: 0.7 * share,
        generations: generations - 1,
      });
    }
    last = next;
  }
}
