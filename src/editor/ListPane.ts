// The base of the panes that are a list, with more about the selected row beside or under it.
import { copyAt, moveAt, removeAt, type Change, type ListEdit } from '../core/listEdits.js';
import type { Canvas, Rect } from '../ui/draw/Canvas.js';
import type { Command } from '../ui/widgets/commands.js';
import { List, type Item } from '../ui/widgets/List.js';
import { wrapParagraphs } from '../ui/widgets/paragraphs.js';
import type { Pane, Workbench } from './Workbench.js';

const NOTE_ROWS = 3;

/** A subclass gives the rows and the commands. */
export abstract class ListPane<Draft> implements Pane {
  protected readonly list = new List(() => this.items());

  constructor(protected readonly bench: Workbench<Draft>) {}

  /** The heading, the rows, and the selected row in full if it was cut short. */
  draw(canvas: Canvas, area: Rect): void {
    const inner = { x: area.x + 1, y: area.y + 2, width: area.width - 3, height: area.height - 2 };
    canvas.text(inner.x, area.y + 1, this.heading(), { fg: 'accent', bold: true }, inner.width);
    const label = this.list.items()[this.list.index]?.label ?? '';
    const note =
      label.length > inner.width - 4
        ? wrapParagraphs([label.trim()], inner.width).slice(0, NOTE_ROWS)
        : [];
    this.list.draw(canvas, { ...inner, height: inner.height - NOTE_ROWS }, true);
    note.forEach((line, row) =>
      canvas.text(inner.x, inner.y + inner.height - NOTE_ROWS + row, line, { fg: 'soft' }),
    );
  }

  /** Moves in the list, or chooses a row. */
  onKey(key: string): boolean {
    return this.list.onKey(key);
  }

  /** The keys besides the list's own. */
  abstract commands(): Command[];

  /** What the list is. */
  protected abstract heading(): string;

  /** The rows as the draft now has them. */
  protected abstract items(): Item[];

  /** The hint for choosing the selected row. */
  protected enter(label: string): Command {
    return { keys: ['enter'], label, run: () => this.list.onKey('enter') };
  }

  /** Copying, reordering and removing the item at `index` of a list that `change` edits; none if it is negative. */
  protected arrangingCommands<T>(
    noun: string,
    index: number,
    length: number,
    change: (edit: ListEdit<T>) => Change<Draft>,
  ): Command[] {
    if (index < 0 || index >= length) return [];
    const move = (by: number): void => {
      if (index + by < 0 || index + by >= length) return;
      this.bench.edit(`move the ${noun}`, change(moveAt(index, by)));
      this.list.select(this.list.index + by);
    };
    return [
      {
        keys: ['C'],
        label: 'copy',
        help: `Copy the ${noun}`,
        run: () => this.bench.edit(`copy the ${noun}`, change(copyAt(index))),
      },
      { keys: ['['], label: 'earlier', help: `Move the ${noun} up`, run: () => move(-1) },
      { keys: [']'], label: 'later', help: `Move the ${noun} down`, run: () => move(1) },
      removing(this.bench, noun, change(removeAt(index))),
    ];
  }
}

/** The key that removes the selected thing, by `edit`. */
export function removing<D>(bench: Workbench<D>, noun: string, edit: Change<D>): Command {
  const run = (): void => bench.edit(`remove the ${noun}`, edit);
  return { keys: ['X', 'delete'], label: 'remove', help: `Remove the ${noun}`, run };
}
