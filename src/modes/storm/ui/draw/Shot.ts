// What every part of a storm's picture is drawn from.
import type { Ink } from '../../../../ui/draw/palette.js';
import type { Pixels } from '../../../../ui/draw/Pixels.js';
import type { Arena } from '../../world/Arena.js';
import type { Point } from '../../world/space.js';
import type { Camera } from './Camera.js';

/** One moment of a game, as it is to be shown. */
export interface Moment {
  readonly arena: Arena;
  readonly camera: Camera;
  /** The ticks by which effects are to be shown further on, once the game is over. */
  readonly overtime: number;
  /** Seconds by the wall clock, for what stirs even in a pause. It stays 0 without animation. */
  readonly time: number;
  /** False if nothing may flash or shake. */
  readonly isAnimated: boolean;
  /** Where the arrow to the nearest rune lies, and its bearing, if it is to be shown. */
  readonly arrow?: { readonly at: Point; readonly bearing: number };
  /** From 0 to 1: how red the edge of the light is, and how much brighter the light. */
  readonly alarm: number;
  readonly glare: number;
}

/** A moment, and the picture that it is drawn on. */
export interface Shot extends Moment {
  readonly pixels: Pixels;
  /** An ink's colour in the player's palette. */
  readonly colourOf: (ink: Ink) => number;
}

/** How far right and down one step goes at a bearing. */
export function stepAt(bearing: number): [right: number, down: number] {
  const angle = (bearing * Math.PI) / 180;
  return [Math.sin(angle), -Math.cos(angle)];
}

/** The size of the sprites that suit so many pixels to a cell. They stand about two cells high. */
export function sizeAt(scale: number): number {
  if (scale < 4.5) return scale < 2.3 ? 4 : scale < 3.3 ? 6 : 8;
  return 12 * Math.max(1, Math.floor(scale / 5.5));
}
