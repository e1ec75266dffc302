// Drawing one cell of a floor at any size, in pixels or in ASCII.
import type { Direction, Position } from '../../../core/geometry.js';
import { centred, type Canvas, type Rect, type Style } from '../../../ui/draw/Canvas.js';
import type { Ink } from '../../../ui/draw/palette.js';
import { FLOOR, POINTERS } from '../pieces.js';
import { PIXEL_INKS, spriteOf, SPRITES, type Sprite } from './sprites.js';

/** What one cell shows. */
export interface Look {
  /** The symbols of its tile and of whatever stands there, the topmost last. */
  readonly symbols: string;
  /** A colour for the floor behind them, and the character that stands for it without colour. */
  readonly tint?: readonly [Ink, string];
  /** An ink in place of the topmost piece's own. */
  readonly ink?: Ink;
  /** The steps that lead into it. */
  readonly arrivals?: readonly Step[];
}

/** A step that someone is about to take. */
export interface Step {
  readonly from: Position;
  readonly direction: Direction;
  readonly ink: Ink;
}

/** Whether cells so many rows high are drawn in pixels. */
export function isInPixels(canvas: Canvas, rows: number): boolean {
  return canvas.hasColour && canvas.unicode && rows > 1;
}

/** Draws one cell, `rows` high, with its top left at a point. `floor` is the colour of bare floor. */
export function drawCell(
  canvas: Canvas,
  x: number,
  y: number,
  rows: number,
  look: Look,
  floor: Ink,
): void {
  const symbols = [...look.symbols].filter((symbol) => spriteOf(symbol));
  const sprites = symbols.map((symbol) => spriteOf(symbol) as Sprite);
  if (look.ink && sprites.length > 0) sprites.push({ ...(sprites.pop() as Sprite), ink: look.ink });
  const [bg, symbol, top] = [look.tint?.[0] ?? floor, symbols.at(-1), sprites.at(-1)];
  const cell = { x, y, width: 2 * rows, height: rows };
  if (isInPixels(canvas, rows)) drawPixels(canvas, cell, sprites, look.arrivals ?? [], bg);
  else
    drawAscii(
      canvas,
      cell,
      top,
      symbol,
      { fg: top?.ink ?? 'faint', bg, bold: true },
      look.tint?.[1],
    );
  if (symbol && rows > 1 && POINTERS.includes(symbol))
    canvas.put(x + rows - 1, y + ((rows - (isInPixels(canvas, rows) ? 1 : 2)) >> 1), symbol, {
      fg: 'bright',
      bg: 'ground',
      bold: true,
    });
}

/** Each character is two pixels: the upper in its ink, and the lower behind it. */
function drawPixels(
  canvas: Canvas,
  { x, y, width, height }: Rect,
  sprites: readonly Sprite[],
  arrivals: readonly Step[],
  floor: Ink,
): void {
  const inkAt = (across: number, down: number): Ink => {
    for (const {
      direction: { rows, cols },
      ink,
    } of arrivals) {
      const [along, aside] = cols === 0 ? [down, across] : [across, down];
      const depth = (rows + cols > 0 ? along : width - 1 - along) - 1;
      if (depth >= 0 && depth + Math.abs(aside - (width - 1) / 2) < Math.max(2, width / 3))
        return ink;
    }
    for (const { large, small, ink } of sprites.toReversed()) {
      const [art, side] = width > 4 ? [large, 6] : [small, 4];
      const scaled = (pixel: number): number => Math.floor(((pixel + 0.5) * side) / width);
      const letter = art[scaled(down) * (side + 1) + scaled(across)];
      if (letter !== '.') return PIXEL_INKS[letter] ?? ink;
    }
    return floor;
  };
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const [fg, bg] = [inkAt(column, 2 * row), inkAt(column, 2 * row + 1)];
      canvas.put(x + column, y + row, fg === floor && bg === floor ? ' ' : '▀', { fg, bg });
    }
  }
}

/** The topmost piece's characters in the middle of the cell, and bare floor as a dot or as its tint's `mark`. */
function drawAscii(
  canvas: Canvas,
  cell: Rect,
  top: Sprite | undefined,
  symbol = FLOOR,
  style: Style,
  mark?: string,
): void {
  const isWall = top === SPRITES.wall;
  canvas.fill(cell, isWall ? { ...style, bg: 'panel' } : style, isWall ? '#' : (mark ?? ' '));
  if (isWall || (!top && mark)) return;
  const art = cell.height === 1 ? [symbol] : (top?.ascii ?? [' .']);
  const { x, y } = centred(cell, cell.height === 1 ? 2 : 4, Math.min(2, cell.height));
  art.forEach((text, row) =>
    canvas.text(x, y + row, text, { ...style, reverse: top === SPRITES.student }),
  );
}
