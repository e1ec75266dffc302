// Cells and the four directions between them.

/** A cell of a level. Both numbers count from 0. */
export type Position = readonly [row: number, col: number];

/** One of the four steps, with the key that takes it. */
export interface Direction {
  readonly key: string;
  readonly name: string;
  readonly rows: number;
  readonly cols: number;
}

/** The order is part of what a seed means: a TA's draw indexes this list. */
export const DIRECTIONS: readonly Direction[] = [
  { key: 'W', name: 'up', rows: -1, cols: 0 },
  { key: 'A', name: 'left', rows: 0, cols: -1 },
  { key: 'S', name: 'down', rows: 1, cols: 0 },
  { key: 'D', name: 'right', rows: 0, cols: 1 },
];

/** By the code of the key. A table is quicker than a switch where keys come at random. */
const BY_CODE = Array.from({ length: 128 }, (_, code) =>
  DIRECTIONS.find(({ key }) => key.charCodeAt(0) === code),
);

/** The direction of an upper-case key, if it is a step. */
export function directionOf(key: string | null): Direction | undefined {
  return typeof key === 'string' && key.length === 1 ? BY_CODE[key.charCodeAt(0)] : undefined;
}

/** A direction after so many quarter turns clockwise. */
export function turned(direction: Direction, quarters: number): Direction {
  return DIRECTIONS[(DIRECTIONS.indexOf(direction) + 3 * quarters) % DIRECTIONS.length];
}

/** The cell that lies `steps` away in a direction, wall or not. */
export function moved([row, col]: Position, direction: Direction, steps = 1): Position {
  return [row + direction.rows * steps, col + direction.cols * steps];
}

/** The steps between two cells if no wall were in the way. */
export function stepsApart(a: Position, b: Position): number {
  return Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);
}

/** Whether a cell lies within a grid of this size. */
export function isInside(
  { height, width }: { height: number; width: number },
  row: number,
  col: number,
): boolean {
  return row >= 0 && row < height && col >= 0 && col < width;
}

/** `value`, kept from `low` to `high`. Where the two cross, `low` wins. */
export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

/** The first index of a window of `size` that centres on `focus` but stays within `length`. */
export function windowStart(focus: number, size: number, length: number): number {
  return clamp(focus - (size >> 1), 0, length - size);
}
