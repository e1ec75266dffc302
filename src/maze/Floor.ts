// A level in play: its grid, and the TAs and skills of its present set-up.
import type { GameEvent } from '../core/Game.js';
import { stepsApart, type Direction, type Position } from '../core/geometry.js';
import type { CellWatcher, Watched } from '../core/view.js';
import type { LocationMakers } from './locations/MazeLocation.js';
import { OpenSpace } from './locations/OpenSpace.js';
import { MazeLevel } from './MazeLevel.js';
import { positionOf, tryStep, wander } from './movement.js';
import type { MazePerson } from './people/MazePerson.js';
import type { TA } from './people/TA.js';
import { Placement } from './Placement.js';
import { SYMBOLS, type Counts } from './rules.js';
import { Terrain } from './search/Terrain.js';

/** Moves people over a level, and keeps its open spaces' flags true to where they and the skills are. */
export class Floor implements Watched {
  readonly level: MazeLevel;
  /** For searches, such as the one for cells to place TAs on. No move asks it. */
  readonly terrain: Terrain;
  readonly placement: Placement;
  /** Is told of each flag that is set or cleared. */
  watcher: CellWatcher | undefined = undefined;
  tas: readonly TA[] = [];
  /** Those not yet picked up, in the order in which they were placed. */
  skills: readonly Position[] = [];
  /** What is left of the last demonstration. Each TA keeps a count too, but there may be no TA. */
  private appeased = 0;
  /** Where the student was last shown, unless that is a location of a program's own. */
  private studentSpace: OpenSpace | undefined = undefined;

  /** The floor starts empty; `student` is shown on it once it is populated. `makers` are for a program's own locations. */
  constructor(
    private readonly rows: readonly string[],
    counts: Counts,
    private readonly student: MazePerson,
    readonly makers: LocationMakers | undefined,
  ) {
    const level = (this.level = new MazeLevel(rows, rows.length, rows[0].length, makers));
    const walled = (text: string, row: number): string =>
      text.replace(/./g, (symbol, col: number) => (level.isOpen(row, col) ? symbol : SYMBOLS.wall));
    this.terrain = Terrain.of(makers ? rows.map(walled) : rows);
    this.placement = Placement.of(this.terrain, counts);
  }

  /** Fills an empty floor. The student and the TAs must already stand on their cells. */
  populate(tas: readonly TA[], skills: readonly Position[]): void {
    this.tas = tas;
    this.skills = skills;
    this.appeased = 0;
    this.showAll(true);
  }

  /** Empties the floor. Call it before the student is put anywhere else. */
  vacate(): void {
    this.showAll(false);
    this.tas = [];
    this.skills = [];
  }

  /** Steps the student, or returns false if the way is barred. The location adds to `events`. */
  moveStudent(direction: Direction, events: GameEvent[]): boolean {
    this.showStudent(false);
    const hasMoved = tryStep(this.student, direction, this.level);
    if (hasMoved) this.greet(this.student, events);
    this.showStudent(true);
    return hasMoved;
  }

  /** Steps each TA once. All leave before any arrives, as two may have shared a cell. */
  moveTas(events: GameEvent[]): void {
    this.showTas(false);
    for (const ta of this.tas) if (wander(ta, this.level)) this.greet(ta, events);
    this.showTas(true);
  }

  /** Sets the safe turns to come. */
  appeaseTas(turns: number): void {
    this.appeased = turns;
    for (const ta of this.tas) ta.appease(turns);
  }

  /** Lets one of them pass. */
  passTurn(): void {
    if (this.appeased > 0) this.appeased--;
    for (const ta of this.tas) ta.passTurn();
  }

  /** The turns until every TA is hostile again. */
  get safeTurns(): number {
    if (this.tas.length === 0) return this.appeased;
    return this.tas.reduce((most, ta) => Math.max(most, ta.getAppeasedTurns()), 0);
  }

  /** Whether the student stands on the ladder. */
  isStudentOnLadder(): boolean {
    return this.spaceAt(this.student.getRow(), this.student.getCol())?.hasLadder() ?? false;
  }

  /** Whether a skill lies where the student has just stepped. */
  isStudentOnSkill(): boolean {
    return this.studentSpace?.hasSkill() ?? isAmong(this.skills, positionOf(this.student));
  }

  /** Removes the skill under the student. */
  takeSkill(): void {
    const at = positionOf(this.student);
    this.showSkill(at, false);
    this.skills = this.skills.filter((skill) => stepsApart(skill, at) > 0);
  }

  /** The characters of every cell, row by row. */
  render(): string[] {
    return this.rows.map((text, row) =>
      text.replace(/./g, (_, col: number) => this.characterAt(row, col)),
    );
  }

  /** The location's own character, unless it is of a program's own and someone or something hides it. */
  characterAt(row: number, col: number): string {
    if (this.makers?.[this.rows[row]?.[col]]) {
      const at = [row, col] as const;
      if (isAmong([positionOf(this.student)], at)) return SYMBOLS.student;
      if (isAmong(this.tas.map(positionOf), at)) return SYMBOLS.ta;
      if (isAmong(this.skills, at)) return SYMBOLS.skill;
    }
    return this.level.getLocation(row, col).getDisplayCharacter();
  }

  /** The cells whose locations are of a program's own. */
  ownCells(): Position[] {
    const { makers } = this;
    if (!makers) return [];
    return this.rows.flatMap((text, row) =>
      [...text].flatMap((symbol, col): Position[] => (symbol in makers ? [[row, col]] : [])),
    );
  }

  /** Lets a location of a program's own react to someone who has stepped on it. */
  private greet(person: MazePerson, events: GameEvent[]): void {
    if (!this.makers) return;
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

  /** The location at a cell, if it is one that knows who and what is in it. */
  private spaceAt(row: number, col: number): OpenSpace | undefined {
    const location = this.level.getLocation(row, col);
    return location instanceof OpenSpace ? location : undefined;
  }

  /** Sets or clears every flag that a set-up owns. */
  private showAll(present: boolean): void {
    this.showStudent(present);
    this.showTas(present);
    for (const at of this.skills) this.showSkill(at, present);
  }

  /** Sets or clears the flag of a skill. */
  private showSkill([row, col]: Position, present: boolean): void {
    const space = this.spaceAt(row, col);
    space?.setHasSkill(present);
    if (space) this.watcher?.(row, col, space.getDisplayCharacter());
  }

  /** Sets or clears the flag under the student. */
  private showStudent(present: boolean): void {
    const row = this.student.getRow();
    const col = this.student.getCol();
    if (present) this.studentSpace = this.spaceAt(row, col);
    const space = this.studentSpace;
    space?.setHasStudent(present);
    if (space) this.watcher?.(row, col, space.getDisplayCharacter());
  }

  /** Sets or clears the flags under the TAs. */
  private showTas(present: boolean): void {
    for (const ta of this.tas) {
      const space = this.spaceAt(ta.getRow(), ta.getCol());
      space?.setHasTa(present);
      if (space) this.watcher?.(ta.getRow(), ta.getCol(), space.getDisplayCharacter());
    }
  }
}

/** Whether a cell is one of some. */
function isAmong(cells: readonly Position[], at: Position): boolean {
  return cells.some((cell) => stepsApart(cell, at) === 0);
}
