// A box over the dimmed scene, with some text and a list to choose from.
import type { App } from '../App.js';
import { drawBigText } from '../draw/bigText.js';
import { centred, type Canvas } from '../draw/Canvas.js';
import { drawBox } from '../draw/frame.js';
import type { Ink } from '../draw/palette.js';
import { textPart, type Form } from '../Form.js';
import type { Scene } from '../Scene.js';
import { dispatch, drawHints, type Command } from './commands.js';
import { closingFirst, List, type Item } from './List.js';
import { wrapParagraphs, type Paragraph } from './paragraphs.js';

const BANNER_ROWS = 5;

/** What a dialog shows. Functions are asked again for each frame. */
export interface DialogOptions {
  readonly title: string;
  /** A word in big letters, above the text. */
  readonly banner?: string;
  readonly ink?: Ink;
  readonly text?: () => readonly Paragraph[];
  readonly items: () => readonly Item[];
  readonly selected?: number;
  readonly width?: number;
  /** More keys, for the item with this index. */
  readonly commands?: (index: number) => readonly Command[];
  /** Whether choosing an item leaves the dialog open. */
  readonly staysOpen?: boolean;
  /** What Escape does after closing the dialog; with `false`, it does nothing at all. */
  readonly onCancel?: (() => void) | false;
}

/** Menus, questions and messages are all one of these. */
export class Dialog implements Scene {
  readonly isOverlay = true;
  readonly list: List;

  constructor(
    private readonly app: App,
    private readonly options: DialogOptions,
  ) {
    const closing = (): Item[] => closingFirst(options.items(), () => app.remove(this));
    this.list = new List(options.staysOpen ? options.items : closing, options.selected);
  }

  /** On a small screen the banner goes first, then the text; the list keeps a few rows. */
  draw(canvas: Canvas): void {
    const { title, banner, ink = 'accent', text, commands, width = 52 } = this.options;
    const lines = wrapParagraphs(text?.() ?? [], Math.min(width, canvas.width) - 4);
    if (lines.length > 0) lines.push('');
    const count = this.list.items().length;
    const plainRows = lines.length + count + 5;
    const bannerRows = banner && plainRows + BANNER_ROWS <= canvas.height ? BANNER_ROWS : 0;
    const inner = drawBox(
      canvas,
      centred(canvas.bounds, width, plainRows + bannerRows),
      title,
      ink,
    );
    const hasHints = inner.height > 4 || plainRows <= canvas.height;
    let y = inner.y + (hasHints ? 1 : 0);
    if (banner && bannerRows)
      drawBigText(canvas, { ...inner, y, height: bannerRows - 1 }, banner, { fg: ink });
    y += bannerRows;
    const bottom = inner.y + inner.height - (hasHints ? 2 : 0);
    for (const line of lines.slice(0, Math.max(0, bottom - y - Math.min(count, 3))))
      canvas.text(inner.x, y++, line, {}, inner.width);
    const isTwoStep = Boolean(commands) || this.list.items().some((item) => item.commands);
    this.list.draw(canvas, { ...inner, y, height: bottom - y }, isTwoStep);
    if (hasHints) drawHints(canvas, { ...inner, y: bottom + 1 }, this.commands());
  }

  /** Each item has its own buttons there. */
  form(): Form {
    const { title, banner, ink, text } = this.options;
    const parts = [textPart(text?.() ?? []), this.list.part()];
    return { title, banner, ink, parts, commands: this.ownCommands() };
  }

  /** The keys that step up and down in the game do so here too. */
  onKey(key: string): void {
    if (!dispatch(this.commands(), key))
      this.list.onKey(key, this.app.preferences.keymap.standardFor(key));
  }

  /** The keys besides the list's own. */
  private commands(): Command[] {
    const { list } = this;
    return [
      { keys: ['enter'], label: 'choose', run: () => list.onKey('enter') },
      ...(list.items()[list.index]?.commands ?? []),
      ...this.ownCommands(),
    ];
  }

  /** Those that belong to no item. */
  private ownCommands(): Command[] {
    const { commands, onCancel } = this.options;
    const cancel = (): void => {
      this.app.remove(this);
      if (onCancel) onCancel();
    };
    return [
      ...(commands?.(this.list.index) ?? []),
      ...(onCancel === false ? [] : [{ keys: ['escape'], label: 'back', run: cancel }]),
    ];
  }
}

/** Asks a question, with No selected, and calls `onYes` only on a yes. */
export function confirm(app: App, title: string, question: string, onYes: () => void): void {
  const items = [
    { label: 'No', hotkey: 'N', run: () => undefined },
    { label: 'Yes', hotkey: 'Y', run: onYes },
  ];
  app.push(new Dialog(app, { title, ink: 'warning', text: () => [question], items: () => items }));
}

/** Shows a message until it is dismissed. */
export function inform(app: App, title: string, ...text: string[]): void {
  app.push(
    new Dialog(app, {
      title,
      width: 64,
      text: () => text,
      items: () => [{ label: 'OK', run: () => undefined }],
    }),
  );
}
