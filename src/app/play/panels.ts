// The HUD and the legend.
import { wrapped } from '../../core/text/width.js';
import { describeFigure } from '../../core/text/wording.js';
import type { GridView, HudField, Tile } from '../../core/view.js';
import type { Canvas, Rect, Style } from '../../ui/draw/Canvas.js';
import { drawGauge } from '../../ui/draw/frame.js';
import { faceOf, styleOf } from '../../ui/grid/Viewport.js';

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

/** The figures on one line, for a screen with no room for a panel. */
export function hudLine({ hud }: GridView): string {
  return hud.map((field) => `${field.label} ${figureOf(field)}`).join('  ');
}

/** Draws the figures, the goal and the pointers, with space between them if `isRoomy`. Returns the rest of the area. */
export function drawHud(
  canvas: Canvas,
  area: Rect,
  { hud, goal }: GridView,
  pointers: readonly string[],
  isRoomy: boolean,
): Rect {
  const bottom = area.y + area.height;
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
  y += Number(isRoomy);
  for (const line of wrapped(goal, area.width).slice(0, Math.max(0, bottom - y)))
    canvas.text(area.x, y++, line, { fg: 'accent' });
  for (const line of pointers.slice(0, Math.max(0, bottom - y)))
    canvas.text(area.x, y++, line, { fg: 'bright' }, area.width);
  return { ...area, y, height: bottom - y };
}

/** Draws as many rows as fit, after an empty one where there is room for that. */
export function drawLegend(canvas: Canvas, area: Rect, rows: readonly LegendRow[]): void {
  const top = area.y + Number(rows.length < area.height);
  rows.slice(0, Math.max(0, area.height)).forEach(({ face, style, name }, index) => {
    canvas.text(area.x, top + index, face, style);
    canvas.text(area.x + 3, top + index, name, { fg: 'soft' }, area.width - 3);
  });
}

/** A prize is shown against the number needed, which scripts' status line leaves out. */
function figureOf(field: HudField): string {
  return describeFigure(field.gauge?.role === 'prize' ? { ...field, of: field.gauge.full } : field);
}
