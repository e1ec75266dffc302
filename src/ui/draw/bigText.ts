// Text in letters several rows high.
import { graphemes, widthOf } from '../../core/text/width.js';
import { centred, type Canvas, type Rect, type Style } from './Canvas.js';
import { CAPITAL_HEIGHT, GLYPH_WIDTH, glyphOf, HEADROOM } from './glyphs.js';

/** By the upper half of a cell, plus twice its lower half. */
const HALVES = [' ', '▀', '▄', '█'];

/** The largest size at which text fits an area, or 0. A dot is so many columns by so many half rows. */
export function bigScale(canvas: Canvas, area: Rect, text: string): number {
  if (!graphemes(text).every(glyphOf)) return 0;
  const { across, down } = dotsOf(text);
  const scale = Math.max(0, Math.floor(Math.min(area.width / across, (2 * area.height) / down)));
  // ASCII has no half rows.
  return canvas.unicode ? scale : scale - (scale % 2);
}

/** Draws text in the middle of an area, by default as large as fits; at size 0, in plain letters. */
export function drawBigText(
  canvas: Canvas,
  area: Rect,
  text: string,
  style: Style,
  scale = bigScale(canvas, area, text),
): void {
  if (scale < 1 || text === '') {
    const spaced = graphemes(text).join(' ');
    canvas.centredText(area, centred(area, 1, 1).y, widthOf(spaced) <= area.width ? spaced : text, {
      ...style,
      bold: true,
    });
    return;
  }
  const glyphs = graphemes(text).map(glyphOf);
  const { across, down, top } = dotsOf(text);
  const isInk = (column: number, halfRow: number): number => {
    const dot = Math.floor(column / scale);
    const glyph = glyphs[Math.floor(dot / (GLYPH_WIDTH + 1))];
    return Number(glyph?.[top + Math.floor(halfRow / scale)]?.[dot % (GLYPH_WIDTH + 1)] === '#');
  };
  const { x, y, width, height } = centred(area, across * scale, Math.ceil((down * scale) / 2));
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const halves = isInk(column, 2 * row) + 2 * isInk(column, 2 * row + 1);
      if (halves > 0) canvas.put(x + column, y + row, HALVES[halves], style);
    }
  }
}

/** The size of some text in dots, and the first row of its glyphs that is drawn. */
function dotsOf(text: string): { across: number; down: number; top: number } {
  const letters = graphemes(text);
  const inked = [...new Set(letters)].flatMap(
    (letter) => glyphOf(letter)?.flatMap((row, index) => (row.includes('#') ? [index] : [])) ?? [],
  );
  const top = Math.min(HEADROOM, ...inked);
  return {
    across: letters.length * (GLYPH_WIDTH + 1) - 1,
    down: Math.max(HEADROOM + CAPITAL_HEIGHT - 1, ...inked) + 1 - top,
    top,
  };
}
