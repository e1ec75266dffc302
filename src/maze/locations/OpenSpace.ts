// A cell that people and things can be in.
import { SYMBOLS } from '../rules.js';
import { MazeLocation } from './MazeLocation.js';

const STUDENT = 1;
const TA = 2;
const INSTRUCTOR = 4;
const LADDER = 8;
const SKILL = 16;

/** An open cell, which knows who and what is in it. It starts empty. */
export class OpenSpace extends MazeLocation {
  // One bit field and not five booleans: the largest level has four million of these.
  private contents = 0;

  /** Always, whoever is here already. */
  isOccupiable(): boolean {
    return true;
  }

  /** The first of `* T % $ ^` that is here, or a space. */
  getDisplayCharacter(): string {
    return this.getContentsCharacter();
  }

  /** @internal The same, whatever a subclass shows of itself. */
  getContentsCharacter(): string {
    if (this.hasStudent()) return SYMBOLS.student;
    if (this.hasTa()) return SYMBOLS.ta;
    if (this.hasInstructor()) return SYMBOLS.instructor;
    if (this.hasSkill()) return SYMBOLS.skill;
    if (this.hasLadder()) return SYMBOLS.ladder;
    return SYMBOLS.open;
  }

  /** Whether the student is here. */
  hasStudent(): boolean {
    return (this.contents & STUDENT) !== 0;
  }

  /** Records whether the student is here. */
  setHasStudent(present: boolean): void {
    this.set(STUDENT, present);
  }

  /** Whether at least one TA is here. */
  hasTa(): boolean {
    return (this.contents & TA) !== 0;
  }

  /** Records whether at least one TA is here. */
  setHasTa(present: boolean): void {
    this.set(TA, present);
  }

  /** Whether the Instructor is here. */
  hasInstructor(): boolean {
    return (this.contents & INSTRUCTOR) !== 0;
  }

  /** Records whether the Instructor is here. */
  setHasInstructor(present: boolean): void {
    this.set(INSTRUCTOR, present);
  }

  /** Whether the ladder is here. */
  hasLadder(): boolean {
    return (this.contents & LADDER) !== 0;
  }

  /** Records whether the ladder is here. */
  setHasLadder(present: boolean): void {
    this.set(LADDER, present);
  }

  /** Whether a skill is here. */
  hasSkill(): boolean {
    return (this.contents & SKILL) !== 0;
  }

  /** Records whether a skill is here. */
  setHasSkill(present: boolean): void {
    this.set(SKILL, present);
  }

  /** Turns one bit on or off and leaves the rest. */
  private set(bit: number, present: boolean): void {
    this.contents = present ? this.contents | bit : this.contents & ~bit;
  }
}
