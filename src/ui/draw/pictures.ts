// Drawing a word's picture to fit its place: an image, a bundled drawing, or one in ASCII.
import type { Raster } from '../../core/pictures/imageFile.js';
import { drawingAt, fitted, resampled } from '../../core/pictures/rasters.js';
import { clean } from '../../core/text/clean.js';
import { graphemes, widthOf } from '../../core/text/width.js';
import type { Pictured } from '../../core/view.js';
import { centred, type Canvas, type Illustration, type Rect } from './Canvas.js';
import { numberOf } from './colours.js';
import type { Ink } from './palette.js';
import type { PictureCache } from '../PictureCache.js';

/** From paper to the darkest ink, for a screen with no pixels. */
const SHADES = ' .:+*#@';
const MOST_KEPT = 200;
/** An image is known by the end of its name, as that may be the whole file. */
const MOST_NAMED = 100;

/** Pictures at the sizes at which they were last drawn. */
const sized = new Map<string, { source: Raster | string; raster: Raster }>();

/** Draws the best picture that the screen can show, whole. Returns false if there is none, nor one on its way. */
export function drawPicture(
  canvas: Canvas,
  area: Rect,
  { image, drawing, picture }: Pictured,
  ink: Ink,
  images?: PictureCache,
): boolean {
  const photo = image ? (images ? images.get(image) : null) : null;
  if (photo === undefined || area.width < 1 || area.height < 1) return true;
  const source = photo ?? drawing;
  if (picture && !(source && canvas.hasPixels)) drawAscii(canvas, area, picture, ink);
  else if (source)
    canvas.pictures.push({
      source,
      rect: drawRaster(
        canvas,
        area,
        sizedFor(area, source, (photo && image?.slice(-MOST_NAMED)) || ''),
      ),
    });
  return Boolean(picture ?? source);
}

/** What draws a word's picture, if it has one or one is on its way. */
export function illustrationOf(word: Pictured, images?: PictureCache): Illustration | undefined {
  const hasImage = word.image !== undefined && images?.get(word.image) !== null;
  if (!hasImage && !word.drawing && !word.picture) return undefined;
  return (canvas, area) => drawPicture(canvas, area, word, 'prize', images);
}

/** An image or a drawing, as large as an area has room for. */
function sizedFor({ width, height }: Rect, source: Raster | string, name: string): Raster {
  const key = `${width} ${height} ${typeof source === 'string' ? source : name}`;
  const known = sized.get(key);
  if (known?.source === source) return known.raster;
  const raster =
    typeof source === 'string'
      ? drawingAt(source, Math.max(1, Math.min(width - (width % 2), 2 * height)))
      : resampled(
          source,
          (x, y) => source.colours[y * source.width + x],
          fitted(source, width, 2 * height),
        );
  if (sized.size >= MOST_KEPT) sized.clear();
  sized.set(key, { source, raster });
  return raster;
}

/** Two pixels to a character, in half blocks or else in shades of ASCII. Returns where it went. */
function drawRaster(canvas: Canvas, area: Rect, { width, height, colours }: Raster): Rect {
  const rect = centred(area, width, Math.ceil(height / 2));
  const { x, y } = rect;
  for (let row = 0; row < height; row += 2) {
    for (let col = 0; col < width; col++) {
      const upper = colours[row * width + col];
      const lower = colours[(row + 1) * width + col] ?? upper;
      const light =
        (0.3 * (upper >> 16) + 0.59 * ((upper >> 8) & 255) + 0.11 * (upper & 255)) / 256;
      if (canvas.hasPixels)
        canvas.putPixels(x + col, y + row / 2, numberOf(upper), numberOf(lower));
      else canvas.put(x + col, y + row / 2, SHADES[Math.round((1 - light) * (SHADES.length - 1))]);
    }
  }
  return rect;
}

/** ASCII art in the middle of an area. One that is too large loses rows and columns evenly, and keeps its edges. */
function drawAscii(canvas: Canvas, area: Rect, picture: string, ink: Ink): void {
  const rows = picture
    .trimEnd()
    .split('\n')
    .map((row) => graphemes(clean(row.replaceAll('\t', '    '))));
  const widest = rows.reduce((most, row) => Math.max(most, widthOf(row.join(''))), 1);
  const { x, y, width, height } = centred(area, widest, rows.length);
  const spread = (count: number, among: number): number[] =>
    Array.from({ length: count }, (_, index) =>
      Math.round((index * (among - 1)) / Math.max(1, count - 1)),
    );
  spread(height, rows.length).forEach((row, line) => {
    const kept =
      width < widest ? spread(width, widest).map((col) => rows[row][col] ?? ' ') : rows[row];
    canvas.text(x, y + line, kept.join('').trimEnd(), { fg: ink, bold: true }, width);
  });
}
