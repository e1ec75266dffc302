// Text in letters several rows high.
import { graphemes, widthOf } from '../../core/text/width.js';
import { centred, type Canvas, type Rect, type Style } from './Canvas.js';
import { CAPITAL_HEIGHT, GLYPH_WIDTH, GLYPHS } from './glyphs.js';

/** By the upper half of a cell, plus twice its lower half. */
const HALVES = [' ', '▀', '▄', '█'];

/** The largest size at which text fits an area, or 0. A dot is so many columns by so many half rows. */
export function bigScale(canvas: Canvas, area: Rect, text: string): number {
  if ([...text].some((letter) => !GLYPHS.has(letter))) return 0;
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
  const glyphs = [...text].map((letter) => GLYPHS.get(letter));
  const { across, down } = dotsOf(text);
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

/** The size of some text in dots. */
function dotsOf(text: string): { across: number; down: number } {
  const rows = [...new Set(text)].map(
    (letter) => (GLYPHS.get(letter)?.findLastIndex((row) => row.includes('#')) ?? 0) + 1,
  );
  return { across: text.length * (GLYPH_WIDTH + 1) - 1, down: Math.max(CAPITAL_HEIGHT, ...rows) };
}
