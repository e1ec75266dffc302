// Places and bearings in whole numbers, so that every machine plays the same game.
import { clamp, type Position } from '../../../core/geometry.js';

/** The side of a cell. Every length is in these units, and every speed in these units a tick. */
export const CELL = 1000;
/** The half-axes of the ellipse that the student sees, on a screen of any size. */
export const SIGHT = { across: 13 * CELL, down: 7.5 * CELL } as const;
/** The eight headings, 45 degrees apart. A bearing is in whole degrees, clockwise from up. */
export const COMPASS = ['N', 'NE', 'E', 'SE', 'S', 'SW', 'W', 'NW'] as const;

/** A place, from the cave's top left corner. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

const ONE = 10_000;
/** By Bhaskara's formula, which is within a tenth of a degree. `Math.sin` differs between engines. */
const SINES = Int32Array.from({ length: 450 }, (_, degrees) => {
  const arc = (degrees % 180) * (180 - (degrees % 180));
  return Math.floor((4 * ONE * arc) / (40_500 - arc)) * (degrees % 360 < 180 ? 1 : -1);
});

/** How far to the right a length goes at a bearing. */
export function across(bearing: number, length: number): number {
  return ((SINES[bearing] * length) / ONE) | 0;
}

/** How far down a length goes at a bearing. */
export function down(bearing: number, length: number): number {
  return ((-SINES[bearing + 90] * length) / ONE) | 0;
}

/** The point at a bearing and a distance from another. */
export function ahead({ x, y }: Point, bearing: number, length: number): Point {
  return { x: x + across(bearing, length), y: y + down(bearing, length) };
}

/** Any whole number of degrees as a bearing, from 0 to 359. */
export function asBearing(degrees: number): number {
  return ((degrees % 360) + 360) % 360;
}

/** The shortest turn from one bearing to another; clockwise is positive. */
export function turnBetween(from: number, to: number): number {
  return asBearing(to - from + 180) - 180;
}

/** A bearing turned towards another by at most so many degrees. */
export function turnedTowards(from: number, to: number, most: number): number {
  return asBearing(from + clamp(turnBetween(from, to), -most, most));
}

/** The bearing of one point from another, to within a degree. */
export function bearingOf(from: Point, to: Point): number {
  const right = to.x - from.x;
  const up = from.y - to.y;
  let angle = 0;
  for (let step = 64; step > 0; step >>= 1) {
    const next = angle + step;
    if (next <= 90 && SINES[next] * Math.abs(up) <= SINES[next + 90] * Math.abs(right))
      angle = next;
  }
  if (up < 0) angle = 180 - angle;
  return right < 0 ? asBearing(-angle) : angle;
}

/** The nearest of the eight headings to a bearing. */
export function compassOf(bearing: number): (typeof COMPASS)[number] {
  return COMPASS[Math.round(bearing / 45) % COMPASS.length];
}

/** The square of the distance between two points. */
export function gapSquared(a: Point, b: Point): number {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/** Whether two points are at most `reach` apart. */
export function isWithin(a: Point, b: Point, reach: number): boolean {
  return gapSquared(a, b) <= reach * reach;
}

/** Whether a point lies in the light of a student who stands at `eye`. */
export function isInSight(eye: Point, { x, y }: Point): boolean {
  const stretched = (((y - eye.y) * SIGHT.across) / SIGHT.down) | 0;
  return isWithin(eye, { x, y: eye.y + stretched }, SIGHT.across);
}

/** The cell that a point lies in. */
export function cellOf({ x, y }: Point): Position {
  return [Math.floor(y / CELL), Math.floor(x / CELL)];
}

/** The middle of a cell. */
export function middleOf([row, col]: Position): Point {
  return { x: col * CELL + CELL / 2, y: row * CELL + CELL / 2 };
}
