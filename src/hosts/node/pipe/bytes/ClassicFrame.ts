// A classic game's rows and status line as bytes, kept from one frame to the next.
import { TURN_LABEL } from '../../../../core/view.js';
import { hudOf, type Figures } from '../../../../maze/view/mazeView.js';
import { statusLine } from '../screenText.js';
import { TextFrame } from './TextFrame.js';

const ZERO = 48;
const NINE = 57;

/** Serves one game. Most turns change only their own number in the status line, so its digits are counted on in place. */
export class ClassicFrame {
  private readonly frame = new TextFrame();
  /** Where the last digit of the turn is. */
  private units = 0;
  private turn = -1;
  private level = -1;
  private held = -1;
  private appeased = -1;

  /** The frame as the game now stands. Valid until its next step. */
  bytesOf(figures: Figures): Uint8Array {
    const { grid, student, turn, level, held, appeased } = figures;
    this.frame.rowsOf(grid, student);
    const isRestSame = level === this.level && held === this.held && appeased === this.appeased;
    if (isRestSame && turn === this.turn + 1) this.countOn();
    if (!isRestSame || turn !== this.turn) this.rewriteStatus(figures);
    return this.frame.bytes;
  }

  /** Adds one to the turn, unless that takes another digit: then the line is left to be rewritten. */
  private countOn(): void {
    const { bytes } = this.frame;
    let at = this.units;
    while (bytes[at] === NINE) bytes[at--] = ZERO;
    if (bytes[at] < ZERO) return;
    bytes[at]++;
    this.turn++;
  }

  /** Writes the whole status line. */
  private rewriteStatus(figures: Figures): void {
    ({ turn: this.turn, level: this.level, held: this.held, appeased: this.appeased } = figures);
    const line = `${statusLine(hudOf(figures))}\n`;
    const field = `${TURN_LABEL} ${this.turn}`;
    this.units = this.frame.endWith(line) + line.indexOf(field) + field.length - 1;
  }
}
