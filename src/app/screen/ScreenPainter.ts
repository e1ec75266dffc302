// Drawing a game's screen of elements and captions.
import type { ScreenView, Speech } from '../../core/view.js';
import type { Canvas, Rect } from '../../ui/draw/Canvas.js';
import {
  CAPTION_ROWS,
  drawCaptions,
  drawElements,
  drawRound,
} from '../../ui/draw/elementScreen.js';
import type { PictureCache } from '../../ui/PictureCache.js';

/** Knows which captions are new. */
export class ScreenPainter {
  /** How many of the last captions came with the last input that brought any. */
  freshCaptions = CAPTION_ROWS;

  /** `onPick` gets the number of an element that is clicked. */
  constructor(
    private readonly captionOf: (line: Speech) => string,
    private readonly onPick?: (number: number) => void,
    private readonly images?: PictureCache,
  ) {}

  /** With no elements, the captions have all the room. */
  draw(canvas: Canvas, area: Rect, { elements, captions, round }: ScreenView): void {
    canvas.tell(() => [
      ...captions.slice(-this.freshCaptions).map(this.captionOf),
      elements.map(({ show, text }, index) => `${index + 1}: ${show} ${text}`).join(', '),
    ]);
    // The round's stars have a row of their own, unless the layout leaves one free.
    const top = round && elements.some(({ y }) => y < 5) ? 2 : 1;
    const rows = area.height - 1 - top;
    const stage = {
      ...area,
      y: top,
      height: elements.length > 0 ? Math.max(0, rows - CAPTION_ROWS) : 0,
    };
    drawElements(canvas, stage, elements, this.images, this.onPick);
    if (round) drawRound(canvas, { ...area, y: 1 }, round);
    drawCaptions(
      canvas,
      { ...area, y: top + stage.height, height: Math.max(1, rows - stage.height) },
      captions.map(this.captionOf),
      this.freshCaptions,
    );
  }
}
