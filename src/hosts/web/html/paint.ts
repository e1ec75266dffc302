// What a scene has drawn, on a canvas element: blocks as crisp pixels, and pictures at full quality.
import { shapesOf, type Shape } from '../../../core/pictures/drawings.js';
import type { Raster } from '../../../core/pictures/imageFile.js';
import { coloursOf, type Canvas, type Rect } from '../../../ui/draw/Canvas.js';
import { mixed } from '../../../ui/draw/colours.js';
import { cssOf } from '../dom.js';

/** For each block, the share of ink in its upper half and in its lower. */
const BLOCKS = new Map<string, [number, number]>(
  Object.entries({
    '▀': [1, 0],
    '▄': [0, 1],
    '█': [1, 1],
    '▓': [0.75, 0.75],
    '▒': [0.5, 0.5],
    '░': [0.25, 0.25],
  }),
);
/** Stands for a pixel that lets the page show through. */
const CLEAR = -1;
const images = new WeakMap<Raster, HTMLCanvasElement>();
let scratch: HTMLCanvasElement | undefined;

/** The least rectangle that holds all that is drawn on a canvas. `blank` is the attribute of a bare cell. */
export function drawnPartOf(
  { characters, attributes, width, height }: Canvas,
  blank: number,
): Rect {
  let [left, top, right, bottom] = [width - 1, height - 1, 0, 0];
  characters.forEach((character, index) => {
    if (character === ' ' && attributes[index] === blank) return;
    const [x, y] = [index % width, Math.floor(index / width)];
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x), Math.max(bottom, y)];
  });
  const [across, down] = [right - left + 1, bottom - top + 1];
  return { x: left, y: top, width: Math.max(1, across), height: Math.max(1, down) };
}

/** Shows a part of a canvas, with each of its pixels `scale` CSS pixels wide. */
export function paint(
  surface: HTMLCanvasElement,
  canvas: Canvas,
  part: Rect,
  { scale, blank }: { scale: number; blank: number },
): void {
  const { pixels, letters } = takeApart(canvas, part, blank);
  surface.style.width = `${pixels.width * scale}px`;
  surface.style.height = `${pixels.height * scale}px`;
  // The browser enlarges bare pixels for nothing, which a storm's thirty frames a second need.
  if (letters.length === 0 && canvas.pictures.length === 0) return void put(surface, pixels);
  const unit = scale * devicePixelRatio;
  [surface.width, surface.height] = [pixels.width * unit, pixels.height * unit].map(Math.ceil);
  const context = surface.getContext('2d') as CanvasRenderingContext2D;
  context.imageSmoothingEnabled = false;
  scratch ??= document.createElement('canvas');
  context.drawImage(put(scratch, pixels), 0, 0, surface.width, surface.height);
  context.font = `bold ${1.66 * unit}px ui-monospace, Menlo, Consolas, monospace`;
  context.textBaseline = 'middle';
  for (const { x, y, character, colour } of letters) {
    context.fillStyle = cssOf(colour);
    context.fillText(character, x * unit, (2 * y + 1.1) * unit);
  }
  for (const { rect, source } of canvas.pictures) {
    const [x, y] = [(rect.x - part.x) * unit, 2 * (rect.y - part.y) * unit];
    context.save();
    context.setTransform((rect.width * unit) / 100, 0, 0, (2 * rect.height * unit) / 100, x, y);
    drawPicture(context, source);
    context.restore();
  }
}

/** A part of a canvas as two pixels for each cell, and the characters that are no blocks. */
function takeApart(
  canvas: Canvas,
  { x: left, y: top, width, height }: Rect,
  blank: number,
): { pixels: Raster; letters: { x: number; y: number; character: string; colour: number }[] } {
  const colours = new Int32Array(2 * width * height);
  const letters = [];
  const ground = coloursOf(blank).bg;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const index = (top + y) * canvas.width + left + x;
      const character = canvas.characters[index];
      const { fg, bg } = coloursOf(canvas.attributes[index]);
      const block = BLOCKS.get(character);
      const upper = 2 * y * width + x;
      if (block) {
        colours[upper] = tinted(bg, fg, block[0]);
        colours[upper + width] = tinted(bg, fg, block[1]);
        continue;
      }
      colours[upper] = colours[upper + width] = bg === ground ? CLEAR : bg;
      if (character.trim()) letters.push({ x, y, character, colour: fg });
    }
  }
  return { pixels: { width, height: 2 * height, colours }, letters };
}

/** As `mixed`, but with no arithmetic for a solid block, which most cells are. */
function tinted(ground: number, ink: number, share: number): number {
  return share === 1 ? ink : share === 0 ? ground : mixed(ground, ink, share);
}

/** An image, or a drawing from its shapes, on a square of 100 by 100. */
function drawPicture(context: CanvasRenderingContext2D, source: Raster | string): void {
  if (typeof source === 'string') {
    context.beginPath();
    context.rect(0, 0, 100, 100);
    context.clip();
    context.fillStyle = '#fff';
    context.fill();
    for (const shape of shapesOf(source)) drawShape(context, shape);
  } else {
    if (!images.has(source)) images.set(source, put(document.createElement('canvas'), source));
    Object.assign(context, { imageSmoothingEnabled: true, imageSmoothingQuality: 'high' });
    context.drawImage(images.get(source) as HTMLCanvasElement, 0, 0, 100, 100);
  }
}

/** One shape, and its mirror image if it has one. */
function drawShape(
  context: CanvasRenderingContext2D,
  { kind, colour, isMirrored, parts, lineWidth }: Shape,
): void {
  const path = new Path2D();
  for (const [a, b, c, d] of parts) {
    if (kind === 'o') path.moveTo(a + c, b);
    if (kind === 'o') path.ellipse(a, b, c, d, 0, 0, 2 * Math.PI);
    else if (kind === 'r') path.rect(a, b, c - a, d - b);
    else path.lineTo(a, b);
  }
  const mirrored = new Path2D();
  mirrored.addPath(path, new DOMMatrix([-1, 0, 0, 1, 100, 0]));
  Object.assign(context, {
    fillStyle: cssOf(colour),
    strokeStyle: cssOf(colour),
    lineWidth,
    lineCap: 'round',
    lineJoin: 'round',
  });
  for (const each of isMirrored ? [path, mirrored] : [path])
    context[kind === 'l' ? 'stroke' : 'fill'](each as never);
}

/** Gives a canvas element a picture's size and pixels, and returns it. */
function put(surface: HTMLCanvasElement, { width, height, colours }: Raster): HTMLCanvasElement {
  const image = new ImageData(width, height);
  const view = new DataView(image.data.buffer);
  colours.forEach((colour, index) =>
    view.setUint32(4 * index, colour === CLEAR ? 0 : (colour << 8) | 255),
  );
  if (surface.width !== width || surface.height !== height)
    Object.assign(surface, { width, height });
  surface.getContext('2d')?.putImageData(image, 0, 0);
  return surface;
}
