// The TA who copies the student.
import { turned } from '../../../core/geometry.js';
import { Assistant } from './Assistant.js';

/** Moves only when the student does. */
export class Mirror extends Assistant {
  readonly kind = 'mirror';

  /** The student's step, with left and right exchanged. */
  getMove(): string | null {
    const step = this.room.studentsStep;
    return this.ifPossible(step && step.cols !== 0 ? turned(step, 2) : step);
  }
}
