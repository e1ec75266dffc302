// Drawing a game's screen of elements and captions.
import type { ScreenView, ShownElement, Speech } from '../../core/view.js';
import type { Canvas, Rect } from '../../ui/draw/Canvas.js';
import {
  CAPTION_ROWS,
  drawCaptions,
  drawElements,
  drawRound,
} from '../../ui/draw/elementScreen.js';
import { illustrationOf } from '../../ui/draw/pictures.js';
import type { Part, StagePart } from '../../ui/Form.js';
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

  /** The same for a page, with only the newest captions. */
  parts({ elements, captions, round }: ScreenView): Part[] {
    const { onPick, images } = this;
    const things = elements.map((element, index) => {
      const { x, y, width, height, text: label, isQuestion, isMatched } = element;
      const run = onPick && !isQuestion && !isMatched ? () => onPick(index + 1) : undefined;
      const picture = illustrationOf(element, images);
      return { x, y, width, height, label, picture, state: stateOf(element), run };
    });
    const paragraphs = captions.slice(-this.freshCaptions).map(this.captionOf);
    return [
      { kind: 'stage', things, round },
      { kind: 'text', paragraphs, purpose: 'news' },
    ];
  }

  /** With no elements, the captions have all the room. */
  draw(canvas: Canvas, area: Rect, { elements, captions, round }: ScreenView): void {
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

/** What sets an element apart from the others, if anything does. */
function stateOf(element: ShownElement): StagePart['things'][number]['state'] {
  if (element.isHidden) return 'hidden';
  if (element.isMatched) return 'matched';
  if (element.isMarked) return 'marked';
  return element.isPicked ? 'picked' : element.isQuestion ? 'question' : undefined;
}
