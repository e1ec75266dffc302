// Who has just gone where. It is told only where everyone is, and so serves any game.
import { stepsApart, type Position } from '../../core/geometry.js';
import type { App } from '../App.js';
import type { Facing } from '../art/Sprite.js';

const SLIDE_MS = 80;
const FRAME_MS = 20;
const STILL: Facing = { rows: 0, cols: 0 };

/** Someone on a cell. Those of one `kind` cannot be told apart. */
export interface Mover {
  readonly at: Position;
  readonly kind: object;
}

/** How a mover is to be shown just now. */
export interface Stance {
  /** The way that it last went. */
  readonly facing: Facing | undefined;
  /** How far it still is from its cell, in cells. */
  readonly lag: Facing;
}

/** A mover, and the step that brought it there. */
interface Track extends Mover {
  readonly step: Facing;
  readonly facing: Facing | undefined;
}

/** It only shifts what is drawn. The game has already moved, and the next key starts the next slide at once. */
export class Motion {
  private tracks: readonly Track[] = [];
  private since = -Infinity;

  constructor(private readonly app: App) {}

  /** Call it for each frame. It asks for more frames until the slide is over. */
  follow(movers: readonly Mover[]): Stance[] {
    const now = performance.now();
    const isWhereItWas = ({ at, kind }: Mover, index: number): boolean =>
      kind === this.tracks[index].kind && stepsApart(at, this.tracks[index].at) === 0;
    if (movers.length !== this.tracks.length || !movers.every(isWhereItWas))
      [this.tracks, this.since] = [this.matched(movers), now];
    const slides =
      this.app.preferences.isAnimated && this.tracks.some(({ step }) => step !== STILL);
    // The first frame is already on its way, so that a key shows at once.
    const left = slides ? Math.max(0, 1 - (now - this.since + FRAME_MS) / SLIDE_MS) : 0;
    if (left > 0) this.app.requestFrame(FRAME_MS);
    return this.tracks.map(({ step, facing }) => ({
      facing,
      lag: { rows: -step.rows * left, cols: -step.cols * left },
    }));
  }

  /** Takes each mover for the nearest of its kind in the last frame. One that came from afar does not slide. */
  private matched(movers: readonly Mover[]): Track[] {
    const free = new Set(this.tracks);
    const origins = new Map<Mover, Track>();
    for (const reach of [0, 1, Infinity]) {
      for (const mover of movers) {
        if (origins.has(mover)) continue;
        for (const track of free) {
          if (track.kind !== mover.kind || stepsApart(track.at, mover.at) > reach) continue;
          origins.set(mover, track);
          free.delete(track);
          break;
        }
      }
    }
    return movers.map((mover) => {
      const { at: from = mover.at, facing } = origins.get(mover) ?? {};
      const step = { rows: mover.at[0] - from[0], cols: mover.at[1] - from[1] };
      const steps = stepsApart(from, mover.at);
      return steps === 1
        ? { ...mover, step, facing: step }
        : { ...mover, step: STILL, facing: steps === 0 ? facing : undefined };
    });
  }
}
