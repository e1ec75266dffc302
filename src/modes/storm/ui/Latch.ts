// A switch that a key turns on and off.

/** The same key again within this time is the keyboard repeating it. */
const REPEAT_MS = 120;

/** A key that is held turns it once, however it repeats. */
export class Latch {
  isOn = false;
  private last = { time: -Infinity, isRepeat: false };

  /** The first repeat cannot be told from a press, so the second undoes it, and the rest do nothing. */
  press(): void {
    const time = performance.now();
    const isRepeat = time - this.last.time < REPEAT_MS;
    if (!isRepeat || !this.last.isRepeat) this.isOn = !this.isOn;
    this.last = { time, isRepeat };
  }
}
