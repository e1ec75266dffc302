// The TA who stands still and watches.
import { moved, stepsApart, type Direction, type Position } from '../../../core/geometry.js';
import { positionOf } from '../../../maze/movement.js';
import { Assistant } from './Assistant.js';

/** Turns a quarter clockwise each turn, and catches whom it sees. */
export class Proctor extends Assistant {
  readonly kind = 'proctor';
  override readonly quarters = 1;

  /** Never a step. */
  getMove(): null {
    return null;
  }

  /** A student inside the gate at which its sight ends is seen too. */
  override seesStudent(): boolean {
    const { student } = this.room;
    const { rows, cols } = this.facing as Direction;
    const isAhead =
      Math.sign(student.getRow() - this.getRow()) === rows &&
      Math.sign(student.getCol() - this.getCol()) === cols;
    return isAhead && this.sight().some((at) => stepsApart(at, positionOf(student)) === 0);
  }

  /** The cells that it sees in a direction, with the one that ends its sight last. */
  sight(direction = this.facing as Direction): Position[] {
    const cells = [moved(positionOf(this), direction)];
    while (
      cells.length < this.room.sightRange &&
      !this.room.blocksSight(...cells[cells.length - 1])
    )
      cells.push(moved(cells[cells.length - 1], direction));
    return cells;
  }
}
