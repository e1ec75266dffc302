// The effects that are running.
import type { Backdrop, Effect } from './effects.js';
import { TileView } from './TileView.js';

const SHAKE = [1, -1, 1, 0, -1, 0];
/** With keys coming faster than effects end, only the latest are kept. */
const MOST_RUNNING = 8;

/** Draws each effect by the clock until it is over. */
export class Animations {
  private running: { effect: Effect; started: number }[] = [];

  /** Whether another frame is needed. */
  get isRunning(): boolean {
    return this.running.length > 0;
  }

  /** Starts an effect. */
  start(effect: Effect): void {
    this.running = [
      ...this.running.slice(1 - MOST_RUNNING),
      { effect, started: performance.now() },
    ];
  }

  /** The columns by which the map is knocked sideways just now. */
  shake(): number {
    const shaking = this.current().findLast(({ effect }) => effect.shakes);
    return shaking ? SHAKE[Math.floor(shaking.progress * SHAKE.length)] : 0;
  }

  /** Draws every effect over the map. */
  paint(backdrop: Backdrop): void {
    const { viewport } = backdrop;
    for (const { effect, progress } of this.current()) {
      if (viewport instanceof TileView) effect.shine(viewport, progress);
      else effect.paint(backdrop, progress);
    }
  }

  /** Drops the effects that are over, and says how far along the rest are. */
  private current(): { effect: Effect; progress: number }[] {
    const now = performance.now();
    this.running = this.running.filter(({ effect, started }) => now - started < effect.ms);
    return this.running.map(({ effect, started }) => ({
      effect,
      progress: (now - started) / effect.ms,
    }));
  }
}
