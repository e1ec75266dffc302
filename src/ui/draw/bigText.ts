// Text in letters several rows high.
import { centred, type Canvas, type Rect, type Style } from './Canvas.js';
import { CAPITAL_HEIGHT, GLYPH_WIDTH, GLYPHS } from './glyphs.js';

/** By the upper half of a cell, plus twice its lower half. */
const HALVES = [' ', '▀', '▄', '█'];

/** Draws text in the middle of an area, as large as fits; in plain letters if no big size does. */
export function drawBigText(canvas: Canvas, area: Rect, text: string, style: Style): void {
  const glyphs = [...text].map((letter) => GLYPHS.get(letter));
  const across = glyphs.length * (GLYPH_WIDTH + 1) - 1;
  const down = Math.max(CAPITAL_HEIGHT, ...glyphs.map((glyph) => glyph?.length ?? 0));
  // A dot is `scale` columns by `scale` half rows, which is about square. ASCII has no half rows.
  let scale = Math.floor(Math.min(area.width / across, (2 * area.height) / down));
  if (!canvas.unicode) scale -= scale % 2;
  if (scale < 1 || glyphs.includes(undefined)) {
    canvas.centredText(area, centred(area, 1, 1).y, text, { ...style, bold: true });
    return;
  }
  const isInk = (column: number, halfRow: number): number => {
    const dot = Math.floor(column / scale);
    const glyph = glyphs[Math.floor(dot / (GLYPH_WIDTH + 1))];
    return Number(glyph?.[Math.floor(halfRow / scale)]?.[dot % (GLYPH_WIDTH + 1)] === '#');
  };
  const { x, y, width, height } = centred(area, across * scale, Math.ceil((down * scale) / 2));
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const halves = isInk(column, 2 * row) + 2 * isInk(column, 2 * row + 1);
      if (halves > 0) canvas.put(x + column, y + row, HALVES[halves], style);
    }
  }
}
