// Drawing a scenario's screen: a few large things, and the captions.
import { clean } from '../../core/text/clean.js';
import { wrapped } from '../../core/text/width.js';
import type { ShownElement } from '../../core/view.js';
import { bigScale, drawBigText } from './bigText.js';
import { centred, type Canvas, type Rect } from './Canvas.js';
import { drawBox } from './frame.js';
import type { Ink } from './palette.js';
import { drawPicture } from './pictures.js';
import type { PictureCache } from '../PictureCache.js';

const INKS: readonly Ink[] = ['prize', 'exit', 'instructor', 'warning', 'accent'];
export const CAPTION_ROWS = 3;

/** The part of an area that a box in percent covers. */
export function rectOf(area: Rect, box: Rect): Rect {
  const x = Math.round((box.x * area.width) / 100);
  const y = Math.round((box.y * area.height) / 100);
  const width = Math.round(((box.x + box.width) * area.width) / 100) - x;
  const height = Math.round(((box.y + box.height) * area.height) / 100) - y;
  return { x: area.x + x, y: area.y + y, width: Math.max(1, width), height: Math.max(1, height) };
}

/** Draws each element as a card, with a number unless it cannot be picked. `onPick` gets the number of one that is clicked. */
export function drawElements(
  canvas: Canvas,
  area: Rect,
  elements: readonly ShownElement[],
  images?: PictureCache,
  onPick?: (number: number) => void,
): void {
  const insideOf = (element: ShownElement): Rect => {
    const { x, y, width, height } = rectOf(area, element);
    const within = (margin: number): Rect => ({
      x: x + margin,
      y: y + 1,
      width: width - 2 * margin,
      height: height - 2,
    });
    // A wide card keeps its letters clear of its edges, unless that would cost it the big letters.
    const clear = within(1 + (width >> 4));
    return element.show !== 'picture' && bigScale(canvas, clear, element.text) > 0
      ? clear
      : within(1);
  };
  elements.forEach((element, index) => {
    const { isHidden, isMarked, isQuestion, isPicked, isMatched } = element;
    if (isHidden) return;
    const [rect, inside, number] = [rectOf(area, element), insideOf(element), String(index + 1)];
    const edge =
      isMarked || isMatched ? 'calm' : isPicked ? 'prize' : isQuestion ? 'accent' : 'soft';
    const ink = isMarked || isMatched ? 'calm' : INKS[index % INKS.length];
    drawBox(
      canvas,
      rect,
      isMatched ? element.text : isQuestion ? '?' : isMarked ? `>> ${number} <<` : number,
      edge,
    );
    if (isMarked || isPicked) {
      for (const x of [rect.x, rect.x + rect.width - 1])
        canvas.fill({ ...inside, x, width: 1 }, { fg: edge }, '█');
    }
    // One size for a kind, so that size gives nothing away.
    const peers = elements.filter(
      ({ show, text, isQuestion: asks }) =>
        show === element.show && asks === isQuestion && text !== '',
    );
    const scale = Math.min(...peers.map((peer) => bigScale(canvas, insideOf(peer), peer.text)));
    drawContent(canvas, inside, element, ink, images, scale);
    if (onPick && !isQuestion && !isMatched) canvas.onClick(rect, () => onPick(index + 1));
  });
}

/** An element's picture, or else its text, by default as large as fits. */
export function drawContent(
  canvas: Canvas,
  area: Rect,
  element: ShownElement,
  ink: Ink,
  images?: PictureCache,
  scale?: number,
): void {
  if (!drawPicture(canvas, area, element, ink, images))
    drawBigText(canvas, area, element.text, { fg: ink }, scale);
}

/** A star for each question of a round that is done, and a dot for each to come, on an area's first row. */
export function drawRound(
  canvas: Canvas,
  area: Rect,
  { done, of }: { done: number; of: number },
): void {
  const count = Math.min(of, area.width >> 1);
  const { x } = centred(area, 2 * count - 1, 1);
  for (let index = 0; index < count; index++) {
    const isDone = (index + 1) / count <= done / of;
    canvas.put(x + 2 * index, area.y, isDone ? '*' : '·', {
      fg: isDone ? 'prize' : 'soft',
      bold: true,
    });
  }
}

/** Draws the last captions, in order, in the middle of an area. The newest `fresh` of them are bright. */
export function drawCaptions(
  canvas: Canvas,
  area: Rect,
  captions: readonly string[],
  fresh: number,
): void {
  const linesOf = (texts: readonly string[]): string[] =>
    texts.flatMap((text) =>
      wrapped(clean(text.slice(0, area.width * area.height)), area.width - 2),
    );
  const newest = captions.slice(-Math.max(1, fresh));
  // Where the newest do not fit a line each, they run on, so that none is lost.
  const bright = linesOf(linesOf(newest).length > area.height ? [newest.join('  ')] : newest);
  const lines = [...linesOf(captions.slice(0, -newest.length)).slice(-1), ...bright].slice(
    -area.height,
  );
  const { y } = centred(area, area.width, lines.length);
  lines.forEach((line, row) =>
    canvas.centredText(
      area,
      y + row,
      line,
      row >= lines.length - bright.length ? { fg: 'bright', bold: true } : { fg: 'soft' },
    ),
  );
}
