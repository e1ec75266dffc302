// A cell that people and things can be in.
import { SYMBOLS } from '../rules.js';
import { MazeLocation } from './MazeLocation.js';

/** An enum, so that the build writes each number where it is used. */
enum Bit {
  Student = 1,
  Ta = 2,
  Instructor = 4,
  Ladder = 8,
  Skill = 16,
}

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
    return (this.contents & Bit.Student) !== 0;
  }

  /** Records whether the student is here. */
  setHasStudent(present: boolean): void {
    this.set(Bit.Student, present);
  }

  /** Whether at least one TA is here. */
  hasTa(): boolean {
    return (this.contents & Bit.Ta) !== 0;
  }

  /** Records whether at least one TA is here. */
  setHasTa(present: boolean): void {
    this.set(Bit.Ta, present);
  }

  /** Whether the Instructor is here. */
  hasInstructor(): boolean {
    return (this.contents & Bit.Instructor) !== 0;
  }

  /** Records whether the Instructor is here. */
  setHasInstructor(present: boolean): void {
    this.set(Bit.Instructor, present);
  }

  /** Whether the ladder is here. */
  hasLadder(): boolean {
    return (this.contents & Bit.Ladder) !== 0;
  }

  /** Records whether the ladder is here. */
  setHasLadder(present: boolean): void {
    this.set(Bit.Ladder, present);
  }

  /** Whether a skill is here. */
  hasSkill(): boolean {
    return (this.contents & Bit.Skill) !== 0;
  }

  /** Records whether a skill is here. */
  setHasSkill(present: boolean): void {
    this.set(Bit.Skill, present);
  }

  /** Turns one bit on or off and leaves the rest. */
  private set(bit: Bit, present: boolean): void {
    this.contents = present ? this.contents | bit : this.contents & ~bit;
  }
}
