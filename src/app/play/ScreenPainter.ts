// Drawing a game's screen of elements and captions.
import type { ScreenView, Speech } from '../../core/view.js';
import type { Canvas, Rect } from '../../ui/draw/Canvas.js';
import { CAPTION_ROWS, drawCaptions, drawElements } from '../../ui/draw/elementScreen.js';

/** Knows which captions are new. */
export class ScreenPainter {
  /** How many of the last captions came with the last input that brought any. */
  freshCaptions = CAPTION_ROWS;

  /** `onPick` gets the number of an element that is clicked. */
  constructor(
    private readonly captionOf: (line: Speech) => string,
    private readonly onPick?: (number: number) => void,
  ) {}

  /** With no elements, the captions have all the room. */
  draw(canvas: Canvas, area: Rect, { elements, captions }: ScreenView): void {
    const rows = area.height - 2;
    const stage = {
      ...area,
      y: 1,
      height: elements.length > 0 ? Math.max(0, rows - CAPTION_ROWS) : 0,
    };
    drawElements(canvas, stage, elements, this.onPick);
    drawCaptions(
      canvas,
      { ...area, y: 1 + stage.height, height: Math.max(1, rows - stage.height) },
      captions.map(this.captionOf),
      this.freshCaptions,
    );
  }
}
