// The storm's illustrated manual: one large sheet, which is dragged and zoomed.
import { clamp } from '../../../../core/geometry.js';
import type { App } from '../../../../ui/App.js';
import type { Canvas } from '../../../../ui/draw/Canvas.js';
import { drawTitleBar } from '../../../../ui/draw/frame.js';
import { textPart, type Form, type Part } from '../../../../ui/Form.js';
import type { Mouse } from '../../../../ui/Host.js';
import type { Scene } from '../../../../ui/Scene.js';
import { told, dispatch, drawHintBar, type Command } from '../../../../ui/widgets/commands.js';
import { ManualCard, pictureRowsFor } from '../ManualCard.js';
import { manualPages } from './pages.js';

const TITLE = 'The Storm · Manual';
const CARDS_ACROSS = 5;
/** The width of a card at each zoom. At the first it has no room for words. */
const WIDTHS = [16, 26, 40, 54, 80];
const FIRST_ZOOM = 2;
const FRAME_MS = 66;
/** The columns and rows that a key moves the sheet by. */
const PANS = new Map(Object.entries({ W: [0, -4], A: [-10, 0], S: [0, 4], D: [10, 0] }));

/** A window on a sheet of cards. */
export class ManualScene implements Scene {
  private readonly cards = manualPages().map((page) => new ManualCard(page));
  private zoom = FIRST_ZOOM;
  /** The column and row of the sheet that are at the window's corner. */
  private corner = { x: 0, y: 0 };
  private window = { width: 0, height: 0 };
  private grip: Mouse | undefined;
  private readonly commands: Command[] = [
    told('Drag/Arrows', 'move'),
    { keys: ['+', '=', 'wheel-up'], label: 'zoom in', run: () => this.zoomBy(1) },
    { keys: ['-', 'wheel-down'], label: 'zoom out', run: () => this.zoomBy(-1) },
    told('Wheel', 'zoom'),
    { keys: ['escape', 'Q', 'M'], label: 'back', run: () => this.app.remove(this) },
  ];

  constructor(private readonly app: App) {}

  /** The cards in the window, which is kept on the sheet. */
  draw(canvas: Canvas): void {
    const { isAnimated } = this.app.preferences;
    const { width, height } = this.cardSize();
    const rows = Math.ceil(this.cards.length / CARDS_ACROSS);
    const x = clamp(this.corner.x, 0, CARDS_ACROSS * width - canvas.width);
    const y = clamp(this.corner.y, 0, rows * height - canvas.height + 2);
    [this.corner, this.window] = [{ x, y }, canvas.bounds];
    this.cards.forEach((card, index) => {
      const left = (index % CARDS_ACROSS) * width - x;
      const top = 1 + Math.floor(index / CARDS_ACROSS) * height - y;
      if (left > -width && left < canvas.width && top > -height && top < canvas.height)
        card.draw(canvas, { x: left, y: top, width, height }, card.page.title, isAnimated);
    });
    const more = [
      x > 0 && '←',
      y > 0 && '↑',
      y + canvas.height - 2 < rows * height && '↓',
      x + canvas.width < CARDS_ACROSS * width && '→',
    ].filter(Boolean);
    const zoom = `Zoom ${Math.round((100 * width) / WIDTHS[FIRST_ZOOM])}%`;
    drawTitleBar(canvas, TITLE, more.length > 0 ? `More ${more.join(' ')} · ${zoom}` : zoom);
    drawHintBar(canvas, this.commands);
    if (isAnimated) this.app.requestFrame(FRAME_MS);
  }

  /** One card under another, as a page scrolls by itself. */
  form(): Form {
    const { isAnimated } = this.app.preferences;
    const parts = this.cards.flatMap((card): Part[] => [
      textPart([{ heading: card.page.title }, card.page.text]),
      { kind: 'picture', picture: card.picture(isAnimated) },
    ]);
    if (isAnimated) this.app.requestFrame(FRAME_MS);
    return { title: TITLE, parts, commands: this.commands.slice(-1) };
  }

  /** The keys that walk move the window. */
  onKey(key: string): void {
    const [right, down] = PANS.get(this.app.preferences.keymap.standardFor(key) ?? '') ?? [];
    if (right === undefined) dispatch(this.commands, key);
    else this.corner = { x: this.corner.x + right, y: this.corner.y + down };
  }

  /** The sheet follows a drag. */
  onMouse(mouse: Mouse): void {
    const { grip, corner } = this;
    if (grip && mouse.action === 'drag')
      this.corner = { x: corner.x + grip.x - mouse.x, y: corner.y + grip.y - mouse.y };
    this.grip = mouse.action === 'up' ? undefined : mouse;
  }

  /** At the present zoom. */
  private cardSize(): { width: number; height: number } {
    const width = WIDTHS[this.zoom];
    const textRows = this.zoom
      ? Math.max(...this.cards.map((card) => card.linesFor(width).length))
      : 0;
    return { width, height: pictureRowsFor(width) + textRows + 2 };
  }

  /** What is in the middle of the window stays there. */
  private zoomBy(steps: number): void {
    const { width, height } = this.window;
    const before = this.cardSize();
    this.zoom = clamp(this.zoom + steps, 0, WIDTHS.length - 1);
    const after = this.cardSize();
    this.corner = {
      x: Math.round(((this.corner.x + width / 2) * after.width) / before.width - width / 2),
      y: Math.round(((this.corner.y + height / 2) * after.height) / before.height - height / 2),
    };
  }
}
