// The TA who comes straight for the student.
import { DIRECTIONS } from '../../../core/geometry.js';
import { Assistant } from './Assistant.js';

const [UP, LEFT, DOWN, RIGHT] = DIRECTIONS;

/** Greedy, and so easily trapped: it never steps away to go round something. */
export class Chaser extends Assistant {
  readonly kind = 'chaser';

  /** Towards the student's column if it can, and otherwise towards the student's row. */
  getMove(): string | null {
    const { student } = this.room;
    const right = student.getCol() - this.getCol();
    const down = student.getRow() - this.getRow();
    return (
      (right === 0 ? null : this.ifPossible(right < 0 ? LEFT : RIGHT)) ??
      (down === 0 ? null : this.ifPossible(down < 0 ? UP : DOWN))
    );
  }
}
