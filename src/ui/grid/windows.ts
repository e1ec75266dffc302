// Choosing between tiles and characters for a window on a level.
import type { Position } from '../../core/geometry.js';
import type { Art } from '../art/Art.js';
import { centred, type Canvas, type Rect } from '../draw/Canvas.js';
import { CHARACTER_WIDTHS, CharacterView } from './CharacterView.js';
import { TILE_WIDTHS, TileView } from './TileView.js';
import { cellHeightOf, widestOf, type Piece, type Size, type Viewport } from './Viewport.js';

/** Whether a game with some art is to be in tiles on a canvas, wherever they fit. */
export function wantsTiles(
  { hasPixels, board }: Pick<Canvas, 'hasPixels' | 'board'>,
  { isOptional }: Art,
): boolean {
  return hasPixels && (board === 'usual' ? !isOptional : board === 'tiles');
}

/** The middle of an area, as far as whole cells of a level fill it. */
export function rectFor(area: Rect, cellWidth: number, level: Size): Rect {
  const cellHeight = cellHeightOf(cellWidth);
  const columns = Math.min(level.width, Math.floor(area.width / cellWidth));
  const rows = Math.min(level.height, Math.floor(area.height / cellHeight));
  return centred(area, columns * cellWidth, rows * cellHeight);
}

/** A window with all of a level in it, as large as an area allows. One that is too large for that scrolls, in characters. */
export function windowOn(
  canvas: Canvas,
  area: Rect,
  level: Size,
  art: Art,
  focus: Position = [0, 0],
  sight?: number,
): Viewport {
  const tileWidth = wantsTiles(canvas, art) ? widestOf(TILE_WIDTHS, area, level) : 0;
  const cellWidth = tileWidth || Math.max(2, widestOf(CHARACTER_WIDTHS, area, level));
  const framing = { rect: rectFor(area, cellWidth, level), cellWidth, level, focus, sight };
  return tileWidth ? new TileView(canvas, framing, art) : new CharacterView(canvas, framing);
}

/** One piece by itself, as large as an area allows, for a legend. */
export function drawPiece(canvas: Canvas, area: Rect, piece: Piece, art: Art): void {
  // It stands in the middle of a level, so that no wall shades it and no edge is drawn.
  const level = { height: 3, width: 3 };
  const { cellWidth, rect } = windowOn(canvas, area, { height: 1, width: 1 }, art);
  const framing = { rect, cellWidth, level, focus: [1, 1] as const };
  const floor = { symbol: ' ', role: 'floor', name: 'floor' } as const;
  const tileAt = (row: number, col: number): Piece => (row === 1 && col === 1 ? piece : floor);
  (wantsTiles(canvas, art) && cellWidth > 2
    ? new TileView(canvas, framing, art)
    : new CharacterView(canvas, framing)
  ).drawLevel({ ...level, tileAt });
}
