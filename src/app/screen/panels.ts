// The HUD and the legend.
import { stepsApart } from '../../core/geometry.js';
import { wrapped } from '../../core/text/width.js';
import { describeFigure } from '../../core/text/wording.js';
import type { GridView, HudField, Tile } from '../../core/view.js';
import type { Canvas, Rect, Style } from '../../ui/draw/Canvas.js';
import { drawGauge } from '../../ui/draw/frame.js';
import { faceOf, styleOf, type Viewport } from '../../ui/grid/Viewport.js';

/** For the goal and a short legend. */
const ROWS_AFTER_FIGURES = 10;

/** One row of the legend. */
export interface LegendRow {
  readonly face: string;
  readonly style: Style;
  readonly name: string;
}

/** A tile as the legend shows it. */
export function legendRow(tile: Tile): LegendRow {
  return { face: faceOf(tile), style: styleOf(tile), name: tile.name };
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
  y++;
  for (const line of wrapped(goal, area.width - 1).slice(0, Math.max(0, bottom - y)))
    canvas.text(area.x, y++, line, { fg: 'accent' });
  for (const line of pointers.slice(0, Math.max(0, bottom - y)))
    canvas.text(area.x, y++, line, { fg: 'bright' }, area.width);
  return { ...area, y, height: bottom - y };
}

/** Draws the keys, two to a row, at the foot of an area, and above them as many tiles as fit. */
export function drawLegend(
  canvas: Canvas,
  area: Rect,
  tiles: readonly LegendRow[],
  keys: readonly LegendRow[],
): void {
  const draw = ({ face, style, name }: LegendRow, x: number, y: number, indent: number): void => {
    canvas.text(x, y, face, style);
    canvas.text(x + indent, y, name, { fg: 'soft' }, area.x + area.width - x - indent);
  };
  const keyRows = Math.ceil(keys.length / 2);
  const foot = area.y + area.height - keyRows;
  tiles
    .slice(0, Math.max(0, foot - area.y - 1))
    .forEach((tile, index) => draw(tile, area.x, area.y + 1 + index, 3));
  if (foot < area.y) return;
  keys.forEach((key, index) =>
    draw(
      key,
      area.x + (index % 2) * ((area.width + 1) >> 1),
      foot + (index >> 1),
      key.face.length + 1,
    ),
  );
}

/** A prize is shown against the number needed, which scripts' status line leaves out. */
function figureOf(field: HudField): string {
  return describeFigure(field.gauge?.role === 'prize' ? { ...field, of: field.gauge.full } : field);
}
