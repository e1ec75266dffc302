// A level in play: its grid, and the TAs and skills of its present set-up.
import type { GameEvent } from '../core/Game.js';
import { stepsApart, type Direction, type Position } from '../core/geometry.js';
import { copyFields } from './copyFields.js';
import type { LocationMakers } from './locations/MazeLocation.js';
import type { OpenSpace } from './locations/OpenSpace.js';
import { MazeLevel } from './MazeLevel.js';
import { positionOf, tryStep, wander, type Ground } from './movement.js';
import type { MazePerson } from './people/MazePerson.js';
import { TA } from './people/TA.js';
import { Placement } from './Placement.js';
import { SYMBOLS, type Counts } from './rules.js';
import { Terrain } from './Terrain.js';

/** Keeps the flags of a level's open spaces true to where the people and skills are. */
export class Floor {
  readonly level: MazeLevel;
  readonly terrain: Terrain;
  readonly placement: Placement;
  readonly hasOwnLocations: boolean;
  tas: readonly TA[] = [];
  private lying: Position[] = [];
  /** Says where people can stand. The terrain is quicker, but a program's own locations may open and shut. */
  private readonly ground: Ground;

  /** The floor starts empty; `student` is shown on it once it is populated. */
  constructor(
    rows: readonly string[],
    counts: Counts,
    private readonly student: MazePerson,
    makers: LocationMakers | undefined,
  ) {
    const level = (this.level = new MazeLevel(rows, rows.length, rows[0].length, makers));
    const walled = (text: string, row: number): string =>
      text.replace(/./g, (symbol, col: number) => (level.isOpen(row, col) ? symbol : SYMBOLS.wall));
    this.hasOwnLocations = makers !== undefined;
    this.terrain = Terrain.of(makers ? rows.map(walled) : rows);
    this.placement = Placement.of(this.terrain, counts);
    this.ground = makers ? level : this.terrain;
  }

  /** The skills not yet picked up, in the order in which they were placed. */
  get skills(): readonly Position[] {
    return this.lying;
  }

  /** Fills an empty floor. The student and the TAs must already stand on their cells. */
  populate(tas: readonly TA[], skills: readonly Position[]): void {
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

  /** Steps the student, or returns false if the way is barred. The location adds to `events`. */
  moveStudent(direction: Direction, events: GameEvent[]): boolean {
    this.showStudent(false);
    const hasMoved = tryStep(this.student, direction, this.ground);
    if (hasMoved) this.greet(this.student, events);
    this.showStudent(true);
    return hasMoved;
  }

  /** Steps each TA once. All leave before any arrives, as two may have shared a cell. */
  moveTas(events: GameEvent[]): void {
    this.showTas(false);
    for (const ta of this.tas) if (wander(ta, this.ground)) this.greet(ta, events);
    this.showTas(true);
  }

  /** Whether the student stands on the ladder. */
  isStudentOnLadder(): boolean {
    return this.underStudent().hasLadder();
  }

  /** Whether a skill lies under the student. */
  isStudentOnSkill(): boolean {
    return this.underStudent().hasSkill();
  }

  /** Removes the skill under the student. */
  takeSkill(): void {
    this.level.edit(...positionOf(this.student)).setHasSkill(false);
    this.lying = this.lying.filter((skill) => stepsApart(skill, positionOf(this.student)) > 0);
  }

  /** Gives the TAs and own locations of the same floor in a copy of the game what these remember. */
  copyMemoriesTo({ tas, level }: Floor): void {
    this.tas.forEach((ta, index) => ta.copyTo(tas[index]));
    for (const at of level.ownCells())
      copyFields(this.level.getLocation(...at), level.getLocation(...at));
  }

  /** Lets a location react to someone who has stepped on it. */
  private greet(person: MazePerson, events: GameEvent[]): void {
    if (!this.hasOwnLocations) return;
    const at = positionOf(person);
    const location = this.level.getLocation(...at);
    const { name } = location.constructor;
    const added: unknown = location.onEnter?.(person) ?? [];
    const now = positionOf(person);
    if (stepsApart(at, now) !== 0 && !this.level.isOpen(...now)) {
      person.setLocation(...at);
      throw new RangeError(`${name} moved someone to [${now}], where nobody can stand`);
    }
    if (!Array.isArray(added) || added.some((event) => typeof event?.type !== 'string'))
      throw new TypeError(
        `${name}.onEnter must return nothing, or a list of events such as [{ type: 'splash' }]`,
      );
    events.push(...added);
  }

  /** The student's cell, for reading. */
  private underStudent(): OpenSpace {
    return this.level.contentsAt(this.student.getRow(), this.student.getCol());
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
