// Drawing a scenario's screen: a few large things, and the captions.
import { clean } from '../../core/text/clean.js';
import { widthOf, wrapped } from '../../core/text/width.js';
import type { ShownElement } from '../../core/view.js';
import { bigScale, drawBigText } from './bigText.js';
import { centred, type Canvas, type Rect } from './Canvas.js';
import { drawBox } from './frame.js';
import type { Ink } from './palette.js';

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

/** Draws each element as a numbered card. `onPick` gets the number of one that is clicked. */
export function drawElements(
  canvas: Canvas,
  area: Rect,
  elements: readonly ShownElement[],
  onPick?: (number: number) => void,
): void {
  const insideOf = (element: ShownElement): Rect => {
    const { x, y, width, height } = rectOf(area, element);
    return { x: x + 1, y: y + 1, width: width - 2, height: height - 2 };
  };
  elements.forEach((element, index) => {
    if (element.isHidden) return;
    const rect = rectOf(area, element);
    const ink = element.isMarked ? 'calm' : INKS[index % INKS.length];
    drawBox(
      canvas,
      rect,
      element.isMarked ? `>> ${index + 1} <<` : String(index + 1),
      element.isMarked ? 'calm' : 'soft',
    );
    const inside = insideOf(element);
    if (element.isMarked) {
      for (const x of [rect.x, rect.x + rect.width - 1])
        canvas.fill({ ...inside, x, width: 1 }, { fg: 'calm' }, '█');
    }
    // One size for a kind, so that size gives nothing away.
    const peers = elements.filter(({ show, text }) => show === element.show && text !== '');
    const scale = Math.min(...peers.map((peer) => bigScale(canvas, insideOf(peer), peer.text)));
    if (element.picture) drawPicture(canvas, inside, element.picture, ink);
    else drawBigText(canvas, inside, element.text, { fg: ink }, scale);
    if (onPick) canvas.onClick(rect, () => onPick(index + 1));
  });
}

/** Draws ASCII art in the middle of an area, cut off where it is too large. */
export function drawPicture(canvas: Canvas, area: Rect, picture: string, ink: Ink): void {
  const rows = picture
    .trimEnd()
    .split('\n', Math.max(0, area.height))
    .map((row) => row.replaceAll('\t', '    '));
  const { x, y, width } = centred(
    area,
    Math.max(0, ...rows.map((row) => widthOf(clean(row)))),
    rows.length,
  );
  rows.forEach((row, index) => canvas.text(x, y + index, row, { fg: ink, bold: true }, width));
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
