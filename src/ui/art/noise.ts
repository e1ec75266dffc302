// Numbers that look random, and are the same each time that a picture is drawn.

/** A number from 0 to 1 that looks random, and is the same for the same whole numbers. */
export function scatter(a: number, b: number, c = 0): number {
  let bits = Math.imul(a, 0x27d4eb2d) ^ Math.imul(b, 0x165667b1) ^ Math.imul(c + 1, 0x3c6ef372);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** A value between those of the four whole places round a place. */
export function blended(
  x: number,
  y: number,
  valueAt: (col: number, row: number) => number,
): number {
  const [col, row] = [Math.floor(x), Math.floor(y)];
  const [right, down] = [x - col, y - row];
  const upper = valueAt(col, row) * (1 - right) + valueAt(col + 1, row) * right;
  const lower = valueAt(col, row + 1) * (1 - right) + valueAt(col + 1, row + 1) * right;
  return upper * (1 - down) + lower * down;
}

/** Smooth noise from 0 to 1. Each `layer` is another. */
export function noise(x: number, y: number, layer: number): number {
  return blended(x, y, (col, row) => scatter(col, row, layer));
}
