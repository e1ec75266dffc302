// Numbers that look random, and are the same each time that a picture is drawn.

/** A number from 0 to 1 that looks random, and is the same for the same whole numbers. */
export function scatter(a: number, b: number, c = 0): number {
  let bits = Math.imul(a, 0x27d4eb2d) ^ Math.imul(b, 0x165667b1) ^ Math.imul(c + 1, 0x3c6ef372);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** A value between those at a cell's four corners, which come in reading order, at a place inside it. */
export function blended(x: number, y: number, a: number, b: number, c: number, d: number): number {
  const right = x - Math.floor(x);
  const down = y - Math.floor(y);
  return (a * (1 - right) + b * right) * (1 - down) + (c * (1 - right) + d * right) * down;
}

/** Smooth noise from 0 to 1. Each `layer` is another. */
export function noise(x: number, y: number, layer: number): number {
  const col = Math.floor(x);
  const row = Math.floor(y);
  return blended(
    x,
    y,
    scatter(col, row, layer),
    scatter(col + 1, row, layer),
    scatter(col, row + 1, layer),
    scatter(col + 1, row + 1, layer),
  );
}
