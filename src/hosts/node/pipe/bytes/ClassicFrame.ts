// A classic game's rows and status line as bytes, kept from one frame to the next.
import { TURN_LABEL } from '../../../../core/view.js';
import { positionOf } from '../../../../maze/movement.js';
import type { MazeGame } from '../../../../maze/view/MazeGame.js';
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
  bytesOf(game: MazeGame): Uint8Array {
    const { building, student, turn } = game.maze;
    const { level, floor } = building;
    const held = student.getSkillCount();
    const appeased = floor.safeTurns;
    this.frame.rowsOf(game.grid, positionOf(student));
    const isRestSame = level === this.level && held === this.held && appeased === this.appeased;
    if (isRestSame && turn === this.turn + 1) this.countOn();
    if (!isRestSame || turn !== this.turn) this.rewriteStatus(game);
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
  private rewriteStatus({ state, view }: MazeGame): void {
    ({ turn: this.turn, level: this.level, held: this.held, appeased: this.appeased } = state);
    const line = `${statusLine(view.hud)}\n`;
    const field = `${TURN_LABEL} ${this.turn}`;
    this.units = this.frame.endWith(line) + line.indexOf(field) + field.length - 1;
  }
}
