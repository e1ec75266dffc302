// A picture in square pixels, two to a character.
import type { Canvas, Rect } from './Canvas.js';
import { mixed, numberOf } from './colours.js';

/** Colours are 0xRRGGBB. Whatever is drawn past the edge is dropped, and places may have fractions. */
export class Pixels {
  /** Row by row. */
  readonly colours: Int32Array;

  /** `height` is even. It starts black. */
  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.colours = new Int32Array(width * height);
  }

  /** Covers the pixel under a place, wholly or by a share. */
  dot(x: number, y: number, colour: number, share = 1): void {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return;
    const index = (y | 0) * this.width + (x | 0);
    this.colours[index] = share >= 1 ? colour : mixed(this.colours[index], colour, share);
  }

  /** Covers so many pixels across and down from a place. */
  fill(x: number, y: number, width: number, height: number, colour: number): void {
    for (let row = 0; row < height; row++)
      for (let col = 0; col < width; col++) this.dot(x + col, y + row, colour);
  }

  /** A line one pixel wide. */
  line(x: number, y: number, toX: number, toY: number, colour: number, share = 1): void {
    const steps = Math.ceil(Math.max(Math.abs(toX - x), Math.abs(toY - y), 1));
    for (let step = 0; step <= steps; step++)
      this.dot(x + ((toX - x) * step) / steps, y + ((toY - y) * step) / steps, colour, share);
  }

  /** Repaints each pixel whose middle is within a radius of a place. `paint` gets its offset, in radii, and its colour. */
  disc(
    x: number,
    y: number,
    radius: number,
    paint: (right: number, down: number, old: number) => number,
  ): void {
    const { colours, width, height } = this;
    const [left, right] = [Math.max(0, Math.floor(x - radius)), Math.min(width, x + radius)];
    for (let row = Math.max(0, Math.floor(y - radius)); row < Math.min(height, y + radius); row++) {
      const down = (row + 0.5 - y) / radius;
      for (let col = left; col < right; col++) {
        const across = (col + 0.5 - x) / radius;
        const index = row * width + col;
        if (across * across + down * down <= 1)
          colours[index] = paint(across, down, colours[index]);
      }
    }
  }

  /** A light that fades to nothing at a radius. However many overlap, they grow no brighter than their colours. */
  glow(x: number, y: number, radius: number, colour: number, strength: number): void {
    this.disc(x, y, radius, (right, down, old) => {
      const nearness = 1 - Math.sqrt(right * right + down * down);
      return mixed(old, colour, Math.min(1, strength * nearness * nearness));
    });
  }

  /** A circle, or clockwise from the top a part of one. */
  ring(x: number, y: number, radius: number, colour: number, share: number, part = 1): void {
    for (let angle = 0; angle < 2 * Math.PI * part; angle += 0.9 / Math.max(1, radius))
      this.dot(x + radius * Math.sin(angle), y - radius * Math.cos(angle), colour, share);
  }

  /** Puts the picture on a canvas that has 256 colours and half blocks, with its corner at a column and row. A `part` begins on an even row. */
  drawOn(canvas: Canvas, x: number, y: number, part: Rect = { ...this, x: 0, y: 0 }): void {
    const { colours, width, height } = this;
    const [left, right] = [Math.max(0, part.x), Math.min(width, part.x + part.width)];
    for (let row = Math.max(0, part.y); row < Math.min(height, part.y + part.height); row += 2) {
      for (let col = left, index = row * width + left; col < right; col++, index++)
        canvas.putPixels(
          x + col,
          y + row / 2,
          numberOf(colours[index]),
          numberOf(colours[index + width]),
        );
    }
  }
}
