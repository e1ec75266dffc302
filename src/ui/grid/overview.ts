// A whole level drawn small: the overview map, and the menu's previews.
import type { GridView, Landmark } from '../../core/view.js';
import { tileOf, TILES } from '../../maze/view/mazeView.js';
import { SYMBOLS } from '../../maze/rules.js';
import { centred, type Canvas, type Rect } from '../draw/Canvas.js';
import { cellHeightOf, faceOf, styleOf, Viewport, widestCells, type Picture } from './Viewport.js';

/** A block of cells is judged by at most this many a side, so the cost is the screen's. */
const SAMPLES = 3;
const SHADES = ['  ', '░░', '▒▒', '▓▓', '██'];

/** Draws a level in the middle of an area, enlarged or shrunk to fit, with its landmarks on top. */
export function drawOverview(
  canvas: Canvas,
  area: Rect,
  level: Picture,
  landmarks: readonly Landmark[] = [],
): void {
  if (area.width < 2 || area.height < 1) return;
  const wholeWidth = widestCells(area, level);
  const cellWidth = wholeWidth || 2;
  const scale = Math.ceil(
    Math.max(level.height / area.height, level.width / Math.floor(area.width / cellWidth)),
  );
  const small = { height: Math.ceil(level.height / scale), width: Math.ceil(level.width / scale) };
  const rect = centred(area, small.width * cellWidth, small.height * cellHeightOf(cellWidth));
  const viewport = new Viewport(canvas, rect, cellWidth, small, [0, 0]);
  if (wholeWidth) return viewport.drawLevel(level);

  for (let row = 0; row < small.height; row++) {
    for (let col = 0; col < small.width; col++) {
      const share = wallShare(level, row * scale, col * scale, scale);
      if (share !== undefined)
        viewport.paint(row, col, SHADES[Math.round(share * (SHADES.length - 1))], {
          fg: 'wall',
          bg: 'panel',
        });
    }
  }
  for (const { at, tile } of landmarks)
    viewport.paint(
      Math.floor(at[0] / scale),
      Math.floor(at[1] / scale),
      faceOf(tile),
      styleOf(tile),
    );
}

/** The level of a game in play. The student is drawn last, so that nothing hides them. */
export function drawLevelOverview(canvas: Canvas, area: Rect, { grid, student }: GridView): void {
  drawOverview(canvas, area, grid, [
    ...grid.landmarks(),
    { at: student, tile: grid.tileAt(...student) },
  ]);
}

/** As much of a game's level as fits round the student, never shrunk. */
export function drawSurroundings(
  canvas: Canvas,
  area: Rect,
  { grid, student, sight }: GridView,
): void {
  const cellWidth = Math.max(2, widestCells(area, grid));
  const columns = Math.min(grid.width, Math.floor(area.width / cellWidth));
  const rect = centred(area, columns * cellWidth, grid.height * cellHeightOf(cellWidth));
  new Viewport(canvas, rect, cellWidth, grid, student, sight !== undefined).drawLevel(grid);
}

/** The share of wall in a square block of cells, unless none of it has been seen. */
function wallShare(level: Picture, top: number, left: number, size: number): number | undefined {
  const stride = Math.ceil(size / SAMPLES);
  let walls = 0;
  let cells = 0;
  for (let row = top; row < Math.min(top + size, level.height); row += stride) {
    for (let col = left; col < Math.min(left + size, level.width); col += stride) {
      const { role } = level.tileAt(row, col);
      if (role !== 'unseen') cells++;
      if (role === 'wall' || role === 'hazard') walls++;
    }
  }
  return cells > 0 ? walls / cells : undefined;
}

/** A level of a maze file as a picture, with the student at the start. */
export function pictureOf(rows: readonly string[]): Picture {
  return {
    height: rows.length,
    width: rows[0].length,
    tileAt: (row, col) =>
      rows[row][col] === SYMBOLS.start ? TILES.student : tileOf(rows[row][col]),
  };
}
