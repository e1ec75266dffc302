// The furniture of every screen: boxes, the title bar and progress bars.
import { clamp } from '../../core/geometry.js';
import { clean } from '../../core/text/clean.js';
import { widthOf } from '../../core/text/width.js';
import type { Canvas, Rect, Style } from './Canvas.js';
import type { Ink } from './palette.js';

/** Draws a box with its title in the top edge. Returns the room inside its margins. */
export function drawBox(canvas: Canvas, rect: Rect, title = '', ink: Ink = 'accent'): Rect {
  const { x, y, width, height } = rect;
  const edge: Style = { fg: ink, bg: 'panel' };
  canvas.fill(rect, edge, '─');
  canvas.fill({ x, y: y + 1, width, height: height - 2 }, edge, '│');
  canvas.fill({ x: x + 1, y: y + 1, width: width - 2, height: height - 2 }, edge);
  canvas.put(x, y, '┌', edge);
  canvas.put(x + width - 1, y, '┐', edge);
  canvas.put(x, y + height - 1, '└', edge);
  canvas.put(x + width - 1, y + height - 1, '┘', edge);
  if (title) canvas.text(x + 2, y, ` ${title} `, { ...edge, bold: true }, width - 4);
  return { x: x + 2, y: y + 1, width: Math.max(0, width - 4), height: Math.max(0, height - 2) };
}

/** The top row: a heading on the left and, with at most half the room, a remark on the right. */
export function drawTitleBar(canvas: Canvas, heading: string, remark = ''): void {
  canvas.fill({ x: 0, y: 0, width: canvas.width, height: 1 }, { bg: 'bar' });
  const room = Math.min(widthOf(clean(remark)), canvas.width >> 1);
  canvas.text(canvas.width - room - 1, 0, remark, { fg: 'text' }, room);
  canvas.text(1, 0, heading, { fg: 'bright', bold: true }, canvas.width - room - 3);
}

/** A bar filled to `share`. Anything above 0 shows, and full and empty differ without colour. */
export function drawGauge(
  canvas: Canvas,
  x: number,
  y: number,
  width: number,
  share: number,
  ink: Ink,
): void {
  const filled = Math.ceil(clamp(share, 0, 1) * width - 1e-9);
  for (let column = 0; column < width; column++) {
    canvas.put(x + column, y, column < filled ? '█' : '░', { fg: column < filled ? ink : 'faint' });
  }
}
