// Short animations for events. They are only drawn: no key waits for one, and no game knows of them.
import type { GameEvent } from '../../core/Game.js';
import type { Position } from '../../core/geometry.js';
import { drawBurst, drawWave } from '../art/lights.js';
import { mixed } from '../draw/colours.js';
import type { Ink } from '../draw/palette.js';
import type { TileView } from './TileView.js';
import type { Picture, Viewport } from './Viewport.js';

/** What an effect draws on, in characters. */
export interface Backdrop {
  readonly viewport: Viewport;
  readonly picture: Picture;
}

/** A figure that is written by a cell, such as the damage done there. */
export interface Note {
  readonly at: Position;
  readonly text: string;
  readonly ink: Ink;
}

/** One animation. `progress` runs from 0 to 1 over `ms` milliseconds. */
export interface Effect {
  readonly ms: number;
  readonly shakes?: boolean;
  /** They stay until the next input, and show without animation too. */
  readonly notes?: readonly Note[];
  /** Draws it in characters. */
  paint(backdrop: Backdrop, progress: number): void;
  /** Draws it among tiles. */
  shine(view: TileView, progress: number): void;
}

/** Makes the effect for an event, given where the student is after it. */
export type EffectMaker = (event: GameEvent, student: Position) => Effect;

/** Tints the bare floor for the first part of its time. Among tiles, the tint fades. */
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
    shine({ pixels: { colours }, canvas }, progress) {
      const [tint, share] = [canvas.colourOf(ink), 0.5 - progress];
      if (share > 0) colours.forEach((old, index) => (colours[index] = mixed(old, tint, share)));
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
    shine(view, progress) {
      const [middle, colour] = [view.middleOf([row, col]), view.canvas.colourOf(ink)];
      if (radius > 2) drawWave(view.pixels, middle, radius * view.cellWidth, colour, progress);
      else drawBurst(view.pixels, middle, 1.2 * view.cellWidth, colour, 0.3 + 0.7 * progress);
    },
  };
}

/** The level opens out of the dark, from the student. What is within a TA's reach shows at once. */
export function iris(student: Position): Effect {
  const radiusAt = ({ rows, columns }: Viewport, progress: number): number =>
    5 + progress * Math.hypot(rows, columns);
  return {
    ms: 350,
    paint({ viewport }, progress) {
      const radius = radiusAt(viewport, progress);
      viewport.eachCell((y, x) => {
        if (Math.hypot(y - student[0], x - student[1]) > radius)
          viewport.paint(y, x, '  ', { bg: 'ground' });
      });
    },
    shine: (view, progress) => darkenBeyond(view, student, radiusAt(view, progress), 'ground'),
  };
}

/** Blacks out the tiles from so many cells away, with a rim in an ink. */
export function darkenBeyond(view: TileView, at: Position, radius: number, rim: Ink): void {
  const { pixels, canvas, cellWidth } = view;
  const [x, y] = view.middleOf(at);
  const [edge, dark] = [canvas.colourOf(rim), canvas.colourOf('ground')];
  pixels.colours.forEach((old, index) => {
    const [right, down] = [(index % pixels.width) - x, index / pixels.width - y];
    const beyond = Math.sqrt(right * right + down * down) / cellWidth - radius;
    if (beyond > 0)
      pixels.colours[index] =
        beyond < 1 ? mixed(old, edge, beyond) : mixed(edge, dark, Math.min(1, beyond - 1));
  });
}
