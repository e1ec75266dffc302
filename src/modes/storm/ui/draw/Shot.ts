// What every part of a storm's picture is drawn from.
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
}

/** A number from 0 to 1 that looks random, and is the same for the same whole numbers. */
export function scatter(a: number, b: number, c = 0): number {
  let bits = Math.imul(a, 0x27d4eb2d) ^ Math.imul(b, 0x165667b1) ^ Math.imul(c + 1, 0x3c6ef372);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** How far right and down one step goes at a bearing. */
export function stepAt(bearing: number): [right: number, down: number] {
  const angle = (bearing * Math.PI) / 180;
  return [Math.sin(angle), -Math.cos(angle)];
}
