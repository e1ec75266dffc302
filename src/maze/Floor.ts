// A level in play: its grid, and the TAs and skills of its present set-up.
import type { GameEvent } from '../core/Game.js';
import { stepsApart, type Direction, type Position } from '../core/geometry.js';
import type { CellWatcher, Watched } from '../core/view.js';
import { copyFields } from './copyFields.js';
import type { LocationMakers } from './locations/MazeLocation.js';
import { OpenSpace } from './locations/OpenSpace.js';
import { MazeLevel } from './MazeLevel.js';
import { areTouching, positionOf, tryStep, wander, type Ground } from './movement.js';
import type { MazePerson } from './people/MazePerson.js';
import { TA } from './people/TA.js';
import { Placement } from './Placement.js';
import { SYMBOLS, type Counts } from './rules.js';
import { Terrain } from './Terrain.js';

/**
 * Keeps the flags of a level's open spaces true to where the people and skills are. The loops of
 * every turn count through the TAs, because V8 inlines less of a method that has a `for…of`.
 */
export class Floor implements Watched {
  readonly level: MazeLevel;
  readonly terrain: Terrain;
  readonly placement: Placement;
  readonly hasOwnLocations: boolean;
  /** Is told of each flag that is set or cleared. */
  watcher: CellWatcher | undefined = undefined;
  tas: readonly TA[] = [];
  private lying: Position[] = [];
  /** Where the student was last shown. */
  private studentSpace = new OpenSpace();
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
    const { tas } = this;
    this.showTas(false);
    for (let index = 0; index < tas.length; index++)
      if (wander(tas[index], this.ground)) this.greet(tas[index], events);
    this.showTas(true);
  }

  /** The first hostile TA who can reach the student. */
  catcher(): TA | undefined {
    const { tas, student } = this;
    for (let index = 0; index < tas.length; index++)
      if (areTouching(tas[index], student) && !tas[index].isAppeased()) return tas[index];
    return undefined;
  }

  /** Lets a turn of each TA's appeasement pass. */
  passTurn(): void {
    for (let index = 0; index < this.tas.length; index++) this.tas[index].passTurn();
  }

  /** The turns until every TA here is hostile. */
  longestAppeasement(): number {
    let turns = 0;
    for (let index = 0; index < this.tas.length; index++)
      turns = Math.max(turns, this.tas[index].getAppeasedTurns());
    return turns;
  }

  /** Whether the student stands on the ladder. */
  isStudentOnLadder(): boolean {
    return this.level.contentsAt(...positionOf(this.student)).hasLadder();
  }

  /** Whether a skill lies where the student has just stepped. */
  isStudentOnSkill(): boolean {
    return this.studentSpace.hasSkill();
  }

  /** Removes the skill under the student. */
  takeSkill(): void {
    this.showSkill(positionOf(this.student), false);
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

  /** Sets or clears every flag that a set-up owns. */
  private showAll(present: boolean): void {
    this.showStudent(present);
    this.showTas(present);
    for (const at of this.lying) this.showSkill(at, present);
  }

  /** Sets or clears the flag of a skill. */
  private showSkill([row, col]: Position, present: boolean): void {
    const space = this.level.edit(row, col);
    space.setHasSkill(present);
    this.watcher?.(row, col, space.getDisplayCharacter());
  }

  /** Sets or clears the flag under the student. */
  private showStudent(present: boolean): void {
    const row = this.student.getRow();
    const col = this.student.getCol();
    if (present) this.studentSpace = this.level.edit(row, col);
    this.studentSpace.setHasStudent(present);
    this.watcher?.(row, col, this.studentSpace.getDisplayCharacter());
  }

  /** Sets or clears the flags under the TAs. */
  private showTas(present: boolean): void {
    for (let index = 0; index < this.tas.length; index++) {
      const ta = this.tas[index];
      const space = this.level.edit(ta.getRow(), ta.getCol());
      space.setHasTa(present);
      this.watcher?.(ta.getRow(), ta.getCol(), space.getDisplayCharacter());
    }
  }
}
