// A frame's text, as text of the page. It only ever goes in as textContent.
import { coloursOf, type Canvas } from '../../ui/draw/Canvas.js';
import { isGraphic } from './Backdrop.js';
import { cssOf } from './dom.js';

/** The characters that every font of one width has at that width. */
const ORDINARY = /^[ -~\xa1-\xff\u0370-\u045f]$/;

/** Cells of one row that look alike. */
interface Run {
  text: string;
  cells: number;
  readonly colour: number;
  readonly isBold: boolean;
  readonly isButton: boolean;
}

/** Keeps an element for each row, and rewrites only the rows that changed. */
export class TextLayer {
  private shown: string[] = [];
  private cellWidth = 1;

  constructor(private readonly root: HTMLElement) {}

  /** Sets the letters' size, and spaces them to fill their cells. */
  resize(size: number, cell: { width: number; height: number }): void {
    const { style } = this.root;
    const ruler = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
    ruler.font = `${size}px ${getComputedStyle(this.root).fontFamily}`;
    style.fontSize = `${size}px`;
    style.letterSpacing = `${cell.width - ruler.measureText('M'.repeat(100)).width / 100}px`;
    style.setProperty('--row', `${cell.height}px`);
    [this.cellWidth, this.shown] = [cell.width, []];
    this.root.replaceChildren();
  }

  /** What can be clicked is a button to a screen reader. */
  draw(canvas: Canvas): void {
    for (let y = 0; y < canvas.height; y++) {
      const runs = runsOf(canvas, y);
      const look = JSON.stringify(runs);
      if (look === this.shown[y]) continue;
      this.shown[y] = look;
      const row = this.root.children[y] ?? this.root.appendChild(document.createElement('div'));
      row.replaceChildren(
        ...runs.map(({ text, cells, colour, isBold, isButton }) => {
          const span = document.createElement('span');
          span.textContent = text;
          Object.assign(span.style, {
            width: `${cells * this.cellWidth}px`,
            color: cssOf(colour),
            fontWeight: isBold ? 'bold' : '',
          });
          if (isButton && /[\p{L}\p{N}]/u.test(text)) span.role = 'button';
          return span;
        }),
      );
    }
  }
}

/** One row in runs. A blank joins the run before it, and an unusual character stands alone, as its width is not known. */
function runsOf(canvas: Canvas, y: number): Run[] {
  const runs: Run[] = [];
  let isOpen = false;
  let lastHotspot: unknown;
  for (let x = 0; x < canvas.width; x++) {
    const [written, last] = [canvas.characters[y * canvas.width + x], runs.at(-1)];
    const text = isGraphic(written) ? ' ' : written;
    const { fg: colour, isBold } = coloursOf(canvas.attributes[y * canvas.width + x]);
    const hotspot = text === ' ' ? lastHotspot : canvas.hotspotAt(x, y);
    const isLike =
      text === ' ' ||
      (last?.colour === colour && last.isBold === isBold && hotspot === lastHotspot);
    if (last && (text === '' || (isOpen && isLike && ORDINARY.test(text))))
      Object.assign(last, { text: last.text + text, cells: last.cells + 1 });
    else runs.push({ text, cells: 1, colour, isBold, isButton: hotspot !== undefined });
    [isOpen, lastHotspot] = [ORDINARY.test(text), hotspot];
  }
  return runs;
}
