// What every mode's bot offers, to hints and to simulations.
import type { Position } from '../core/geometry.js';

/** A player that sees no more than a person would. It is tied to one game, and never steps it. */
export interface Bot {
  /** The key that it would press now. */
  nextKey(): string;
  /** The cells by which it means to reach what it was heading for when it last chose a key. */
  route(): Position[];
}
