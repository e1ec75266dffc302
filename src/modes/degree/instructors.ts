// The Instructor, who walks in another way each term.
import { DIRECTIONS, directionOf, turned, type Direction } from '../../core/geometry.js';
import { Assistant, type Surroundings } from '../rooms/people/Assistant.js';
import type { FloorPlan } from './FloorPlan.js';

const [UP, LEFT, DOWN, RIGHT] = DIRECTIONS;

/** Walks straight on, and spends a turn on turning where the way is barred. */
class WalkingInstructor extends Assistant {
  readonly kind = 'instructor';

  /** `quarters` is how far the Instructor turns, clockwise. */
  constructor(
    room: Surroundings,
    facing: Direction | undefined,
    private readonly quarters: number,
  ) {
    super(room, facing);
  }

  /** Straight on. */
  getMove(): string | null {
    return this.ifPossible(this.facing);
  }

  /** Turns. */
  override stay(): void {
    this.facing &&= turned(this.facing, this.quarters);
  }
}

/** Has somewhere else to be, and so has to be cornered. */
class ShyInstructor extends Assistant {
  readonly kind = 'instructor';

  /** Away from the student's column if possible, and otherwise away from the student's row. */
  getMove(): string | null {
    const { student } = this.room;
    const right = student.getCol() - this.getCol();
    const down = student.getRow() - this.getRow();
    return (
      (right === 0 ? null : this.ifPossible(right < 0 ? RIGHT : LEFT)) ??
      (down === 0 ? null : this.ifPossible(down < 0 ? DOWN : UP))
    );
  }
}

/** Each gait in a line. */
export const GAIT_RULES = {
  pacing: 'The Instructor paces to and fro.',
  circling: 'The Instructor walks on, and turns right where the way is barred.',
  shy: 'The Instructor backs away from you, as far as the walls allow.',
};

/** The Instructor of a plan, in place. */
export function instructorOf(
  { at, gait, facing }: NonNullable<FloorPlan['instructor']>,
  room: Surroundings,
): Assistant {
  const instructor =
    gait === 'shy'
      ? new ShyInstructor(room)
      : new WalkingInstructor(room, directionOf(facing), gait === 'pacing' ? 2 : 1);
  instructor.setLocation(...at);
  return instructor;
}
