// All of a frame that is not text: grounds, blocks, the lines of boxes, and pictures at full quality.
import { shapesOf, type Shape } from '../../core/pictures/drawings.js';
import type { Raster } from '../../core/pictures/imageFile.js';
import { coloursOf, type Canvas, type PlacedPicture } from '../../ui/draw/Canvas.js';
import { mixed } from '../../ui/draw/colours.js';
import { cssOf } from './dom.js';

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
/** For each line, whether it reaches left, right, up and down. */
const LINES = new Map(
  Object.entries({
    '─': [1, 1, 0, 0],
    '│': [0, 0, 1, 1],
    '┌': [0, 1, 0, 1],
    '┐': [1, 0, 0, 1],
    '└': [0, 1, 1, 0],
    '┘': [1, 0, 1, 0],
  }),
);

/** Whether a character is drawn here. A font's own would leave seams between the cells. */
export function isGraphic(character: string): boolean {
  return BLOCKS.has(character) || LINES.has(character);
}

/** Paints a canvas element at the screen's own resolution. */
export class Backdrop {
  /** Two pixels for each cell. */
  private readonly small = document.createElement('canvas');
  private readonly images = new WeakMap<Raster, HTMLCanvasElement>();
  private readonly context: CanvasRenderingContext2D;

  constructor(private readonly surface: HTMLCanvasElement) {
    this.context = surface.getContext('2d', { alpha: false }) as CanvasRenderingContext2D;
  }

  /** `cell` is in CSS pixels. */
  draw(canvas: Canvas, cell: { width: number; height: number }): void {
    const { surface, context } = this;
    const { width, height, characters, attributes } = canvas;
    const [across, down] = [width * cell.width, height * cell.height].map((side) =>
      Math.max(1, Math.round(side * devicePixelRatio)),
    );
    if (surface.width !== across || surface.height !== down)
      Object.assign(surface, { width: across, height: down });
    const halves = new Int32Array(2 * width * height);
    characters.forEach((character, index) => {
      const [{ fg, bg }, [upper, lower] = [0, 0]] = [
        coloursOf(attributes[index]),
        BLOCKS.get(character),
      ];
      const at = index + width * Math.floor(index / width);
      halves[at] = upper === 1 ? fg : upper === 0 ? bg : mixed(bg, fg, upper);
      halves[at + width] = lower === upper ? halves[at] : lower === 1 ? fg : bg;
    });
    context.imageSmoothingEnabled = false;
    context.drawImage(
      paint(this.small, { width, height: 2 * height, colours: halves }),
      0,
      0,
      across,
      down,
    );
    const [xOf, yOf] = [
      (x: number) => Math.round((x * across) / width),
      (y: number) => Math.round((y * down) / height),
    ];
    const pen = Math.max(1, Math.round(devicePixelRatio));
    characters.forEach((character, index) => {
      const [left, right, up, low] = LINES.get(character) ?? [];
      if (left === undefined) return;
      const [x, y] = [index % width, Math.floor(index / width)];
      const [middle, centre] = [xOf(x + 0.5), yOf(y + 0.5)];
      const [from, top] = [left ? xOf(x) : middle, up ? yOf(y) : centre];
      context.fillStyle = cssOf(coloursOf(attributes[index]).fg);
      context.fillRect(from, centre, (right ? xOf(x + 1) : middle + pen) - from, pen);
      context.fillRect(middle, top, pen, (low ? yOf(y + 1) : centre + pen) - top);
    });
    for (const { rect, source } of canvas.pictures) {
      const [x, y] = [xOf(rect.x), yOf(rect.y)];
      this.drawPicture(source, x, y, xOf(rect.x + rect.width) - x, yOf(rect.y + rect.height) - y);
    }
  }

  /** An image, or a drawing from its shapes. */
  private drawPicture(
    source: PlacedPicture['source'],
    x: number,
    y: number,
    width: number,
    height: number,
  ): void {
    const { context, images } = this;
    context.save();
    if (typeof source === 'string') {
      context.setTransform(width / 100, 0, 0, height / 100, x, y);
      context.beginPath();
      context.rect(0, 0, 100, 100);
      context.clip();
      context.fillStyle = '#fff';
      context.fill();
      for (const shape of shapesOf(source)) this.drawShape(shape);
    } else {
      if (!images.has(source)) images.set(source, paint(document.createElement('canvas'), source));
      Object.assign(context, { imageSmoothingEnabled: true, imageSmoothingQuality: 'high' });
      context.drawImage(images.get(source) as HTMLCanvasElement, x, y, width, height);
    }
    context.restore();
  }

  /** One shape, and its mirror image if it has one. */
  private drawShape({ kind, colour, isMirrored, parts, lineWidth }: Shape): void {
    const { context } = this;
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
}

/** Gives a canvas element a picture's size and pixels, and returns it. */
function paint(surface: HTMLCanvasElement, { width, height, colours }: Raster): HTMLCanvasElement {
  const image = new ImageData(width, height);
  const view = new DataView(image.data.buffer);
  colours.forEach((colour, index) => view.setUint32(4 * index, (colour << 8) | 255));
  if (surface.width !== width || surface.height !== height)
    Object.assign(surface, { width, height });
  surface.getContext('2d')?.putImageData(image, 0, 0);
  return surface;
}
