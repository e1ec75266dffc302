// The few characters that are written on a board of tiles, each where it covers the least.
import type { Direction } from '../../core/geometry.js';
import type { Spot } from '../art/lights.js';
import { numeralsOf } from '../art/numerals.js';
import { drawDots, drawOutline, type Dot } from '../art/Sprite.js';
import { centred, contains, type Canvas, type Rect, type Style } from '../draw/Canvas.js';
import type { Pixels } from '../draw/Pixels.js';

/** In a cell so wide, digits and signs are drawn in pixels. */
const LEAST_FOR_NUMERALS = 12;
/** What it costs a label to lie over a character of each kind. */
const COST = { figure: 1, label: 3, outside: 9 };

/** A text as it will be drawn, and the columns and rows that it takes. */
interface Lettering {
  readonly text: string;
  readonly style: Style;
  readonly dots: readonly Dot[] | undefined;
  readonly width: number;
  readonly height: number;
}

/** It writes after the picture is on the canvas. */
export class Labels {
  /** For each character of the board, what it costs to cover. */
  private readonly costs: Uint8Array;

  /** `pixels` is the picture, which fills `rect`. */
  constructor(
    private readonly canvas: Canvas,
    private readonly rect: Rect,
    private readonly pixels: Pixels,
  ) {
    this.costs = new Uint8Array(rect.width * rect.height);
  }

  /** Keeps labels off a figure, whose corner is at a place among the pixels. */
  avoid([x, y]: Spot, dots: readonly Dot[]): void {
    const { rect } = this;
    for (const [right, down] of dots)
      this.take(rect.x + x + right, rect.y + ((y + down) >> 1), COST.figure);
  }

  /** Writes in the middle of a cell. */
  writeOn(cell: Rect, text: string, style: Style): void {
    const lettering = this.letteringOf(cell, text, style);
    const { x, y } = centred(cell, lettering.width, lettering.height);
    this.write(lettering, [x, y]);
  }

  /** Draws a small picture of some size in a cell's lower right corner. */
  stamp({ x, y, width, height }: Rect, dots: readonly Dot[], size: number): void {
    const lettering = { text: '', style: {}, dots, width: size, height: size / 2 };
    this.write(lettering, [x + width - size, y + height - size / 2]);
  }

  /** Writes in a corner of a cell or just outside it: on one side if it can, and otherwise near the top. */
  writeBy(cell: Rect, text: string, style: Style, towards?: Direction): void {
    const lettering = this.letteringOf(cell, text, style);
    const { width, height } = lettering;
    const [right, bottom] = [cell.width - width, cell.height - height];
    const [middle, level] = [right >> 1, (bottom + 1) >> 1];
    const sides: Record<string, Spot[]> = {
      up: [[middle, -height]],
      left: [
        [0, level],
        [-width, level],
      ],
      down: [[middle, cell.height]],
      right: [
        [right, level],
        [cell.width, level],
      ],
    };
    const offsets: Spot[] = [
      ...(sides[towards?.name ?? ''] ?? []),
      ...(right > 1 ? [[right, 0] as const, [0, 0] as const] : []),
      [right > 1 ? right : middle, -height],
      [cell.width, 0],
      [-width, 0],
      [middle, cell.height],
      [0, -height],
      [right, -height],
    ];
    const places = offsets.map(([across, down]): Spot => [cell.x + across, cell.y + down]);
    const costs = places.map((place) => this.costOf(lettering, place));
    this.write(lettering, places[costs.indexOf(Math.min(...costs))]);
  }

  /** Numerals have no ground of their own, and so take its colour if the letters are dark. */
  private letteringOf(cell: Rect, text: string, style: Style): Lettering {
    const ink = (style.fg === 'ground' ? style.bg : style.fg) ?? 'text';
    // In the width of one numeral, an arrow with two heads is an H.
    const signs = text.replace('↔', '←→');
    const dots =
      cell.width >= LEAST_FOR_NUMERALS ? numeralsOf(signs, this.canvas.colourOf(ink)) : undefined;
    return {
      text,
      style,
      dots,
      width: dots ? 4 * signs.length - 1 : text.length,
      height: dots ? 3 : 1,
    };
  }

  /** How much a label would cover at a column and row. */
  private costOf({ width, height }: Lettering, [x, y]: Spot): number {
    const { rect, costs } = this;
    let cost = 0;
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++)
        cost += contains(rect, column, row)
          ? costs[(row - rect.y) * rect.width + column - rect.x]
          : COST.outside;
    }
    return cost;
  }

  /** Draws a label at a column and row, as far as that is on the board. */
  private write({ text, style, dots, width, height }: Lettering, [x, y]: Spot): void {
    const { canvas, rect, pixels } = this;
    if (dots) {
      const [left, top] = [x - rect.x, 2 * (y - rect.y)];
      drawOutline(pixels, left, top, dots);
      drawDots(pixels, left, top, dots);
      pixels.drawOn(canvas, rect.x, rect.y, {
        x: left - 1,
        y: top - 2,
        width: width + 2,
        height: 2 * height + 4,
      });
    }
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) {
        if (!dots && contains(rect, column, row)) canvas.put(column, row, text[column - x], style);
        this.take(column, row, COST.label);
      }
    }
  }

  /** Notes what covering a character would cost. */
  private take(column: number, row: number, cost: number): void {
    const { rect } = this;
    if (contains(rect, column, row))
      this.costs[(row - rect.y) * rect.width + column - rect.x] = cost;
  }
}
