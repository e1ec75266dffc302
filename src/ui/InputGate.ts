// Keeping keys that were meant for one screen from acting on the next.

/** Nobody has read a new screen and answered it in less time than this. */
const REACTION_MS = 250;
/** A key that is held down begins to repeat within this time, and then repeats within the next. */
export const FIRST_REPEAT_MS = 700;
const NEXT_REPEAT_MS = 350;

/** Open unless a screen has come up by itself. A screen that the player asked for may be typed ahead into. */
export class InputGate {
  private last = { key: '', time: 0 };
  private closure: { time: number; isSeen: boolean; wasMeant(key: string): boolean } | undefined;

  /** A screen has come up unasked. `wasMeant` says which keys the one before would have taken. */
  close(wasMeant: (key: string) => boolean = () => false): void {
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

  /** Whether a key that comes now is for the present screen. The first that is opens the gate again. */
  admits(key: string): boolean {
    const { closure, last } = this;
    const time = performance.now();
    this.last = { key, time };
    if (!closure) return true;
    const age = time - closure.time;
    const isHeld = key === last.key && (age < FIRST_REPEAT_MS || time - last.time < NEXT_REPEAT_MS);
    // Keys of the old screen go on being meant for it until the player pauses.
    const isHasty =
      closure.wasMeant(key) && (age < REACTION_MS || time - last.time < NEXT_REPEAT_MS);
    if (key !== 'escape' && (!closure.isSeen || isHeld || isHasty)) return false;
    this.closure = undefined;
    return true;
  }
}
