// From the keys that are pressed, or held, to one of eight headings.
import { FIRST_REPEAT_MS } from '../../../ui/InputGate.js';
import { across, bearingOf, down } from '../world/space.js';

/** Two keys that go down within this time are pressed together. */
const CHORD_MS = 70;
/** A key that is held begins to repeat within the first time, and goes on within the second. */
const REPEAT_MS = { first: FIRST_REPEAT_MS, next: 200 };

/** A key is known here by the bearing that it stands for. */
export class Steering {
  /** Null for standing still. */
  heading: number | null = null;
  /** The latest last. */
  private held: number[] = [];
  private last: { key: number; time: number; isRepeat: boolean } | undefined;

  /** A key has gone down, where its release will be reported. */
  hold(key: number): void {
    if (!this.held.includes(key)) this.held.push(key);
    this.heading = combined(this.held);
  }

  /** A key has come up. */
  release(key: number): void {
    this.held = this.held.filter((each) => each !== key);
    this.heading = combined(this.held);
  }

  /**
   * A key has been typed, where no release will be reported: it sets the heading. Two together
   * make a diagonal, which the repeating of the second does not undo.
   */
  set(key: number): void {
    const { last } = this;
    const time = performance.now();
    const gap = time - (last?.time ?? -Infinity);
    const isRepeat = key === last?.key && gap < REPEAT_MS[last.isRepeat ? 'next' : 'first'];
    const isChord = last && !last.isRepeat && gap < CHORD_MS;
    if (!isRepeat) this.heading = isChord ? combined([last.key, key]) : key;
    this.last = { key, time, isRepeat };
  }

  /** Stands still, and forgets every key. */
  stop(): void {
    this.held = [];
    this.heading = null;
    this.last = undefined;
  }
}

/** The heading of several keys. Of two that are opposed, the later counts. */
function combined(keys: readonly number[]): number | null {
  const latest = (part: typeof across): number =>
    Math.sign(keys.map((key) => part(key, 10)).findLast(Boolean) ?? 0);
  const [x, y] = [latest(across), latest(down)];
  return x || y ? bearingOf({ x: 0, y: 0 }, { x, y }) : null;
}
