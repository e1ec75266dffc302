// The TA who comes straight for the student.
import { DIRECTIONS } from '../../../core/geometry.js';
import { Assistant } from './Assistant.js';

const [UP, LEFT, DOWN, RIGHT] = DIRECTIONS;

/** Greedy, and so easily trapped: it never steps away to go round something. */
export class Chaser extends Assistant {
  readonly kind = 'chaser';

  /** Towards its quarry's column if it can, and otherwise towards that one's row. */
  getMove(): string | null {
    const { quarry } = this.room;
    const right = quarry.getCol() - this.getCol();
    const down = quarry.getRow() - this.getRow();
    return (
      (right === 0 ? null : this.ifPossible(right < 0 ? LEFT : RIGHT)) ??
      (down === 0 ? null : this.ifPossible(down < 0 ? UP : DOWN))
    );
  }
}
