// A steady beat for whatever runs in real time.
import type { TimerId } from './timers.js';

/** Quicker beats come several at a time, as no screen is drawn more often. */
const SHORTEST_WAIT_MS = 25;

/** Counts from its start and not from the last beat, so that a late timer loses none. */
export class Metronome {
  private timer: TimerId | undefined;

  /** `onBeats` is told how many have come due, which is at least one. */
  constructor(private readonly onBeats: (count: number) => void) {}

  /** Starts afresh. */
  start(beatsPerSecond: number): void {
    const [since, period] = [performance.now(), 1000 / beatsPerSecond];
    let done = 0;
    const wake = (): void => {
      const elapsed = performance.now() - since;
      const due = Math.floor(elapsed / period) - done;
      done += due;
      const wait = Math.max(
        period < SHORTEST_WAIT_MS ? SHORTEST_WAIT_MS : 1,
        (done + 1) * period - elapsed,
      );
      this.timer = setTimeout(wake, Math.ceil(wait));
      if (due > 0) this.onBeats(due);
    };
    this.stop();
    this.timer = setTimeout(wake, Math.ceil(period));
  }

  /** No beat comes after this. */
  stop(): void {
    clearTimeout(this.timer);
  }
}
