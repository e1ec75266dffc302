// A scene's key table. The same rows drive its input, its hints and its help.
import { normalizeKey } from '../../core/keys.js';
import { capitalized } from '../../core/text/phrases.js';
import { widthOf } from '../../core/text/width.js';
import type { Canvas, Rect } from '../draw/Canvas.js';

/** Something that a key does. */
export interface Command {
  /** Characters, with letters in upper case, or names of keys. */
  readonly keys: readonly string[];
  /** How to write them, if not as the first of them. */
  readonly shown?: string;
  /** A word or two for the hints. Without one, it is only in the help. */
  readonly label?: string;
  /** Whether it would be refused just now. It then has no hint, and its button is faint. */
  readonly isIdle?: boolean;
  /** Whether its four keys are for up, left, down and right. */
  readonly isDirected?: boolean;
  readonly help?: string;
  readonly run: (key: string) => void;
}

const KEY_NAMES: Readonly<Record<string, string>> = {
  escape: 'Esc',
  ' ': 'Space',
  delete: 'Del',
  pageup: 'PgUp',
  pagedown: 'PgDn',
};
const GAP = 2;
/** The columns that the hint bar leaves empty, one at each end. */
export const BAR_MARGINS = 2;

/** A row for the hints or the help alone, about keys or buttons that are handled elsewhere. */
export function told(shown: string, label: string | undefined, help?: string): Command {
  return { keys: [], shown, label, help, run: () => undefined };
}

/** Runs the first command that has this key. Returns whether there was one. */
export function dispatch(commands: readonly Command[], pressed: string): boolean {
  const key = normalizeKey(pressed);
  const command = commands.find(({ keys }) => keys.includes(key));
  command?.run(key);
  return command !== undefined;
}

/** A command's keys as people write them. */
export function nameOf({ keys: [key], shown }: Command): string {
  return shown ?? KEY_NAMES[key] ?? key.split('-').map(capitalized).join('-');
}

/** Whether a command wants room among the hints. */
function hasHint({ label, isIdle }: Command): boolean {
  return Boolean(label) && !isIdle;
}

/** The columns that `drawHints` needs to show every hint. */
function hintsWidth(commands: readonly Command[]): number {
  return commands.reduce((sum, each) => sum + widthOf(`${nameOf(each)} ${each.label}`) + GAP, -GAP);
}

/** The labelled commands that do not fit a row. The last three, by custom help and the ways out, go last. */
export function crowdedOut(commands: readonly Command[], width: number): Command[] {
  const shown = commands.filter(hasHint);
  const dropped: Command[] = [];
  while (shown.length > 1 && hintsWidth(shown) > width)
    dropped.unshift(...shown.splice(Math.max(0, shown.length - 4), 1));
  return dropped;
}

/** Draws the labelled commands that fit as buttons, centred on a rectangle's first row. */
export function drawHints(canvas: Canvas, area: Rect, commands: readonly Command[]): void {
  const dropped = crowdedOut(commands, area.width);
  const shown = commands.filter((command) => hasHint(command) && !dropped.includes(command));
  let x = area.x + Math.max(0, (area.width - hintsWidth(shown)) >> 1);
  for (const command of shown) {
    const end = canvas.text(
      canvas.text(x, area.y, nameOf(command), { fg: 'accent', bold: true }) + 1,
      area.y,
      command.label ?? '',
      { fg: 'soft' },
    );
    if (!command.shown)
      canvas.onClick({ x, y: area.y, width: end - x, height: 1 }, () =>
        command.run(command.keys[0]),
      );
    x = end + GAP;
  }
}

/** Draws the hints on the screen's last row. */
export function drawHintBar(canvas: Canvas, commands: readonly Command[]): void {
  const row = { x: 0, y: canvas.height - 1, width: canvas.width, height: 1 };
  canvas.fill(row, { bg: 'panel' });
  drawHints(canvas, { ...row, x: 1, width: row.width - BAR_MARGINS }, commands);
}

/** A line of help for each command that has some, by its keys. With `isTouched`, for each that has a button, by its label. */
export function helpLines(commands: readonly Command[], isTouched = false): string[] {
  return commands.flatMap((command) => {
    const { keys, label = '', help } = command;
    const name = isTouched ? capitalized(label) : nameOf(command);
    return help && (!isTouched || (label && keys.length > 0)) ? `  ${name.padEnd(8)}  ${help}` : [];
  });
}
