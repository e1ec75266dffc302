// A whole level drawn small: the overview map, and the menu's previews.
import type { Position } from '../../core/geometry.js';
import type { GridView } from '../../core/view.js';
import { tileOf, TILES } from '../../maze/view/mazeView.js';
import { SYMBOLS } from '../../maze/rules.js';
import { CLASSIC_ART, type Art } from '../art/Art.js';
import { centred, type Canvas, type Rect } from '../draw/Canvas.js';
import { mixed } from '../draw/colours.js';
import { Pixels } from '../draw/Pixels.js';
import { CHARACTER_WIDTHS, CharacterView } from './CharacterView.js';
import { TILE_WIDTHS, TileView } from './TileView.js';
import { faceOf, styleOf, widestOf, type Picture, type Placed } from './Viewport.js';
import { rectFor, wantsTiles, windowOn } from './windows.js';

/** A block of cells is judged by at most this many a side, so the cost is the screen's. */
const SAMPLES = 3;
const SHADES = ['  ', '░░', '▒▒', '▓▓', '██'];
const PLAN = { unseen: 0x000000, floor: 0x303030, wall: 0x5f5f87 };
/** The pixels to a cell of a glimpse of a level that does not fit. */
const GLIMPSE_WIDTH = 4;

/** Draws a level in the middle of an area, enlarged or shrunk to fit, with its landmarks on top. */
export function drawOverview(
  canvas: Canvas,
  area: Rect,
  level: Picture,
  art: Art = CLASSIC_ART,
  landmarks: readonly Placed[] = [],
): void {
  if (area.width < 2 || area.height < 1) return;
  const isTiled = wantsTiles(canvas, art);
  const wholeWidth = widestOf(isTiled ? TILE_WIDTHS : CHARACTER_WIDTHS, area, level);
  if (isTiled && !wholeWidth) return drawPlan(canvas, area, level, landmarks);
  if (wholeWidth > 1) return windowOn(canvas, area, level, art).drawLevel(level);
  const cellWidth = wholeWidth || 2;
  const scale = Math.ceil(
    Math.max(level.height / area.height, level.width / Math.floor(area.width / cellWidth)),
  );
  const small = { height: Math.ceil(level.height / scale), width: Math.ceil(level.width / scale) };
  const rect = rectFor(area, cellWidth, small);
  const viewport = new CharacterView(canvas, { rect, cellWidth, level: small, focus: [0, 0] });
  if (wholeWidth) return viewport.drawLevel(level);

  viewport.eachCell((row, col) => {
    const share = wallShare(level, row * scale, col * scale, scale);
    if (share !== undefined)
      viewport.paint(row, col, SHADES[Math.round(share * (SHADES.length - 1))], {
        fg: 'wall',
        bg: 'panel',
      });
  });
  for (const { at, tile } of landmarks)
    viewport.paint(
      Math.floor(at[0] / scale),
      Math.floor(at[1] / scale),
      faceOf(tile),
      styleOf(tile),
    );
}

/** The level of a game in play. */
export function drawLevelOverview(canvas: Canvas, area: Rect, view: GridView, art?: Art): void {
  drawOverview(canvas, area, view.grid, art, landmarksOf(view));
}

/** All that a plan shows of a game. The student comes last, so that nothing hides them. */
export function landmarksOf({ grid, student }: GridView): Placed[] {
  return [...grid.landmarks(), { at: student, tile: grid.tileAt(...student) }];
}

/** As much of a game's level as fits round the student, never shrunk. */
export function drawSurroundings(
  canvas: Canvas,
  area: Rect,
  { grid, student, sight }: { grid: Picture } & Pick<GridView, 'student' | 'sight'>,
  art: Art,
): void {
  const cellWidth = widestOf(TILE_WIDTHS, area, grid) || GLIMPSE_WIDTH;
  const framing = {
    rect: rectFor(area, cellWidth, grid),
    cellWidth,
    level: grid,
    focus: student,
    sight,
  };
  (wantsTiles(canvas, art)
    ? new TileView(canvas, framing, art)
    : windowOn(canvas, area, grid, art, student, sight)
  ).drawLevel(grid);
}

/** A level too large for tiles, in plain colours: a few pixels to a cell, or a few cells to a pixel. */
export function drawPlan(
  canvas: Canvas,
  area: Rect,
  level: Picture,
  landmarks: readonly Placed[],
): void {
  const fit = Math.min(area.width / level.width, (2 * area.height) / level.height);
  const [zoom, scale] = [Math.max(1, Math.floor(fit)), Math.ceil(1 / fit)];
  const [columns, rows] = [level.width, level.height].map((side) => Math.ceil(side / scale));
  const rect = centred(area, columns * zoom, Math.ceil((rows * zoom) / 2));
  const pixels = new Pixels(rect.width, 2 * rect.height);
  const paint = ([row, col]: Position, colour: number, side = zoom): void =>
    pixels.fill(Math.floor(col / scale) * zoom, Math.floor(row / scale) * zoom, side, side, colour);
  pixels.colours.fill(PLAN.unseen);
  for (let row = 0; row < level.height; row += scale) {
    for (let col = 0; col < level.width; col += scale) {
      const share = wallShare(level, row, col, scale);
      const isDoor = scale === 1 && level.tileAt(row, col).role === 'door';
      if (share !== undefined)
        paint([row, col], isDoor ? canvas.colourOf('door') : mixed(PLAN.floor, PLAN.wall, share));
    }
  }
  for (const { at, tile } of landmarks) paint(at, canvas.colourOf(tile.role), scale > 1 ? 2 : zoom);
  pixels.drawOn(canvas, rect.x, rect.y);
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
