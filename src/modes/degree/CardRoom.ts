// A floor of the degree in play: the semester's room, with a hand of cards, habits and the Instructor.
import { isInside, moved, stepsApart, type Direction, type Position } from '../../core/geometry.js';
import { areTouching, positionOf } from '../../maze/movement.js';
import { IntrepidStudent } from '../../maze/people/IntrepidStudent.js';
import type { MazePerson } from '../../maze/people/MazePerson.js';
import { CLIMB_KEY } from '../../maze/rules.js';
import type { Assistant } from '../rooms/people/Assistant.js';
import { cellsOf, LADDER, PLAIN } from '../rooms/pieces.js';
import { Room, type Exit, type Moment, type TurnResult } from '../rooms/Room.js';
import { Leak } from '../rooms/spots/Leak.js';
import type { Spot } from '../rooms/spots/Spot.js';
import { cardNamed, CARDS, type Card, type CardTarget } from './cards.js';
import { FEE, FULL_HAND, type FloorPlan } from './FloorPlan.js';
import type { Habit } from './habits.js';
import { instructorOf } from './instructors.js';
import { PLAYS } from './plays.js';

const HOLE = Object.assign(new Leak(), { isHole: true });

/** The bell is kept outside, as it is no part of a position: the sooner one is reached, the better. */
export class CardRoom extends Room implements CardTarget {
  readonly ladder = cellsOf(this.rows, LADDER).at(0);
  readonly instructor: Assistant | undefined;
  override readonly sightRange: number;
  /** How many turns later the bell rings, for what has been done here. */
  delay = 0;
  /** For how many more turns the decoy stands. */
  decoyTurns = 0;
  private readonly everyone: readonly Assistant[];
  private readonly builtSpots = [...this.spots];
  private readonly double = new IntrepidStudent(() => null);
  /** The cells that cards have changed: each doubled, and with 1 added for a hole. */
  private alterations: number[] = [];
  /** What `packEffects` gives, until that changes. Most turns leave it as it is. */
  private effects: string | undefined;
  private readonly reach: number;

  constructor(
    readonly plan: FloorPlan,
    public hand: readonly Card[],
    readonly habits: readonly Habit[],
  ) {
    super(plan.rows);
    this.reach = Math.max(0, ...habits.map(({ reach = 0 }) => reach));
    this.sightRange = Math.min(...habits.map(({ seenFrom = Infinity }) => seenFrom));
    this.instructor = plan.instructor && instructorOf(plan.instructor, this);
    this.tas = this.everyone = this.instructor ? [...this.tas, this.instructor] : this.tas;
  }

  /** The student's cell. */
  get here(): Position {
    return positionOf(this.student);
  }

  /** The cards that have not been picked up, in the order of `skills`. */
  get lying(): Card[] {
    return this.plan.cards.filter((_, index) => this.isLying[index]).map(cardNamed);
  }

  /** The decoy's cell, while there is one. */
  get decoy(): Position | undefined {
    return this.decoyTurns > 0 ? positionOf(this.double) : undefined;
  }

  /** The decoy, while there is one. */
  override get quarry(): MazePerson {
    return this.decoyTurns > 0 ? this.double : this.student;
  }

  /** Whether the student is beside the Instructor with the fee. That comes before any catch. */
  get hasPassed(): boolean {
    return (
      this.instructor !== undefined &&
      this.hand.length >= FEE &&
      areTouching(this.instructor, this.student)
    );
  }

  /** The Instructor lets the student go with no further key. */
  override get exit(): Exit | undefined {
    if (!this.hasPassed && !this.isOnLadder) return undefined;
    return { keys: this.hasPassed ? '' : CLIMB_KEY, kept: this.hand.length };
  }

  /** Plays a step, a wait, or one of PLAYS. */
  override play(input: string): TurnResult {
    const played = input.length > 1 ? PLAYS.get(input) : undefined;
    if (!played) return super.play(input);
    const place = this.hand.indexOf(played.card);
    if (place < 0 || !played.card.play(this, played.direction)) return 'refused';
    this.discard(place);
    this.pickUp();
    if (!this.habits.some(({ hidesCards }) => hidesCards)) return this.playTas(undefined);
    return this.appeased === 0 && !this.hasPassed && this.captor ? 'caught' : 'safe';
  }

  /** Takes the card with an index out of the hand. */
  discard(place: number): void {
    this.hand = this.hand.filter((_, index) => index !== place);
    this.effects = undefined;
  }

  /** A decoy bars the way too. */
  override canStep(ta: MazePerson, direction: Direction): boolean {
    return (
      super.canStep(ta, direction) &&
      !this.isDecoyAt(ta.getRow() + direction.rows, ta.getCol() + direction.cols)
    );
  }

  /** So does a decoy. */
  override blocksSight(row: number, col: number): boolean {
    return super.blocksSight(row, col) || this.isDecoyAt(row, col);
  }

  /** What cards have done, and then the room's own position. */
  override save(): Moment {
    return (this.effects ??= this.packEffects()) + super.save();
  }

  /** The inverse of `save`. */
  override load(moment: Moment): void {
    if (this.effects === undefined || !moment.startsWith(this.effects)) this.unpackEffects(moment);
    super.load(moment, this.effects?.length);
  }

  /** The student's own cell is not free. */
  isFree(at: Position): boolean {
    return (
      isInside(this, ...at) &&
      this.getLocation(...at).isOccupiable() &&
      !this.holdsBoxOrTa(this.cellAt(...at)) &&
      stepsApart(at, this.here) > 0
    );
  }

  /** As `CardTarget` says. */
  isBare(at: Position): boolean {
    const cell = this.cellAt(...at);
    return (
      isInside(this, ...at) &&
      this.spots[cell] === PLAIN &&
      !this.boxCells.includes(cell) &&
      this.skillAt(cell) < 0
    );
  }

  /** As `CardTarget` says. */
  isObstacle(at: Position): boolean {
    return (
      isInside(this, ...at) &&
      (!this.getLocation(...at).isOccupiable() || this.boxCells.includes(this.cellAt(...at)))
    );
  }

  /** As `CardTarget` says. */
  taAt(at: Position): Assistant | undefined {
    return this.tas.find((ta) => ta !== this.instructor && stepsApart(positionOf(ta), at) === 0);
  }

  /** The student sees as a proctor does. */
  taInLine(direction: Direction): Assistant | undefined {
    let at = moved(this.here, direction);
    while (!this.blocksSight(...at)) at = moved(at, direction);
    return this.taAt(at);
  }

  /** As `CardTarget` says. */
  moveStudent(to: Position): void {
    this.put(this.student, ...to);
  }

  /** As `CardTarget` says. */
  moveTa(ta: Assistant, to: Position): void {
    this.put(ta, ...to);
  }

  /** Neither cell is ever empty, so neither tile acts. */
  swapWith(ta: Assistant): void {
    const { here } = this;
    this.student.setLocation(...positionOf(ta));
    ta.setLocation(...here);
  }

  /** Takes a TA off the floor. */
  dismiss(ta: Assistant): void {
    this.tas = this.tas.filter((each) => each !== ta);
  }

  /** As `CardTarget` says. */
  build(at: Position, what: 'floor' | 'hole' | 'box'): void {
    const { boxCells } = this;
    const cell = this.cellAt(...at);
    if (what === 'box') boxCells.splice(boxCells.filter((each) => each < cell).length, 0, cell);
    else if (boxCells.includes(cell)) boxCells.splice(boxCells.indexOf(cell), 1);
    else {
      const code = 2 * cell + Number(what === 'hole');
      this.alterations.push(code);
      this.spots[cell] = spotOf(code);
    }
  }

  /** On the student's cell, in place of any other. */
  leaveDecoy(turns: number): void {
    this.double.setLocation(...this.here);
    this.decoyTurns = turns;
  }

  /** This turn is the first of them. */
  freeze(turns: number): void {
    this.appeased = turns;
  }

  /** As `CardTarget` says. */
  delayBell(turns: number): void {
    this.delay += turns;
  }

  /** Nobody moves once the student has passed, and nobody catches one who has. */
  protected override playTas(direction: Direction | undefined): TurnResult {
    const result = this.hasPassed ? 'safe' : super.playTas(direction);
    if (this.decoyTurns > 0) {
      this.decoyTurns--;
      this.effects = undefined;
    }
    return this.hasPassed ? 'safe' : result;
  }

  /** Unless a habit spares the student. The Instructor catches one who has too few cards. */
  protected override isCaughtBy(ta: Assistant): boolean {
    return super.isCaughtBy(ta) && !this.habits.some((habit) => habit.spares?.(ta, this.here));
  }

  /** A habit may find a way where the step is barred. */
  protected override walk(direction: Direction): boolean {
    if (super.walk(direction)) return true;
    const to = this.habits
      .map((habit) => habit.landing?.(this, direction))
      .find((at) => at && this.isFree(at));
    if (!to) return false;
    this.moveStudent(to);
    this.pickUp();
    return true;
  }

  /** Takes each card in reach, while the hand has room. */
  protected override pickUp(): void {
    const { skillCells, isLying, reach } = this;
    if (reach === 0 && !skillCells.includes(this.cellOf(this.student))) return;
    skillCells.forEach((cell, index) => {
      if (
        !isLying[index] ||
        this.hand.length >= FULL_HAND ||
        stepsApart(this.positionAt(cell), this.here) > reach
      )
        return;
      isLying[index] = false;
      this.hand = [...this.hand, cardNamed(this.plan.cards[index])];
      for (const { turnsForCard = 0 } of this.habits) this.delay += turnsForCard;
      this.effects = undefined;
    });
  }

  /** The hand, and all that cards have done but to boxes. */
  private packEffects(): string {
    const { hand, alterations, decoyTurns } = this;
    const present = this.everyone.reduce(
      (bits, ta, index) => bits | (+this.tas.includes(ta) << index),
      0,
    );
    const decoy = [decoyTurns, decoyTurns && this.cellOf(this.double)];
    const cards = hand.map((card) => CARDS.indexOf(card));
    return String.fromCharCode(
      this.delay,
      present,
      ...decoy,
      cards.length,
      ...cards,
      alterations.length,
      ...alterations,
    );
  }

  /** The inverse of `packEffects`, from the start of a position. */
  private unpackEffects(moment: Moment): void {
    let index = 0;
    const next = (): number => moment.charCodeAt(index++);
    const list = (): number[] =>
      [...moment.slice(index + 1, (index += 1 + moment.charCodeAt(index)))].map((code) =>
        code.charCodeAt(0),
      );
    this.delay = next();
    const present = next();
    this.tas = this.everyone.filter((_, each) => present & (1 << each));
    this.decoyTurns = next();
    this.stand(this.double, next());
    this.hand = list().map((code) => CARDS[code]);
    for (const code of this.alterations) this.spots[code >> 1] = this.builtSpots[code >> 1];
    this.alterations = list();
    for (const code of this.alterations) this.spots[code >> 1] = spotOf(code);
    this.effects = moment.slice(0, index);
  }

  /** Whether the decoy is on a cell. */
  private isDecoyAt(row: number, col: number): boolean {
    return this.decoyTurns > 0 && this.double.getRow() === row && this.double.getCol() === col;
  }
}

/** The tile that one of a room's alterations has made. */
function spotOf(code: number): Spot {
  return code % 2 === 1 ? HOLE : PLAIN;
}
