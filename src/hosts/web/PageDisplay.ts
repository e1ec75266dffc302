// Frames on a web page: real text, over a picture that holds all that is not text.
import { clamp } from '../../core/geometry.js';
import type { Canvas } from '../../ui/draw/Canvas.js';
import type { Display } from '../../ui/Host.js';
import type { TimerId } from '../../ui/timers.js';
import { Backdrop } from './Backdrop.js';
import { copyText, element } from './dom.js';
import { TextLayer } from './TextLayer.js';

/** A cell's sides, as shares of the size of its letters. */
const [CELL_WIDTH, CELL_HEIGHT] = [0.6, 1.2];
/** The letters grow with the window, to keep about this many cells in it, but never shrink past reading. */
const [COLUMNS, ROWS] = [110, 32];
const [SMALLEST, LARGEST] = [14, 30];
/** A screen reader is told once the frames have paused for this long. */
const TELL_MS = 120;

/** Fills the page's `screen` element. */
export class PageDisplay implements Display {
  readonly unicode = true;
  readonly colours = 256;
  readonly isBusy = false;
  readonly reportsReleases = true;
  width = 1;
  height = 1;
  isLive = false;
  isTouched = false;
  /** In CSS pixels. */
  cell = { width: 1, height: 1 };
  /** The last frame. */
  canvas: Canvas | undefined;
  onResize: (() => void) | undefined;
  private readonly screen = element('screen');
  private readonly backdrop = new Backdrop(element<HTMLCanvasElement>('backdrop'));
  private readonly text = new TextLayer(element('text'));
  /** The browser's zoom changes this, and the letters then follow it. */
  private readonly firstRatio = devicePixelRatio;
  private told = new Set<string>();
  private tellTimer: TimerId | undefined;

  /** `onShown` is called after each frame. */
  constructor(private readonly onShown: (canvas: Canvas) => void) {
    this.resize();
    new ResizeObserver(() => this.resize()).observe(this.screen);
    // The system's keyboard covers a part of the page without making it smaller, on some phones.
    visualViewport?.addEventListener('resize', () => {
      if (visualViewport?.scale === 1) document.body.style.height = `${visualViewport.height}px`;
    });
  }

  /** Fits the cells to the room that there is now. */
  resize(): void {
    const { width, height } = this.screen.getBoundingClientRect();
    const zoom = devicePixelRatio / this.firstRatio;
    const size = clamp(
      zoom * Math.min(width / COLUMNS / CELL_WIDTH, height / ROWS / CELL_HEIGHT),
      SMALLEST,
      LARGEST,
    );
    const [columns, rows] = [width / CELL_WIDTH, height / CELL_HEIGHT].map((room) =>
      Math.max(1, Math.floor(room / size)),
    );
    const cell = { width: width / columns, height: height / rows };
    this.isTouched = !element('pad').hidden;
    if (
      cell.width === this.cell.width &&
      cell.height === this.cell.height &&
      columns === this.width &&
      rows === this.height
    )
      return;
    [this.width, this.height, this.cell] = [columns, rows, cell];
    this.text.resize(size, cell);
    this.onResize?.();
  }

  /** Draws both layers, and has a screen reader told what is new. */
  show(canvas: Canvas): void {
    this.canvas = canvas;
    this.backdrop.draw(canvas, this.cell);
    this.text.draw(canvas);
    this.tellTimer ??= setTimeout(() => this.tell(), TELL_MS);
    this.onShown(canvas);
  }

  /** From then on the page's text can be selected too, in case the browser refused. */
  copy(text: string): string {
    copyText(text);
    this.screen.classList.add('selectable');
    return 'It is copied: paste it into the form. If nothing comes, select it here and copy it.';
  }

  /** Pointers and keys are then reported as they move and come up. */
  setLive(isLive: boolean): void {
    this.isLive = isLive;
  }

  /** A shared game has no editor to open with it. */
  hearShiftEscape(): void {}

  /** The cell at a point of the window. */
  cellAt({ clientX, clientY }: { clientX: number; clientY: number }): { x: number; y: number } {
    const { left, top } = this.screen.getBoundingClientRect();
    return {
      x: Math.floor((clientX - left) / this.cell.width),
      y: Math.floor((clientY - top) / this.cell.height),
    };
  }

  /** Says what the last frame tells and the one before did not. */
  private tell(): void {
    const lines = this.canvas?.tellings.flatMap((telling) => telling()).filter(Boolean) ?? [];
    const fresh = lines.filter((line) => !this.told.has(line));
    [this.told, this.tellTimer] = [new Set(lines), undefined];
    if (fresh.length > 0) element('news').textContent = fresh.join('\n');
  }
}
