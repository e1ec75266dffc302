// One floor in play: who and what stands where, and a turn. The game and the solver both play by it.
import { directionOf, DIRECTIONS, type Direction, type Position } from '../../core/geometry.js';
import { areTouching } from '../../maze/movement.js';
import { IntrepidStudent } from '../../maze/people/IntrepidStudent.js';
import type { MazePerson } from '../../maze/people/MazePerson.js';
import { CLIMB_KEY, DEMONSTRATE_KEY } from '../../maze/rules.js';
import type { Assistant, Surroundings } from './people/Assistant.js';
import {
  assistantFor,
  BOX,
  cellsOf,
  SKILL,
  spotAt,
  START,
  SYMBOLS,
  TAS,
  WALL,
  type Rows,
} from './pieces.js';
import { Ladder } from './spots/Ladder.js';
import { Leak } from './spots/Leak.js';
import type { Spot } from './spots/Spot.js';

export const WAIT_KEY = '.';
/** The turn of the demonstration uses the first, which leaves four safe moves. */
export const CALM_TURNS = 5;

/** How a key went. */
export type TurnResult = 'refused' | 'safe' | 'caught';

/** All that changes in a room, packed into a short text. Equal positions have equal texts. */
export type Moment = string;

/** A way off a floor. */
export interface Exit {
  readonly keys: string;
  readonly kept: number;
}

/** docs/semester.md gives the same rules in words. */
export class Room implements Surroundings {
  readonly height: number;
  readonly width: number;
  readonly student = new IntrepidStudent(() => null);
  /** In the order in which they act. */
  tas: readonly Assistant[];
  studentsStep: Direction | undefined;
  readonly sightRange: number = Infinity;
  /** The turns for which the TAs still stand still. */
  appeased = 0;
  /** A cell here is one number, and a rim of wall lies round the floor. */
  protected readonly spots: Spot[];
  protected readonly boxCells: number[];
  private readonly plateCells: readonly number[];
  private readonly leaks: readonly Leak[];
  protected readonly skillCells: readonly number[];
  protected readonly isLying: boolean[];

  /** `rows` must be a map in which `checkMap` finds no fault, but that the student may start caught. */
  constructor(readonly rows: Rows) {
    [this.height, this.width] = [rows.length, rows[0].length];
    const cells = (symbol: string): number[] =>
      cellsOf(rows, symbol).map((at) => this.cellAt(...at));
    this.spots = new Array<Spot>(this.cellAt(this.height, this.width) + 1).fill(WALL);
    for (const at of cellsOf(rows, SYMBOLS))
      this.spots[this.cellAt(...at)] = spotAt(rows, at, this);
    this.leaks = this.spots.filter((spot) => spot instanceof Leak);
    [this.boxCells, this.plateCells, this.skillCells] = [cells(BOX), cells('_'), cells(SKILL)];
    this.isLying = this.skillCells.map(() => true);
    this.student.setLocation(...cellsOf(rows, START)[0]);
    this.tas = cellsOf(rows, TAS).map(([row, col]) => {
      const ta = assistantFor(rows[row][col], this);
      ta.setLocation(row, col);
      return ta;
    });
  }

  /** The skills that have not been picked up. */
  get skills(): Position[] {
    return this.skillCells
      .filter((_, skill) => this.isLying[skill])
      .map((cell) => this.positionAt(cell));
  }

  /** In reading order. */
  get boxes(): Position[] {
    return this.boxCells.map((cell) => this.positionAt(cell));
  }

  /** Whether the student could climb. */
  get isOnLadder(): boolean {
    return this.spots[this.cellOf(this.student)] instanceof Ladder;
  }

  /** The student. */
  get quarry(): MazePerson {
    return this.student;
  }

  /** If the floor can be left from here: the keys that do so, and the skills that go along. */
  get exit(): Exit | undefined {
    return this.isOnLadder ? { keys: CLIMB_KEY, kept: this.student.getSkillCount() } : undefined;
  }

  /** The first TA who has caught the student, by the present position alone. */
  get captor(): Assistant | undefined {
    return this.tas.find((ta) => this.isCaughtBy(ta));
  }

  /** The tile at a cell, which may lie one step outside the floor. */
  getLocation(row: number, col: number): Spot {
    return this.spots[this.cellAt(row, col)];
  }

  /** Plays a step, a wait or a demonstration, and says how it went. A refusal changes nothing. */
  play(key: string): TurnResult {
    const direction = directionOf(key);
    if (direction && !this.walk(direction)) return 'refused';
    if (key === DEMONSTRATE_KEY) {
      if (!this.student.spendSkill()) return 'refused';
      this.appeased = CALM_TURNS;
    }
    return this.playTas(direction);
  }

  /** The TAs' half of a turn, after the student's step if there was one. */
  protected playTas(direction: Direction | undefined): TurnResult {
    if (this.appeased > 0) {
      this.appeased--;
      return 'safe';
    }
    if (this.captor) return 'caught';
    this.moveTas(direction);
    return this.captor ? 'caught' : 'safe';
  }

  /** Lets each TA act, in order. `onStep` hears of each that takes a step. */
  private moveTas(
    studentsStep: Direction | undefined,
    onStep?: (ta: Assistant, step: Direction) => void,
  ): void {
    this.studentsStep = studentsStep;
    for (const ta of this.tas) {
      const step = directionOf(ta.getMove());
      if (step) onStep?.(ta, step);
      if (step) this.move(ta, step);
      else ta.stay();
    }
    this.studentsStep = undefined;
  }

  /** The steps that TAs who are not frozen take if the student waits. One may open or bar the way of the next. */
  forecast(): Map<Assistant, Direction> {
    const [moment, steps] = [this.save(), new Map<Assistant, Direction>()];
    this.moveTas(undefined, (ta, step) => steps.set(ta, step));
    this.load(moment);
    return steps;
  }

  /** Whether a TA has the student in reach or in sight. */
  protected isCaughtBy(ta: Assistant): boolean {
    return areTouching(ta, this.student) || ta.seesStudent();
  }

  /** How a key would go, with the room left as it is. */
  foresee(key: string): TurnResult {
    const moment = this.save();
    const result = this.play(key);
    this.load(moment);
    return result;
  }

  /** Nothing bars a TA from the student's cell. */
  canStep(ta: MazePerson, { rows, cols }: Direction): boolean {
    const cell = this.cellAt(ta.getRow() + rows, ta.getCol() + cols);
    return this.spots[cell].isOccupiable() && !this.holdsBoxOrTa(cell);
  }

  /** By its tile, or by a box or a TA on it. */
  blocksSight(row: number, col: number): boolean {
    const cell = this.cellAt(row, col);
    return this.spots[cell].blocksSight() || this.holdsBoxOrTa(cell);
  }

  /** Whether the gates are open. */
  isAnyPlatePressed(): boolean {
    return this.plateCells.some(
      (cell) => cell === this.cellOf(this.student) || this.holdsBoxOrTa(cell),
    );
  }

  /** Whether the student or a TA stands on a cell. */
  hasPerson(row: number, col: number): boolean {
    const cell = this.cellAt(row, col);
    return cell === this.cellOf(this.student) || this.holdsTa(cell);
  }

  /** The present position. */
  save(): Moment {
    const { student, appeased, boxCells } = this;
    const codes = [
      this.cellOf(student),
      student.getSkillCount(),
      appeased,
      boxCells.length,
      ...boxCells,
    ];
    for (const ta of this.tas)
      codes.push(this.cellOf(ta), ta.facing ? DIRECTIONS.indexOf(ta.facing) : DIRECTIONS.length);
    for (const isLying of this.isLying) codes.push(Number(isLying));
    for (const { isHole } of this.leaks) codes.push(Number(isHole));
    return String.fromCharCode(...codes);
  }

  /** Returns to a position that `save` gave in a room with the same map. It begins at `index` of the text. */
  load(moment: Moment, index = 0): void {
    const { student, boxCells, isLying } = this;
    this.stand(student, moment.charCodeAt(index++));
    student.loseSkills();
    student.addSkills(moment.charCodeAt(index++));
    this.appeased = moment.charCodeAt(index++);
    const boxes = moment.charCodeAt(index++);
    if (boxes !== boxCells.length) boxCells.length = boxes;
    for (let box = 0; box < boxCells.length; box++) boxCells[box] = moment.charCodeAt(index++);
    for (const ta of this.tas) {
      this.stand(ta, moment.charCodeAt(index++));
      ta.facing = DIRECTIONS[moment.charCodeAt(index++)];
    }
    for (let skill = 0; skill < isLying.length; skill++)
      isLying[skill] = moment.charCodeAt(index++) === 1;
    for (const leak of this.leaks) leak.isHole = moment.charCodeAt(index++) === 1;
  }

  /** The student's step, with the push and the pickup that it may bring. Returns whether it was possible. */
  protected walk(direction: Direction): boolean {
    const { student, boxCells } = this;
    const ahead = (steps: number): number =>
      this.cellAt(
        student.getRow() + steps * direction.rows,
        student.getCol() + steps * direction.cols,
      );
    if (!this.spots[ahead(1)].isOccupiable()) return false;
    if (boxCells.includes(ahead(1))) {
      const to = ahead(2);
      if (!this.spots[to].takesBox || this.holdsBoxOrTa(to) || this.skillAt(to) >= 0) return false;
      boxCells[boxCells.indexOf(ahead(1))] = to;
      boxCells.sort((a, b) => a - b);
    }
    this.move(student, direction);
    this.pickUp();
    return true;
  }

  /** Takes the skill under the student, if there is one. */
  protected pickUp(): void {
    const skill = this.skillAt(this.cellOf(this.student));
    if (skill < 0) return;
    this.isLying[skill] = false;
    this.student.addSkills(1);
  }

  /** Takes a step that is possible. */
  private move(person: MazePerson, { rows, cols }: Direction): void {
    this.put(person, person.getRow() + rows, person.getCol() + cols);
  }

  /** Puts a person on a cell that can be stood on, and tells the tiles at both ends. */
  put(person: MazePerson, toRow: number, toCol: number): void {
    const row = person.getRow();
    const col = person.getCol();
    person.setLocation(toRow, toCol);
    this.spots[this.cellOf(person)].onEnter?.(person);
    if (!this.hasPerson(row, col)) this.getLocation(row, col).onVacated();
  }

  /** Which skill lies on a cell, or -1. */
  protected skillAt(cell: number): number {
    const skill = this.skillCells.indexOf(cell);
    return skill >= 0 && this.isLying[skill] ? skill : -1;
  }

  /** Whether a TA is on a cell. */
  private holdsTa(cell: number): boolean {
    for (const ta of this.tas) if (this.cellOf(ta) === cell) return true;
    return false;
  }

  /** Whether a box or a TA is on a cell. */
  protected holdsBoxOrTa(cell: number): boolean {
    return this.boxCells.includes(cell) || this.holdsTa(cell);
  }

  /** The cell at a row and column. */
  protected cellAt(row: number, col: number): number {
    return (row + 1) * (this.width + 2) + col + 1;
  }

  /** The cell of a person. */
  protected cellOf(person: MazePerson): number {
    return this.cellAt(person.getRow(), person.getCol());
  }

  /** Sets a person's place, and tells no tile. */
  protected stand(person: MazePerson, cell: number): void {
    const stride = this.width + 2;
    person.setLocation(Math.floor(cell / stride) - 1, (cell % stride) - 1);
  }

  /** The inverse of `cellAt`. */
  protected positionAt(cell: number): Position {
    return [Math.floor(cell / (this.width + 2)) - 1, (cell % (this.width + 2)) - 1];
  }
}
