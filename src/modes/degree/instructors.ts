// The Instructor, who walks in another way each term.
import { DIRECTIONS, directionOf, type Direction } from '../../core/geometry.js';
import { Assistant, type Surroundings } from '../rooms/people/Assistant.js';
import type { FloorPlan } from './FloorPlan.js';

/** Walks straight on, and spends a turn on turning where the way is barred. */
class WalkingInstructor extends Assistant {
  readonly kind = 'instructor';

  constructor(
    room: Surroundings,
    facing: Direction | undefined,
    override readonly quarters: number,
  ) {
    super(room, facing);
  }

  /** Straight on. */
  getMove(): string | null {
    return this.ifPossible(this.facing);
  }
}

/** Has to be come at from a corner, or else driven to where the TAs are not. */
class ShyInstructor extends Assistant {
  readonly kind = 'instructor';

  /** Straight away from a student who is in the same row or column. */
  getMove(): string | null {
    const { student } = this.room;
    const rows = Math.sign(this.getRow() - student.getRow());
    const cols = Math.sign(this.getCol() - student.getCol());
    return this.ifPossible(DIRECTIONS.find((way) => way.rows === rows && way.cols === cols));
  }
}

/** Each gait in a line. */
export const GAIT_RULES = {
  pacing: 'The Instructor paces to and fro.',
  circling: 'The Instructor walks on, and turns right where the way is barred.',
  shy: 'The Instructor backs away whenever you are in the same row or column.',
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
