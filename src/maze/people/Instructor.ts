// The Instructor, who waits on the last level.
import { SKILLS_TO_PASS } from '../rules.js';
import { MazePerson } from './MazePerson.js';

/** Stands still, and grades whoever comes beside. */
export class Instructor extends MazePerson {
  /** Never a move. */
  getMove(): null {
    return null;
  }

  /** Whether a student who holds this many skills passes. */
  isSatisfiedBy(skills: number): boolean {
    return skills >= SKILLS_TO_PASS;
  }
}
