// A column of items, one of them selected, that scrolls.
import { clamp, windowStart } from '../../core/geometry.js';
import { clean } from '../../core/text/clean.js';
import { widthOf } from '../../core/text/width.js';
import type { Canvas, Illustration, Rect, Style } from '../draw/Canvas.js';
import type { Ink } from '../draw/palette.js';
import type { Command } from './commands.js';

/** One row of a list. */
export interface Item {
  readonly label: string;
  /** Shown at the right, such as a setting's value. */
  readonly detail?: string;
  /** Whether that is good news, to be seen at a glance. */
  readonly isAchieved?: boolean;
  /** A key that chooses it at once, in upper case. */
  readonly hotkey?: string;
  /** Without one, the row is a heading and cannot be selected. */
  readonly run?: () => void;
  /** Whether such a row is drawn quietly, as a note on the item above it. */
  readonly isNote?: boolean;
  /** For a switch, whether it is on. */
  readonly isOn?: boolean;
  /** More keys, while it is selected. */
  readonly commands?: readonly Command[];
  /** What it is, in a sentence and a picture, where there is room to show them. */
  readonly line?: string;
  readonly picture?: Illustration;
  readonly ink?: Ink;
}

/** Some items in a form: as rows, as large cards, or as small tiles that show only their details. */
export interface ListPart {
  readonly kind: 'list';
  readonly layout: 'rows' | 'cards' | 'tiles';
  readonly items: readonly Item[];
  /** The index of the one that the keys are on, and how to put them on another. */
  readonly selected?: number;
  readonly select?: (index: number) => void;
}

const PAGE = 10;
const MOVES = new Map(
  Object.entries({
    up: -1,
    'wheel-up': -1,
    down: 1,
    'wheel-down': 1,
    pageup: -PAGE,
    pagedown: PAGE,
    home: -Infinity,
    end: Infinity,
  }),
);

/** The items are asked for afresh each time, so they always show the present state of things. */
export class List {
  constructor(
    readonly items: () => readonly Item[],
    private wanted = 0,
  ) {}

  /** The index of the selected item, or -1 if none can be selected. */
  get index(): number {
    const items = this.items();
    const next = items.findIndex((item, index) => index >= this.wanted && item.run);
    return next < 0 ? items.findLastIndex((item) => item.run) : next;
  }

  /** Selects an item, or the nearest that can be selected. */
  select(index: number): void {
    this.wanted = index;
  }

  /** Moves the selection or chooses an item. `step` is the game's key that it stands for. Returns whether the key meant anything. */
  onKey(key: string, step?: string): boolean {
    const items = this.items();
    const move = MOVES.get(key);
    if (move) {
      const choices = items.flatMap((item, index) => (item.run ? [index] : []));
      const place = choices.indexOf(this.index) + move;
      const wraps = key === 'up' || key === 'down';
      this.wanted =
        choices[
          wraps ? (place + choices.length) % choices.length : clamp(place, 0, choices.length - 1)
        ] ?? 0;
      return true;
    }
    const chosen =
      key === 'enter' || key === ' '
        ? this.index
        : items.findIndex(({ hotkey }) => hotkey === key.toUpperCase());
    if (chosen >= 0) this.choose(chosen);
    else if (step === 'W' || step === 'S') return this.onKey(step === 'W' ? 'up' : 'down');
    return chosen >= 0;
  }

  /** As a part of a form. */
  part(): ListPart {
    return {
      kind: 'list',
      layout: 'rows',
      items: this.items().map((item, index) => ({
        ...item,
        run: item.run && (() => this.choose(index, item.run)),
      })),
      selected: this.index,
      select: (index) => this.select(index),
    };
  }

  /** With `isTwoStep`, a click only selects an item, and a second one chooses it. */
  draw(canvas: Canvas, area: Rect, isTwoStep = false): void {
    const items = this.items();
    const selected = this.index;
    const first = windowStart(selected, area.height, items.length);
    items
      .slice(first, first + area.height)
      .forEach(({ label, detail = '', hotkey, run, isNote, isAchieved }, offset) => {
        const index = first + offset;
        const row = { ...area, y: area.y + offset, height: 1 };
        if (!run)
          return void canvas.text(
            row.x,
            row.y,
            label,
            isNote ? { fg: 'soft' } : { fg: 'accent', bold: true },
            row.width,
          );
        const style: Style = index === selected ? { fg: 'accent', reverse: true, bold: true } : {};
        const right = detail || hotkey || '';
        const room = Math.min(
          widthOf(clean(right)),
          Math.max(row.width >> 1, row.width - widthOf(clean(label)) - 5),
        );
        canvas.fill(row, style);
        canvas.text(
          row.x,
          row.y,
          `${index === selected ? '>' : ' '} ${label}`,
          style,
          row.width - (room ? room + 2 : 0),
        );
        canvas.text(
          row.x + row.width - room - 1,
          row.y,
          right,
          index === selected ? style : isAchieved ? { fg: 'calm', bold: true } : { fg: 'soft' },
          room,
        );
        canvas.onClick(row, () =>
          isTwoStep && index !== selected ? this.select(index) : this.choose(index, run),
        );
      });
    if (first > 0) canvas.put(area.x + area.width, area.y, '^', { fg: 'accent' });
    if (first + area.height < items.length)
      canvas.put(area.x + area.width, area.y + area.height - 1, 'v', { fg: 'accent' });
  }

  /** Selects an item and runs it. A click gives the `run` of the row that was drawn, as the items may have changed since. */
  private choose(index: number, run = this.items()[index].run): void {
    this.wanted = index;
    run?.();
  }
}

/** Items that each call `close` before they run. */
export function closingFirst<Kind extends Item>(items: readonly Kind[], close: () => void): Kind[] {
  return items.map((item) => ({ ...item, run: item.run && (() => (close(), item.run?.())) }));
}
