// A cell that people and things can be in.
import { SYMBOLS } from '../rules.js';
import { MazeLocation } from './MazeLocation.js';

/** An open cell, which knows who and what is in it. It starts empty. */
export class OpenSpace extends MazeLocation {
  private isStudentHere = false;
  private isTaHere = false;
  private isInstructorHere = false;
  private isLadderHere = false;
  private isSkillHere = false;

  /** Always, whoever is here already. */
  isOccupiable(): boolean {
    return true;
  }

  /** The first of `* T % $ ^` that is here, or a space. */
  getDisplayCharacter(): string {
    if (this.hasStudent()) return SYMBOLS.student;
    if (this.hasTa()) return SYMBOLS.ta;
    if (this.hasInstructor()) return SYMBOLS.instructor;
    if (this.hasSkill()) return SYMBOLS.skill;
    if (this.hasLadder()) return SYMBOLS.ladder;
    return SYMBOLS.open;
  }

  /** Whether the student is here. */
  hasStudent(): boolean {
    return this.isStudentHere;
  }

  /** Records whether the student is here. */
  setHasStudent(present: boolean): void {
    this.isStudentHere = present;
  }

  /** Whether at least one TA is here. */
  hasTa(): boolean {
    return this.isTaHere;
  }

  /** Records whether at least one TA is here. */
  setHasTa(present: boolean): void {
    this.isTaHere = present;
  }

  /** Whether the Instructor is here. */
  hasInstructor(): boolean {
    return this.isInstructorHere;
  }

  /** Records whether the Instructor is here. */
  setHasInstructor(present: boolean): void {
    this.isInstructorHere = present;
  }

  /** Whether the ladder is here. */
  hasLadder(): boolean {
    return this.isLadderHere;
  }

  /** Records whether the ladder is here. */
  setHasLadder(present: boolean): void {
    this.isLadderHere = present;
  }

  /** Whether a skill is here. */
  hasSkill(): boolean {
    return this.isSkillHere;
  }

  /** Records whether a skill is here. */
  setHasSkill(present: boolean): void {
    this.isSkillHere = present;
  }
}
