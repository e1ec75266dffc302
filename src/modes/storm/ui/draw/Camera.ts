// Which part of the cave is in the picture, and how large.
import { clamp } from '../../../../core/geometry.js';
import type { Rect } from '../../../../ui/draw/Canvas.js';
import type { StormCave } from '../../cave/StormCave.js';
import { CELL, SIGHT, type Point } from '../../world/space.js';

/** Maps the cave on to an area of the screen, in pixels: one a column, and two a row. */
export class Camera {
  /** `scale` is the pixels to a cell. `left` and `top` are the whole pixels of the cave that lie before the area. */
  constructor(
    readonly area: Rect,
    readonly scale: number,
    readonly left = 0,
    readonly top = 0,
  ) {}

  /** As large as the light allows, and centred on the student, but with no light past the cave's edge. `shake` is in cells. */
  static following(area: Rect, student: Point, { terrain }: StormCave, shake: Point): Camera {
    const [width, height] = [area.width, 2 * area.height];
    const scale = Math.max(0.5, (CELL / 2) * Math.min(width / SIGHT.across, height / SIGHT.down));
    const start = (at: number, window: number, sight: number, cells: number): number => {
      // The light stays in the middle of a window that is much longer, as an upright phone's is.
      const lit = Math.min(window, Math.ceil(((2 * sight) / CELL) * scale));
      const first = Math.floor((at / CELL) * scale) - (lit >> 1);
      return clamp(first, 0, Math.ceil(cells * scale) - lit) - ((window - lit) >> 1);
    };
    return new Camera(
      area,
      scale,
      start(student.x, width, SIGHT.across, terrain.width) + Math.round(shake.x * scale),
      start(student.y, height, SIGHT.down, terrain.height) + Math.round(shake.y * scale),
    );
  }

  /** The middle of the pixel that a point is in, so that a figure keeps its shape as it moves. */
  pixelOf({ x, y }: Point): [x: number, y: number] {
    return [
      Math.floor(this.pixelsIn(x)) - this.left + 0.5,
      Math.floor(this.pixelsIn(y)) - this.top + 0.5,
    ];
  }

  /** A length of the cave in pixels. */
  pixelsIn(length: number): number {
    return (length / CELL) * this.scale;
  }

  /** The point in the middle of the character at a column and row of the screen. */
  pointAt(column: number, row: number): Point {
    const { area, scale, left, top } = this;
    return {
      x: Math.floor(((column - area.x + left + 0.5) / scale) * CELL),
      y: Math.floor(((2 * (row - area.y) + top + 1) / scale) * CELL),
    };
  }
}
