// The TA who stands still and watches.
import { moved, turned, type Direction, type Position } from '../../../core/geometry.js';
import { positionOf } from '../../../maze/movement.js';
import { Assistant } from './Assistant.js';

/** Turns a quarter clockwise each turn, and catches whom it sees. */
export class Proctor extends Assistant {
  readonly kind = 'proctor';

  /** Never a step. */
  getMove(): null {
    return null;
  }

  /** Turns. */
  override stay(): void {
    this.facing &&= turned(this.facing, 1);
  }

  /** A student inside the gate at which its sight ends is seen too. */
  override seesStudent(): boolean {
    const [row, col] = positionOf(this.room.student);
    const isInLine = row === this.getRow() || col === this.getCol();
    return isInLine && this.sight().some((at) => at[0] === row && at[1] === col);
  }

  /** The cells that it sees in a direction, with the one that ends its sight last. */
  sight(direction = this.facing as Direction): Position[] {
    const cells = [moved(positionOf(this), direction)];
    while (!this.room.blocksSight(...cells[cells.length - 1]))
      cells.push(moved(cells[cells.length - 1], direction));
    return cells;
  }
}
