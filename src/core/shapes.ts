// The cells that a drawing tool covers.
import type { Position } from './geometry.js';

/** A line in which each cell is beside the last, so that a wall has no gaps and a corridor can be walked. */
export function lineCells(from: Position, to: Position): Position[] {
  const [rows, cols] = [Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1])];
  const cells = [from];
  for (let down = 0, across = 0; down < rows || across < cols;) {
    if ((2 * down + 1) * cols < (2 * across + 1) * rows) down++;
    else across++;
    cells.push([
      from[0] + down * Math.sign(to[0] - from[0]),
      from[1] + across * Math.sign(to[1] - from[1]),
    ]);
  }
  return cells;
}

/** The edge of the rectangle with these two corners. */
export function rectangleCells(from: Position, to: Position): Position[] {
  const corners: Position[] = [from, [from[0], to[1]], to, [to[0], from[1]]];
  return corners.flatMap((corner, index) =>
    lineCells(corner, corners[(index + 1) % corners.length]),
  );
}

/** The rows after a bucket of `symbol` is tipped on a cell. It spreads over cells like that one, a run at a time. */
export function flooded(
  rows: readonly string[],
  [row, col]: Position,
  symbol: string,
): readonly string[] {
  const old = rows[row][col];
  if (old === symbol) return rows;
  const result = [...rows];
  for (let seeds: Position[] = [[row, col]], seed; (seed = seeds.pop());) {
    const [y, x] = seed;
    const text = result[y];
    if (text?.[x] !== old) continue;
    let [left, right] = [x, x + 1];
    while (text[left - 1] === old) left--;
    while (text[right] === old) right++;
    result[y] = text.slice(0, left) + symbol.repeat(right - left) + text.slice(right);
    for (const next of [y - 1, y + 1]) {
      for (let each = left; each < right; each++) {
        if (result[next]?.[each] === old && (each === left || result[next][each - 1] !== old))
          seeds.push([next, each]);
      }
    }
  }
  return result;
}
