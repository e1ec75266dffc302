// A level in play: its grid, and the TAs and skills of its present set-up.
import { stepsApart, type Direction, type Position } from '../core/geometry.js';
import type { OpenSpace } from './locations/OpenSpace.js';
import { MazeLevel } from './MazeLevel.js';
import { positionOf, tryStep, wander } from './movement.js';
import type { MazePerson } from './people/MazePerson.js';
import { Placement } from './Placement.js';
import type { Counts } from './rules.js';
import { Terrain } from './Terrain.js';

/** Keeps the flags of a level's open spaces true to where the people and skills are. */
export class Floor {
  readonly level: MazeLevel;
  readonly terrain: Terrain;
  readonly placement: Placement;
  private tas: readonly MazePerson[] = [];
  private lying: Position[] = [];

  /** The floor starts empty; `student` is shown on it once it is populated. */
  constructor(
    rows: readonly string[],
    counts: Counts,
    private readonly student: MazePerson,
  ) {
    this.level = new MazeLevel(rows, rows.length, rows[0].length);
    this.terrain = Terrain.of(rows);
    this.placement = new Placement(this.terrain, counts);
  }

  /** The skills not yet picked up, in the order in which they were placed. */
  get skills(): readonly Position[] {
    return this.lying;
  }

  /** Fills an empty floor. The student and the TAs must already stand on their cells. */
  populate(tas: readonly MazePerson[], skills: readonly Position[]): void {
    this.tas = tas;
    this.lying = [...skills];
    this.showAll(true);
  }

  /** Empties the floor. Call it before the student is put anywhere else. */
  vacate(): void {
    this.showAll(false);
    this.tas = [];
    this.lying = [];
  }

  /** Steps the student, or returns false if a wall is in the way. */
  moveStudent(direction: Direction): boolean {
    this.showStudent(false);
    const hasMoved = tryStep(this.student, direction, this.level);
    this.showStudent(true);
    return hasMoved;
  }

  /** Steps each TA once. All leave before any arrives, as two may have shared a cell. */
  moveTas(): void {
    this.showTas(false);
    for (const ta of this.tas) wander(ta, this.level);
    this.showTas(true);
  }

  /** Whether the student stands on the ladder. */
  isStudentOnLadder(): boolean {
    return this.underStudent().hasLadder();
  }

  /** Removes the skill under the student, and tells whether there was one. */
  takeSkill(): boolean {
    if (!this.underStudent().hasSkill()) return false;
    this.level.edit(...positionOf(this.student)).setHasSkill(false);
    this.lying = this.lying.filter((skill) => stepsApart(skill, positionOf(this.student)) > 0);
    return true;
  }

  /** The student's cell, for reading. */
  private underStudent(): OpenSpace {
    return this.level.getLocation(this.student.getRow(), this.student.getCol()) as OpenSpace;
  }

  /** Sets or clears every flag that a set-up owns. */
  private showAll(present: boolean): void {
    this.showStudent(present);
    this.showTas(present);
    for (const [row, col] of this.lying) this.level.edit(row, col).setHasSkill(present);
  }

  /** Sets or clears the flag under the student. */
  private showStudent(present: boolean): void {
    this.level.edit(this.student.getRow(), this.student.getCol()).setHasStudent(present);
  }

  /** Sets or clears the flags under the TAs. */
  private showTas(present: boolean): void {
    for (const ta of this.tas) this.level.edit(ta.getRow(), ta.getCol()).setHasTa(present);
  }
}
