// A page drawn as a box: its moving picture, and under that its words.
import { wrapped } from '../../../core/text/width.js';
import { centred, type Canvas, type Illustration, type Rect } from '../../../ui/draw/Canvas.js';
import { drawBox } from '../../../ui/draw/frame.js';
import type { Page } from './manual/pages.js';
import { VIGNETTE, DemoStorm } from './manual/DemoStorm.js';

/** The rows of the picture on a card of this width. */
export function pictureRowsFor(width: number): number {
  return Math.floor(((width - 2) * VIGNETTE.height) / VIGNETTE.width / 2);
}

/** Its picture starts to play when it is first drawn. */
export class ManualCard {
  private vignette: DemoStorm | undefined;

  constructor(readonly page: Page) {}

  /** Its words, wrapped for a card of this width. */
  linesFor(width: number): string[] {
    return wrapped(this.page.text, Math.max(1, width - 4));
  }

  /** Its picture alone. */
  picture(isAnimated: boolean): Illustration {
    return (canvas, area) => {
      const rect = centred(area, area.width, pictureRowsFor(area.width + 2));
      (this.vignette ??= new DemoStorm(this.page.sketch)).draw(canvas, rect, isAnimated);
    };
  }

  /** The rectangle may lie partly off the canvas. Words that do not fit under the picture are left out. */
  draw(canvas: Canvas, rect: Rect, title: string, isAnimated: boolean): void {
    const inner = drawBox(canvas, rect, title);
    const height = Math.min(inner.height, pictureRowsFor(rect.width));
    this.vignette ??= new DemoStorm(this.page.sketch);
    this.vignette.draw(
      canvas,
      { x: rect.x + 1, y: inner.y, width: rect.width - 2, height },
      isAnimated,
    );
    // At the screen's edge the words run off with their card, and end in no dots.
    const room = Math.max(0, canvas.width - inner.x);
    this.linesFor(rect.width)
      .slice(0, inner.height - height)
      .forEach((line, row) => canvas.text(inner.x, inner.y + height + row, line.slice(0, room)));
  }
}
