// A picture on a cell of the board, among the others that share the cell.
import type { Position } from '../../core/geometry.js';
import type { Look } from '../art/Art.js';
import type { Piece } from './Viewport.js';

/** In cells: how far from the middle each of two people stands. */
const ASIDE = 0.25;

/** It lasts for one frame. */
export class Figure {
  /** `stack` is the figures of the cell so far, the lowest first. This one goes on top. */
  constructor(
    readonly at: Position,
    readonly tile: Piece,
    readonly look: Look,
    private readonly stack: Figure[],
  ) {
    stack.push(this);
  }

  /** Whether it is someone, and not something. */
  get isPerson(): boolean {
    return this.look.sprite.person !== undefined;
  }

  /** Whether it goes from cell to cell. */
  get moves(): boolean {
    return this.look.slides ?? this.isPerson;
  }

  /** Whether it is a thing with something on top of it. */
  get isCovered(): boolean {
    return !this.isPerson && this.stack.at(-1) !== this;
  }

  /** How far right of the middle it stands, in cells. Two people on one cell stand side by side. */
  get aside(): number {
    const people = this.stack.filter(({ isPerson }) => isPerson);
    if (people.length < 2 || !this.isPerson) return 0;
    return people[0] === this ? -ASIDE : ASIDE;
  }
}
