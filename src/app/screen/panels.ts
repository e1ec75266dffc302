// The HUD and the legend.
import { stepsApart } from '../../core/geometry.js';
import { wrapped } from '../../core/text/width.js';
import { describeFigure } from '../../core/text/wording.js';
import type { GridView, HudField, Tile } from '../../core/view.js';
import type { Art } from '../../ui/art/Art.js';
import type { Canvas, Illustration, Rect, Style } from '../../ui/draw/Canvas.js';
import { drawGauge } from '../../ui/draw/frame.js';
import { faceOf, styleOf, type Viewport } from '../../ui/grid/Viewport.js';
import { drawPiece } from '../../ui/grid/windows.js';
import { nameOf, type Command } from '../../ui/widgets/commands.js';

const GOAL_ROWS = 4;
/** For the goal and a short legend. */
const ROWS_AFTER_FIGURES = 10;

/** One entry of the legend. */
export interface LegendRow {
  readonly name: string;
  readonly rows: number;
  /** It is twice as wide as it has rows, and goes at an area's top left. */
  readonly picture: Illustration;
}

/** An entry whose picture is two characters. */
export function faceRow(name: string, face: string, style: Style): LegendRow {
  return { name, rows: 1, picture: (canvas, { x, y }) => canvas.text(x, y, face, style) };
}

/** A tile as the legend shows it: in characters, or given some art as a picture of so many rows, with the symbol that the help knows it by. */
export function legendRow(tile: Tile, art?: Art, rows = 2): LegendRow {
  return art
    ? {
        name: `${tile.name} (${tile.symbol})`,
        rows,
        picture: (canvas, area) =>
          drawPiece(canvas, { ...area, width: 2 * rows, height: rows }, tile, art),
      }
    : faceRow(tile.name, faceOf(tile), styleOf(tile));
}

/** The kinds of thing that a window has drawn, the nearest first. */
export function tilesInView({ student }: GridView, { things }: Viewport): Tile[] {
  const nearestFirst = things
    .filter(({ tile }) => tile.role !== 'student')
    .sort((a, b) => stepsApart(a.at, student) - stepsApart(b.at, student));
  return [...new Map(nearestFirst.map(({ tile }) => [tile.name, tile])).values()];
}

/** The figures on one line, for a screen with no room for a panel. */
export function hudLine({ hud }: GridView): string {
  return hud.map((field) => `${field.label} ${figureOf(field)}`).join('  ');
}

/** Draws the figures, the goal and the pointers, with as much space between them as there is room for. Returns the rest of the area. */
export function drawHud(
  canvas: Canvas,
  area: Rect,
  { hud, goal }: GridView,
  pointers: readonly string[],
): Rect {
  const bottom = area.y + area.height;
  const gauges = hud.filter(({ gauge }) => gauge).length;
  const isRoomy = area.height >= hud.length + 2 * gauges + ROWS_AFTER_FIGURES;
  let y = area.y + Number(isRoomy);
  for (const field of hud) {
    if (y >= bottom) break;
    if (isRoomy && field.gauge) y++;
    const figure = figureOf(field);
    canvas.text(area.x, y, field.label, { fg: 'soft' });
    canvas.text(area.x + area.width - 1 - figure.length, y++, figure, { fg: 'bright', bold: true });
    if (field.gauge && y < bottom)
      drawGauge(
        canvas,
        area.x,
        y++,
        area.width - 1,
        Number(field.value) / field.gauge.full,
        field.gauge.role,
      );
  }
  if (bottom - y > GOAL_ROWS) y++;
  for (const line of wrapped(goal, area.width - 1).slice(0, Math.max(0, bottom - y)))
    canvas.text(area.x, y++, line, { fg: 'accent' });
  for (const line of pointers.slice(0, Math.max(0, bottom - y)))
    canvas.text(area.x, y++, line, { fg: 'bright' }, area.width);
  return { ...area, y, height: bottom - y };
}

/** Draws some keys, two to a row, at the foot of an area. Returns the rest of it. */
export function drawKeys(canvas: Canvas, area: Rect, keys: readonly Command[]): Rect {
  const height = area.height - Math.ceil(keys.length / 2);
  const half = (area.width + 1) >> 1;
  (height < 0 ? [] : keys).forEach((key, index) => {
    const [x, y] = [area.x + (index % 2) * half, area.y + height + (index >> 1)];
    const end = canvas.text(x, y, nameOf(key), { fg: 'accent', bold: true }) + 1;
    canvas.text(end, y, key.label ?? '', { fg: 'soft' }, area.x + area.width - end);
  });
  return { ...area, height };
}

/** Draws as many entries as fit, with a space under each picture. */
export function drawLegend(canvas: Canvas, area: Rect, entries: readonly LegendRow[]): void {
  let y = area.y + 1;
  for (const { name, rows, picture } of entries) {
    if (y + rows > area.y + area.height) return;
    const indent = 2 * rows + 1;
    picture(canvas, { ...area, y });
    const lines = rows > 1 ? wrapped(name, area.width - indent).slice(0, rows) : [name];
    lines.forEach((line, row) =>
      canvas.text(
        area.x + indent,
        y + ((rows - lines.length + 1) >> 1) + row,
        line,
        { fg: 'soft' },
        area.width - indent,
      ),
    );
    y += rows + Number(rows > 1);
  }
}

/** A prize is shown against the number needed, which scripts' status line leaves out. */
function figureOf(field: HudField): string {
  return describeFigure(field.gauge?.role === 'prize' ? { ...field, of: field.gauge.full } : field);
}
