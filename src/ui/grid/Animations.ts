// The effects that are running.
import type { GameEvent } from '../../core/Game.js';
import type { Position } from '../../core/geometry.js';
import { CAVE_EFFECTS } from '../../modes/expedition/face/effects.js';
import { CLASSIC_EFFECTS, type Backdrop, type Effect, type EffectMaker } from './effects.js';

const EFFECTS: Readonly<Record<string, EffectMaker | undefined>> = {
  ...CLASSIC_EFFECTS,
  ...CAVE_EFFECTS,
};
const SHAKE = [1, -1, 1, 0, -1, 0];
/** With keys coming faster than effects end, only the latest are kept. */
const MOST_RUNNING = 8;

/** Starts effects for events, and draws each by the clock until it is over. */
export class Animations {
  private running: { effect: Effect; started: number }[] = [];

  /** Whether another frame is needed. */
  get isRunning(): boolean {
    return this.running.length > 0;
  }

  /** Starts the event's effect, if it has one. */
  start(event: GameEvent, student: Position): void {
    const effect = EFFECTS[event.type]?.(event, student);
    if (effect)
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
    for (const { effect, progress } of this.current()) effect.paint(backdrop, progress);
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
