// Frames on a real terminal, through blessed, which sends only the cells that changed.
import blessed, { type Widgets } from 'blessed';
import type { Readable, Writable } from 'node:stream';
import { isEmoji, widthOf } from '../../../core/text/width.js';
import type { Canvas } from '../../../ui/draw/Canvas.js';
import type { CellDisplay } from '../../../ui/Host.js';
import { LiveLink } from './LiveLink.js';

/** The parts of blessed's screen that its type declarations leave out. */
interface ScreenInternals {
  lines: ([attribute: number, character: string][] & { dirty: boolean })[];
  tput: { brokenACS: boolean };
  enter(): void;
  leave(): void;
}

/** Clicks, drags, their reports in the form with no size limit, and marked pastes. */
const INPUT_MODES = [1000, 1002, 1006, 2004];
/** With wrapping off, a row that the terminal finds wider than we did cannot push the others away. */
const WRAP_MODE = 7;

/** The alternate screen of a terminal. */
export class BlessedDisplay implements CellDisplay {
  readonly unicode =
    process.platform === 'win32' ||
    /utf-?8/i.test(process.env.LC_ALL || process.env.LC_CTYPE || process.env.LANG || '');
  readonly colours: number;
  readonly link: LiveLink;
  private isEntered = false;
  private hearsShiftEscape = false;
  private readonly screen: Widgets.Screen & ScreenInternals;

  /** Takes the terminal over at once. `onResize` is called when a new frame is needed. */
  constructor(input: Readable, output: Writable, colour: boolean, onResize: () => void) {
    this.colours = !colour ? 0 : /^(linux|vt|ansi|cons)/.test(process.env.TERM ?? '') ? 16 : 256;
    this.link = new LiveLink(output);
    // blessed prints errors as it reads many of today's terminfo files. With nowhere to look for
    // them it uses its own xterm entry, which every terminal that we tried understands.
    (blessed as unknown as { Tput: { ipaths: string[] } }).Tput.ipaths = [];
    const options = { input, output, terminal: 'xterm-256color', forceUnicode: this.unicode };
    this.screen = blessed.screen(options as unknown as Widgets.IScreenOptions) as Widgets.Screen &
      ScreenInternals;
    this.screen.tput.brokenACS = true;
    this.screen.on('resize', onResize);
    this.enter();
  }

  /** In columns. */
  get width(): number {
    return this.screen.cols;
  }

  /** In rows. */
  get height(): number {
    return this.screen.rows;
  }

  /** As the link says. */
  get isBusy(): boolean {
    return this.link.isBusy;
  }

  /** As the link says. */
  get reportsReleases(): boolean {
    return this.link.reportsReleases;
  }

  /** Opens or closes the link, while the terminal is ours. */
  setLive(isLive: boolean): void {
    this.link.setOpen(isLive && this.isEntered);
  }

  /** Writes blessed's cells directly: its tags would be ten times slower, and obey users' text. */
  show({ width, characters, attributes }: Canvas): void {
    if (!this.isEntered) return;
    this.screen.lines.forEach((line, y) => {
      for (let x = 0; x < line.length; x++) {
        const cell = line[x];
        const index = y * width + x;
        const character =
          characters[index].length > 1 ? pinned(characters[index], x) : characters[index];
        if (cell[0] === attributes[index] && cell[1] === character) continue;
        cell[0] = attributes[index];
        cell[1] = character;
        line.dirty = true;
      }
    });
    this.screen.render();
    this.screen.program.flush();
    this.link.afterFrame();
  }

  /** By the first flag of the kitty protocol, which other terminals ignore. */
  hearShiftEscape(isOn: boolean): void {
    if (isOn === this.hearsShiftEscape || !this.isEntered) return;
    this.hearsShiftEscape = isOn;
    this.screen.program.write(isOn ? '\x1b[>1u' : '\x1b[<u');
    this.screen.program.flush();
  }

  /** By OSC 52, which some terminals ignore. */
  copy(text: string): string {
    this.screen.program.write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);
    this.screen.program.flush();
    return 'Try pasting: most terminals have now copied it. If yours has not, select it with Shift held down, or quit the game, which prints it.';
  }

  /** Takes the terminal over, blank. */
  enter(): void {
    this.isEntered = true;
    this.screen.enter();
    this.setModes(true);
  }

  /** Gives the terminal back as it was, for a while. */
  leave(): void {
    this.hearShiftEscape(false);
    this.isEntered = false;
    this.setLive(false);
    this.setModes(false);
    this.screen.leave();
  }

  /** Gives the terminal back for good. */
  close(): void {
    this.leave();
    this.screen.destroy();
  }

  /** Sets the terminal's modes for the game, or else back to the shell's. */
  private setModes(isOurs: boolean): void {
    const set = (mode: number, isOn: boolean): string => `\x1b[?${mode}${isOn ? 'h' : 'l'}`;
    this.screen.program.write(
      INPUT_MODES.map((mode) => set(mode, isOurs)).join('') + set(WRAP_MODE, !isOurs),
    );
    this.screen.program.flush();
  }
}

/** What to send for a cell at column `x`. Terminals differ on emoji, so the cursor is placed after each. */
function pinned(character: string, x: number): string {
  if (!isEmoji(character)) return character;
  // The selector that asks for colour makes a narrow symbol wide on some of them.
  const plain = character.includes('\u200d') ? character : character.replaceAll('\ufe0f', '');
  return `${plain}\x1b[${x + widthOf(character) + 1}G`;
}
