// A box over the dimmed scene in which several lines are typed or pasted, such as a piece of code.
import { clamp, windowStart } from '../../core/geometry.js';
import { clean } from '../../core/text/clean.js';
import { graphemes, widthOf } from '../../core/text/width.js';
import type { App } from '../App.js';
import { centred, type Canvas } from '../draw/Canvas.js';
import { drawBox } from '../draw/frame.js';
import type { Scene } from '../Scene.js';
import { dispatch, drawHints, told, type Command } from './commands.js';

const INDENT = '    ';

/** What was typed is kept however it is closed, as the editor can undo it. */
export class TextArea implements Scene {
  readonly isOverlay = true;
  /** The text on either side of the cursor. */
  private before: string;
  private after = '';
  private readonly commands: Command[] = [
    told('Enter', 'new line'),
    { keys: ['escape', 'ctrl-s'], label: 'done', run: () => this.app.remove(this) },
  ];

  constructor(
    private readonly app: App,
    private readonly title: string,
    text: string,
    private readonly onDone: (text: string) => void,
  ) {
    this.before = text;
  }

  /** Scrolled both ways to keep the cursor in view. */
  draw(canvas: Canvas): void {
    const inner = drawBox(canvas, centred(canvas.bounds, 100, 22), this.title);
    const shown = (text: string): string[] => text.replaceAll('\t', INDENT).split('\n').map(clean);
    const [above, lines] = [shown(this.before), shown(this.before + this.after)];
    const rows = inner.height - 1;
    const top = windowStart(above.length - 1, rows, lines.length);
    const start = graphemes(above[above.length - 1]);
    const left = Math.max(0, start.length - (inner.width >> 1) - (inner.width >> 2));
    lines
      .slice(top, top + rows)
      .forEach((line, row) =>
        canvas.text(
          inner.x,
          inner.y + row,
          graphemes(line).slice(left).join(''),
          { fg: 'bright' },
          inner.width,
        ),
      );
    const under = graphemes(shown(this.after)[0])[0] ?? ' ';
    canvas.text(
      inner.x + widthOf(start.slice(left).join('')),
      inner.y + above.length - 1 - top,
      under,
      { reverse: true },
    );
    drawHints(canvas, { ...inner, y: inner.y + rows }, this.commands);
  }

  /** A new line has the indentation of the one before it. */
  onKey(key: string): void {
    const { before, after } = this;
    const line = before.slice(before.lastIndexOf('\n') + 1);
    const [last = '', next = ''] = [
      graphemes(before.slice(-32)).at(-1),
      graphemes(after.slice(0, 32))[0],
    ];
    if (dispatch(this.commands, key)) return;
    if (key === 'left') this.moveTo(before.length - last.length);
    else if (key === 'right') this.moveTo(before.length + next.length);
    else if (key === 'home') this.moveTo(before.length - line.length);
    else if (key === 'end') this.moveTo(before.length + after.split('\n', 1)[0].length);
    else if (key === 'up' || key === 'down')
      this.moveBy(key === 'up' ? -1 : 1, graphemes(line).length);
    else if (key === 'backspace') this.before = before.slice(0, before.length - last.length);
    else if (key === 'delete') this.after = after.slice(next.length);
    else if (key === 'enter') this.before += `\n${/^\s*/.exec(line)?.[0]}`;
    else if (key === 'tab') this.before += INDENT;
    else if ([...key].length === 1) this.onPaste(key);
  }

  /** Keeps line ends and tabs, and no other control code. */
  onPaste(text: string): void {
    this.before += [...text].filter((each) => /[\n\t]/.test(each) || clean(each) === each).join('');
  }

  /** Hands the text over. */
  onClose(): void {
    this.onDone(this.before + this.after);
  }

  /** Puts the cursor at an offset. */
  private moveTo(offset: number): void {
    const text = this.before + this.after;
    [this.before, this.after] = [text.slice(0, offset), text.slice(offset)];
  }

  /** Puts the cursor so many lines on, after so many characters. */
  private moveBy(rows: number, column: number): void {
    const lines = (this.before + this.after).split('\n');
    const row = clamp(this.before.split('\n').length - 1 + rows, 0, lines.length - 1);
    this.moveTo(
      [...lines.slice(0, row), graphemes(lines[row]).slice(0, column).join('')].join('\n').length,
    );
  }
}
