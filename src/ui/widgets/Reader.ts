// A page of text that scrolls: help, instructions and reports.
import { clamp } from '../../core/geometry.js';
import type { App } from '../App.js';
import { centred, type Canvas } from '../draw/Canvas.js';
import { drawBox } from '../draw/frame.js';
import { textPart, type Form } from '../Form.js';
import type { Scene } from '../Scene.js';
import { dispatch, drawHints, type Command } from './commands.js';
import { HEADING, wrapParagraphs, type Paragraph } from './paragraphs.js';

const WIDTH = 80;

/** A line in capitals is a heading. */
export class Reader implements Scene {
  readonly isOverlay = true;
  private top = 0;
  private page = 1;
  private readonly commands: Command[];

  constructor(
    app: App,
    private readonly title: string,
    private readonly paragraphs: readonly Paragraph[],
  ) {
    this.commands = [
      { keys: ['up', 'wheel-up', 'W'], label: 'back', run: () => this.top-- },
      { keys: ['down', 'wheel-down', 'S'], label: 'more', run: () => this.top++ },
      { keys: ['pageup'], run: () => (this.top -= this.page) },
      { keys: ['pagedown', ' '], label: 'page', run: () => (this.top += this.page) },
      { keys: ['home'], run: () => (this.top = 0) },
      { keys: ['end'], run: () => (this.top = Number.MAX_SAFE_INTEGER) },
      { keys: ['escape', 'enter', '?', 'Q'], label: 'close', run: () => app.remove(this) },
    ];
  }

  /** The scroll position is kept in range here, where the size is known. */
  draw(canvas: Canvas): void {
    const lines = wrapParagraphs(this.paragraphs, Math.min(WIDTH, canvas.width) - 4);
    const inner = drawBox(canvas, centred(canvas.bounds, WIDTH, lines.length + 4), this.title);
    this.page = Math.max(1, inner.height - 2);
    this.top = clamp(this.top, 0, lines.length - this.page);
    lines.slice(this.top, this.top + this.page).forEach((line, row) => {
      canvas.text(
        inner.x,
        inner.y + row,
        line,
        HEADING.test(line) ? { fg: 'accent', bold: true } : {},
        inner.width,
      );
    });
    const footer = { ...inner, y: inner.y + inner.height - 1 };
    const scrolls = lines.length > this.page;
    drawHints(canvas, footer, scrolls ? this.commands : this.commands.slice(-1));
    if (scrolls)
      canvas.text(
        footer.x,
        footer.y,
        `${Math.round((100 * (this.top + this.page)) / lines.length)}%`,
        { fg: 'soft' },
      );
  }

  /** The display does the scrolling. */
  form(): Form {
    const { title, paragraphs, commands } = this;
    return { title, parts: [textPart(paragraphs)], commands: commands.slice(-1) };
  }

  /** Scrolls or closes. */
  onKey(key: string): void {
    dispatch(this.commands, key);
  }
}
