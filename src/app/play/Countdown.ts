// The clock behind a game's timer. The game only ever sees its expiry, as an input.
import type { Timer } from '../../core/view.js';
import type { TimerId } from '../../ui/timers.js';

/** Runs only while the game is showing, so that a pause costs no time. */
export class Countdown {
  private id: number | undefined;
  private msLeft = 0;
  private since = 0;
  private handle: TimerId | undefined;

  constructor(private readonly onExpiry: () => void) {}

  /** Runs on, or starts afresh if the game's timer is a new one, or stops if it has none. While `isPrompting`, a new one waits. */
  follow(timer: Timer | undefined, isPrompting: boolean): void {
    this.pause();
    if (isPrompting && timer?.id !== this.id) return;
    if (timer?.id !== this.id) this.msLeft = 1000 * (timer?.seconds ?? 0);
    this.id = timer?.id;
    if (!timer) return;
    this.since = performance.now();
    this.handle = setTimeout(this.onExpiry, Math.max(0, this.msLeft));
  }

  /** Stops, and remembers the time left. */
  pause(): void {
    if (this.handle) this.msLeft -= performance.now() - this.since;
    clearTimeout(this.handle);
    this.handle = undefined;
  }
}
