// Marks on the floor of a cell, in pixels. They are drawn before anything that stands there.
import type { Spot } from '../art/lights.js';
import { shaded } from '../draw/colours.js';
import type { Pixels } from '../draw/Pixels.js';
import type { Mark } from './Viewport.js';

/** In a smaller cell an arrow or a border would run into its neighbours. */
export const LEAST_FOR_SHAPES = 6;

/** Draws a mark on the cell with a corner and a size. Beside a picture an arrow would look like a part of it, so there it surrounds the picture. */
export function drawShape(
  pixels: Pixels,
  corner: Spot,
  size: number,
  shape: Mark['shape'],
  colour: number,
  isOccupied: boolean,
): void {
  const middle = (size - 1) / 2;
  const cover = (test: (right: number, down: number) => boolean, paint = colour): void =>
    coverCell(pixels, corner, size, test, paint);
  if (shape === 'wash' || shape === 'warning')
    cover((right, down) => size < 8 || (right > 0 && down > 0));
  else if (shape === 'hatch')
    cover((right, down) => (right + down) % (size % 3 ? 4 : 3) === 0, shaded(colour, 1.8));
  else if (shape === 'spot')
    cover((right, down) => Math.hypot(right - middle, down - middle) < Math.max(1, size / 7));
  else if (size < LEAST_FOR_SHAPES) return;
  else if (isOccupied) drawSurround(pixels, corner, size, colour);
  else {
    const [half, thickness] = [
      Math.max(2, Math.round(size / 4)),
      Math.max(1, Math.floor(size / 4)),
    ];
    cover((right, down) => {
      const [along, across] = shape.cols === 0 ? [down, right] : [right, down];
      const depth = shape.rows + shape.cols > 0 ? along : size - 1 - along;
      const aside = Math.floor(Math.abs(across - middle));
      const behindTip = size / 2 - aside - depth;
      return aside < half && behindTip >= 0 && behindTip < thickness;
    });
  }
}

/** Gives a cell a border in one colour, which shows round whatever is there. */
export function drawSurround(pixels: Pixels, corner: Spot, size: number, colour: number): void {
  const inset = (at: number): number => Math.min(at, size - 1 - at);
  const isEdge = (right: number, down: number): boolean => inset(right) * inset(down) === 0;
  const isCorner = (right: number, down: number): boolean =>
    isEdge(right, down) && inset(right) + inset(down) < size / 4;
  coverCell(pixels, corner, size, isEdge, shaded(colour, 0.62));
  coverCell(pixels, corner, size, isCorner, colour);
}

/** Paints each pixel of a cell that passes a test. */
function coverCell(
  pixels: Pixels,
  [x, y]: Spot,
  size: number,
  test: (right: number, down: number) => boolean,
  colour: number,
): void {
  for (let down = 0; down < size; down++)
    for (let right = 0; right < size; right++)
      if (test(right, down)) pixels.dot(x + right, y + down, colour);
}
