// Keeping keys, clicks and taps that were meant for one screen from acting on the next.
import type { Press } from './Host.js';

/** Nobody has read a new screen and answered it in less time than this. */
const REACTION_MS = 250;
/** A key that is held down begins to repeat within this time, and then repeats within the next. */
export const FIRST_REPEAT_MS = 700;
const NEXT_REPEAT_MS = 350;
/** The second half of a double tap comes down within this time of the first lifting, and that of a double click within the next. */
const DOUBLE_TAP_MS = 350;
const DOUBLE_CLICK_MS = 500;

/** Whether a key, as the gate names them to `wasMeant`, is a click. */
export function isClick(key: string): boolean {
  return key.startsWith('click ');
}

/** A screen that the player asked for may be typed ahead into, but no screen is tapped before it can have been seen. */
export class InputGate {
  private last = { key: '', time: 0 };
  private lastClick = { x: 0, y: 0, time: -Infinity, screen: 0 };
  /** Which screen is showing, by count, and since when. */
  private screen = { number: 0, since: -Infinity };
  private closure: { time: number; isSeen: boolean; wasMeant(key: string): boolean } | undefined;

  /** What lies under the pointer is no longer what it was. */
  noteNewScreen(): void {
    this.screen = { number: this.screen.number + 1, since: performance.now() };
  }

  /** A screen has come up unasked. `wasMeant` says which keys the one before would have taken. */
  close(wasMeant: (key: string) => boolean = () => false): void {
    this.noteNewScreen();
    this.closure = { time: performance.now(), isSeen: false, wasMeant };
  }

  /** The key that was just taken counts once, however long it is held. */
  ignoreRepeats(): void {
    this.closure ??= { time: performance.now(), isSeen: true, wasMeant: () => false };
  }

  /** The inputs that were waiting have all been dealt with, and a frame is drawn. */
  markSeen(): void {
    if (this.closure) this.closure.isSeen = true;
  }

  /** Whether a click on a cell is for the present screen. Both halves of a double click are for one. */
  admitsClick(x: number, y: number, press: Press): boolean {
    const [before, time] = [this.lastClick, performance.now()];
    this.lastClick = { x, y, time, screen: this.screen.number };
    const isDouble =
      time - before.time < DOUBLE_CLICK_MS && Math.abs(x - before.x) + Math.abs(y - before.y) <= 1;
    if (isDouble && before.screen !== this.screen.number) return false;
    return this.admits(`click ${x} ${y}`, press);
  }

  /** Whether a key that comes now is for the present screen. The first that is opens the gate again. */
  admits(key: string, { touchedAt }: Press = {}): boolean {
    const { closure, last } = this;
    const time = performance.now();
    this.last = { key, time };
    const isTap = touchedAt !== undefined;
    if (isTap && touchedAt - this.screen.since < DOUBLE_TAP_MS) return false;
    if (!closure) return true;
    const age = time - closure.time;
    const isHeld = key === last.key && (age < FIRST_REPEAT_MS || time - last.time < NEXT_REPEAT_MS);
    // Taps, and keys of the old screen, go on being meant for it until the player pauses.
    const isHasty =
      (isTap || closure.wasMeant(key)) && (age < REACTION_MS || time - last.time < NEXT_REPEAT_MS);
    if (key !== 'escape' && (!closure.isSeen || isHeld || isHasty)) return false;
    this.closure = undefined;
    return true;
  }
}
