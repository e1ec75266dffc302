// One line of text being typed, in any script.
import { clamp } from '../../core/geometry.js';
import { clean } from '../../core/text/clean.js';
import { graphemes, widthOf } from '../../core/text/width.js';
import type { Canvas, Rect } from '../draw/Canvas.js';

/** Counts and edits whole characters as a reader sees them, accents and emoji included. */
export class TextField {
  private characters: string[];
  private cursor: number;

  /** `limit` is the most characters that can be typed; a longer `text` is kept whole. */
  constructor(
    text = '',
    private readonly limit = 500,
  ) {
    this.characters = graphemes(text);
    this.cursor = this.characters.length;
  }

  /** What has been typed. */
  get text(): string {
    return this.characters.join('');
  }

  /** Types a text in place of that. */
  set text(text: string) {
    [this.characters, this.cursor] = [[], 0];
    this.insert(text);
  }

  /** Types a character, or moves or deletes. */
  onKey(key: string): void {
    const { cursor, characters } = this;
    const target = new Map(
      Object.entries({ left: cursor - 1, right: cursor + 1, home: 0, end: Infinity }),
    ).get(key);
    if (target !== undefined) this.cursor = clamp(target, 0, characters.length);
    else if (key === 'backspace' && cursor > 0) characters.splice(--this.cursor, 1);
    else if (key === 'delete') characters.splice(cursor, 1);
    else if (key === 'ctrl-u') [this.characters, this.cursor] = [[], 0];
    else if ([...key].length === 1) this.insert(key);
  }

  /** Types as much of some text as fits, on one line and without control codes. */
  insert(text: string): void {
    const typed = [...text.slice(0, 16 * this.limit).replace(/[\n\t]+/g, ' ')]
      .filter((each) => clean(each) === each)
      .join('');
    const after = this.characters.slice(this.cursor);
    // Split afresh, as an accent joins the letter before it.
    const before = graphemes(this.characters.slice(0, this.cursor).join('') + typed).slice(
      0,
      Math.max(this.cursor, this.limit - after.length),
    );
    this.characters = [...before, ...after];
    this.cursor = before.length;
  }

  /** Draws the field on a rectangle's first row, scrolled to keep the cursor in it. */
  draw(canvas: Canvas, { x, y, width }: Rect): void {
    const shown = [...this.characters.map(clean), ' '];
    let first = this.cursor;
    for (let used = widthOf(shown[first]); first > 0 && used + widthOf(shown[first - 1]) <= width;)
      used += widthOf(shown[--first]);
    canvas.fill({ x, y, width, height: 1 }, { fg: 'faint', bg: 'bar' }, '_');
    for (
      let index = first, column = x;
      index < shown.length && column + widthOf(shown[index]) <= x + width;
      index++
    ) {
      column = canvas.text(column, y, shown[index], {
        fg: 'bright',
        reverse: index === this.cursor,
      });
    }
  }
}
