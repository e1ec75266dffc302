// A box over the dimmed scene that asks for one line of text.
import { InputError } from '../../core/text/InputError.js';
import { asSentence } from '../../core/text/phrases.js';
import type { App } from '../App.js';
import { centred, type Canvas, type Illustration } from '../draw/Canvas.js';
import { drawBox } from '../draw/frame.js';
import { textPart, type Form } from '../Form.js';
import type { Scene } from '../Scene.js';
import { dispatch, drawHints, type Command } from './commands.js';
import { wrapParagraphs } from './paragraphs.js';
import { TextField } from './TextField.js';

/** What a prompt asks, and what happens then. */
export interface PromptOptions {
  readonly title: string;
  /** Its last line is the question. */
  readonly text: () => readonly string[];
  /** What it is about, for a display with room for that. */
  readonly picture?: Illustration;
  readonly value?: string;
  readonly limit?: number;
  readonly width?: number;
  /** The words beside Enter and Escape. */
  readonly labels?: readonly [accept: string, cancel: string];
  /** If it throws an InputError, the prompt comes back with that message and the same text. */
  readonly onAccept: (value: string) => void;
  readonly onCancel?: () => void;
  /** Takes a paste of several lines, which closes the prompt. Without it they become one line. */
  readonly onLines?: (text: string) => void;
}

/** A question with a text field. */
export class Prompt implements Scene {
  readonly isOverlay = true;
  private readonly field: TextField;
  private complaint = '';
  private readonly commands: Command[];

  constructor(
    private readonly app: App,
    private readonly options: PromptOptions,
  ) {
    this.field = new TextField(options.value, options.limit);
    const [accept, cancel] = options.labels ?? ['OK', 'cancel'];
    this.commands = [
      { keys: ['enter'], label: accept, run: () => this.accept() },
      {
        keys: ['escape'],
        label: cancel,
        run: () => {
          app.remove(this);
          options.onCancel?.();
        },
      },
    ];
  }

  /** Where room is short, the text is cut and the field stays. */
  draw(canvas: Canvas): void {
    const { title, text, width = 60 } = this.options;
    const room = Math.min(width, canvas.width) - 4;
    const lines = wrapParagraphs(text(), room);
    const complaint = wrapParagraphs([this.complaint], room);
    const inner = drawBox(
      canvas,
      centred(canvas.bounds, width, lines.length + complaint.length + 5),
      title,
    );
    const fieldRow = Math.max(inner.y, inner.y + inner.height - complaint.length - 2);
    lines
      .slice(0, Math.max(0, fieldRow - inner.y - 1))
      .forEach((line, row) => canvas.text(inner.x, inner.y + 1 + row, line, {}, inner.width));
    this.field.draw(canvas, { ...inner, y: fieldRow });
    complaint.forEach((line, row) =>
      canvas.text(inner.x, fieldRow + 1 + row, line, { fg: 'warning' }, inner.width),
    );
    drawHints(canvas, { ...inner, y: fieldRow + complaint.length + 1 }, this.commands);
  }

  /** The question is the field's label. */
  form(): Form {
    const { title, picture } = this.options;
    const [{ field, complaint, commands }, text] = [this, this.options.text()];
    return {
      title,
      parts: [
        ...(picture ? [{ kind: 'picture', picture } as const] : []),
        textPart(text.slice(0, -1)),
        { kind: 'field', label: text.at(-1) ?? title, complaint, field },
      ],
      commands,
    };
  }

  /** Everything but Enter and Escape is typing. */
  onKey(key: string): void {
    if (!dispatch(this.commands, key)) this.field.onKey(key);
  }

  /** A paste is typing too. */
  onPaste(text: string): void {
    const { onLines } = this.options;
    if (!onLines || !text.trim().includes('\n')) return this.field.insert(text);
    this.app.remove(this);
    onLines(text);
  }

  /** Closes first, as the answer may open another scene. */
  private accept(): void {
    this.app.remove(this);
    try {
      this.options.onAccept(this.field.text);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.complaint = asSentence(error.message);
      this.app.push(this);
    }
  }
}
