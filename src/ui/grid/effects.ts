// Short animations for events. They are only drawn: no key waits for one, and no game knows of them.
import type { GameEvent } from '../../core/Game.js';
import type { Position } from '../../core/geometry.js';
import type { Ink } from '../draw/palette.js';
import type { Picture, Viewport } from './Viewport.js';

/** What an effect draws on. */
export interface Backdrop {
  readonly viewport: Viewport;
  readonly picture: Picture;
}

/** One animation. `progress` runs from 0 to 1 over `ms` milliseconds. */
export interface Effect {
  readonly ms: number;
  readonly shakes?: boolean;
  paint(backdrop: Backdrop, progress: number): void;
}

/** Makes the effect for an event, given where the student is after it. */
export type EffectMaker = (event: GameEvent, student: Position) => Effect;

/** Tints the bare floor for the first part of its time. */
export function flash(ink: Ink, shakes: boolean): Effect {
  return {
    ms: 320,
    shakes,
    paint({ viewport, picture }, progress) {
      if (progress > 0.4) return;
      viewport.eachCell((row, col) => {
        if (picture.tileAt(row, col).role === 'floor') viewport.paint(row, col, '  ', { bg: ink });
      });
    },
  };
}

/** A ring of sparks that spreads over the bare floor, out to `radius` cells. */
export function sparkle([row, col]: Position, ink: Ink, radius = 2): Effect {
  return {
    ms: 140 * radius + 100,
    paint({ viewport, picture }, progress) {
      const reach = 1 + Math.floor(progress * radius);
      viewport.eachCell((y, x) => {
        const isOnRing = Math.round(Math.hypot(y - row, x - col)) === reach;
        if (isOnRing && picture.tileAt(y, x).role === 'floor')
          viewport.paint(y, x, reach === 1 ? '+ ' : "' ", { fg: ink, bold: true });
      });
    },
  };
}

/** The level opens out of the dark, from the student. What is within a TA's reach shows at once. */
export function iris([row, col]: Position): Effect {
  return {
    ms: 350,
    paint({ viewport }, progress) {
      const radius = 5 + progress * Math.hypot(viewport.rows, viewport.columns);
      viewport.eachCell((y, x) => {
        if (Math.hypot(y - row, x - col) > radius) viewport.paint(y, x, '  ', { bg: 'ground' });
      });
    },
  };
}
