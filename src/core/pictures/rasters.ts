// Pictures in pixels, at whatever size there is room for.
import { clamp } from '../geometry.js';
import { shapesOf, type Shape } from './drawings.js';
import type { Raster } from './imageFile.js';

const PAPER = 0xffffff;
/** A pixel is judged by three points across and three down. */
const SAMPLES = 3;

/** A bundled drawing, so many pixels a side. Each pixel takes one shape's colour, as a blend would be mud in 256 colours. */
export function drawingAt(name: string, side: number): Raster {
  const shapes = shapesOf(name);
  const fineSide = SAMPLES * side;
  const frontmost = frontmostAt(shapes, fineSide);
  const hits = new Int8Array(SAMPLES * SAMPLES);
  const colours = Int32Array.from({ length: side * side }, (_, index) => {
    const corner = SAMPLES * (Math.floor(index / side) * fineSide + (index % side));
    for (let hit = 0; hit < hits.length; hit++)
      hits[hit] = frontmost[corner + Math.floor(hit / SAMPLES) * fineSide + (hit % SAMPLES)];
    // The frontmost shape with four of the nine points wins, which keeps thin lines.
    return shapes[hits.sort()[hits.length - 4]]?.colour ?? PAPER;
  });
  return { width: side, height: side, colours };
}

/** The largest size of a picture's shape that fits in another size. */
export function fitted(
  picture: Omit<Raster, 'colours'>,
  width: number,
  height: number,
): [width: number, height: number] {
  const scale = Math.min(width / picture.width, height / picture.height);
  return [
    Math.max(1, Math.round(picture.width * scale)),
    Math.max(1, Math.round(picture.height * scale)),
  ];
}

/** A picture at another size, each pixel the mean of those that it covers. `colourAt` reads the source. */
export function resampled(
  source: Omit<Raster, 'colours'>,
  colourAt: (x: number, y: number) => number,
  [width, height]: [number, number],
): Raster {
  const span = (index: number, from: number, to: number): [number, number] => {
    const first = Math.floor((index * from) / to);
    return [first, Math.max(first + 1, Math.floor(((index + 1) * from) / to))];
  };
  const colours = Int32Array.from({ length: width * height }, (_, index) => {
    const [[left, right], [top, bottom]] = [
      span(index % width, source.width, width),
      span(Math.floor(index / width), source.height, height),
    ];
    const count = (right - left) * (bottom - top);
    let [red, green, blue] = [0, 0, 0];
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const colour = colourAt(x, y);
        red += colour >> 16;
        green += (colour >> 8) & 255;
        blue += colour & 255;
      }
    }
    return ((red / count) << 16) | ((green / count) << 8) | (blue / count);
  });
  return { width, height, colours };
}

/** For each point of a square grid, row by row, the index of the frontmost shape that covers it, or -1. */
function frontmostAt(shapes: readonly Shape[], side: number): Int8Array {
  const indexes = new Int8Array(side * side).fill(-1);
  const step = 100 / side;
  shapes.forEach((shape, index) => {
    const [left, top, right, bottom] = boundsOf(shape).map((edge) =>
      clamp(Math.floor(edge / step), 0, side - 1),
    );
    for (let row = top; row <= bottom; row++) {
      for (let col = left; col <= right; col++) {
        if (!covers(shape, (col + 0.5) * step, (row + 0.5) * step)) continue;
        indexes[row * side + col] = index;
        if (shape.isMirrored) indexes[row * side + side - 1 - col] = index;
      }
    }
  });
  return indexes;
}

/** The left, top, right and bottom of a shape, without its mirror image. */
function boundsOf({ kind, parts, lineWidth }: Shape): number[] {
  const reach = lineWidth / 2;
  const boxes = parts.map(([x, y, across = reach, down = reach]) =>
    kind === 'r' ? [x, y, across, down] : [x - across, y - down, x + across, y + down],
  );
  return [Math.min, Math.min, Math.max, Math.max].map((outermost, edge) =>
    outermost(...boxes.map((box) => box[edge])),
  );
}

/** Whether a point is in a shape, without its mirror image. */
function covers({ kind, parts, lineWidth }: Shape, x: number, y: number): boolean {
  if (kind === 'o')
    return parts.some(([cx, cy, rx, ry]) => ((x - cx) / rx) ** 2 + ((y - cy) / ry) ** 2 <= 1);
  if (kind === 'r')
    return parts.some(
      ([left, top, right, bottom]) => x >= left && x <= right && y >= top && y <= bottom,
    );
  let isInside = false;
  for (let index = kind === 'p' ? 0 : 1; index < parts.length; index++) {
    const [[ax, ay], [bx, by]] = [parts[index], parts.at(index - 1) ?? []];
    if (kind === 'p') {
      isInside = isInside !== (ay > y !== by > y && x < ax + ((bx - ax) * (y - ay)) / (by - ay));
      continue;
    }
    const share = clamp(
      ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2),
      0,
      1,
    );
    isInside ||=
      (x - ax - share * (bx - ax)) ** 2 + (y - ay - share * (by - ay)) ** 2 <= (lineWidth / 2) ** 2;
  }
  return isInside;
}
