// A list whose selected item shows what it is: a picture, and a line under it.
import type { App } from '../App.js';
import { centred, type Canvas, type Rect } from '../draw/Canvas.js';
import { drawBox } from '../draw/frame.js';
import type { Form } from '../Form.js';
import type { Scene } from '../Scene.js';
import { dispatch, drawHintBar, type Command } from './commands.js';
import { List, type Item } from './List.js';
import { wrapParagraphs } from './paragraphs.js';

const LIST_WIDTH = 25;
/** With less room than this beside the list, the picture goes under it. */
const LEAST_PICTURE_WIDTH = 26;
const LARGEST_BOX = { width: 152, height: 44 };

/** An item with its `line` and its `picture`. */
export type Exhibit = Item;

/** A click selects an item, and a second one chooses it. */
export class Showcase {
  readonly list: List;

  constructor(
    private readonly exhibits: () => readonly Exhibit[],
    selected = 0,
  ) {
    this.list = new List(exhibits, selected);
  }

  /** Beside the picture the line goes under the list, so that the picture has the full height. */
  draw(canvas: Canvas, area: Rect): void {
    const exhibits = this.exhibits();
    const { line = '', picture } = exhibits[this.list.index] ?? {};
    const isWide = area.width >= LIST_WIDTH + LEAST_PICTURE_WIDTH;
    const width = isWide ? LIST_WIDTH + Math.max(0, (area.width - 80) >> 3) : area.width;
    const listRows = Math.min(exhibits.length, area.height);
    this.list.draw(canvas, { ...area, width, height: listRows }, true);
    const rowsOf = (text = ''): string[] => wrapParagraphs([text], width - 2);
    rowsOf(line)
      .slice(0, Math.max(0, area.height - listRows - 1))
      .forEach((text, row) =>
        canvas.text(area.x + 2, area.y + listRows + 1 + row, text, { fg: 'soft' }),
      );
    const used = listRows + 2 + Math.max(...exhibits.map((each) => rowsOf(each.line).length));
    const rest = isWide
      ? { ...area, x: area.x + width + 2, width: area.width - width - 2 }
      : { ...area, y: area.y + used, height: area.height - used };
    if (rest.width > 1 && rest.height > 1) picture?.(canvas, rest);
  }
}

/** A showcase in a box of its own, which stays under whatever an item opens, so that Back leads here. */
export class ShowcaseScene implements Scene {
  readonly isOverlay = true;
  private readonly showcase: Showcase;
  private readonly commands: Command[];

  constructor(
    private readonly app: App,
    private readonly title: string,
    exhibits: readonly Exhibit[],
    selected = 0,
  ) {
    this.showcase = new Showcase(() => exhibits, selected);
    this.commands = [
      { keys: ['enter'], label: 'choose', run: () => this.showcase.list.onKey('enter') },
      { keys: ['escape'], label: 'back', run: () => app.remove(this) },
    ];
  }

  /** The box, and the keys under it. */
  draw(canvas: Canvas): void {
    const { width, height } = LARGEST_BOX;
    const box = centred({ ...canvas.bounds, height: canvas.height - 1 }, width, height);
    const inner = drawBox(canvas, box, this.title);
    this.showcase.draw(canvas, { ...inner, y: inner.y + 1, height: inner.height - 2 });
    drawHintBar(canvas, this.commands);
  }

  /** Every item shows what it is. */
  form(): Form {
    const { title, showcase, commands } = this;
    return { title, parts: [showcase.list.part()], commands: commands.slice(1) };
  }

  /** The keys that step up and down in the game do so here too. */
  onKey(key: string): void {
    if (!dispatch(this.commands, key))
      this.showcase.list.onKey(key, this.app.preferences.keymap.standardFor(key));
  }
}
