// One try at a floor: its walls, and then its pieces where each will matter. Nothing is proven yet.
import {
  DIRECTIONS,
  moved,
  stepsApart,
  type Direction,
  type Position,
} from '../../../core/geometry.js';
import type { RandomStream } from '../../../core/RandomStream.js';
import {
  BOX,
  cellsOf,
  FLOOR,
  LADDER,
  PATROLLERS,
  PROCTORS,
  SKILL,
  START,
} from '../../rooms/pieces.js';
import { CardRoom } from '../CardRoom.js';
import { DEPTHS, GAITS, isExam, termOf, type FloorPlan, type Offer } from '../FloorPlan.js';
import { Compass, OUT_OF_THE_WAY } from '../search/Compass.js';
import { Sketch, STYLES } from './layouts.js';

/** No TA starts nearer than this to the student. */
const HEAD_START = 4;
/** How many cells are weighed for each piece. More would put it in the same place too often. */
const CANDIDATES = 12;

/** Draws everything from one stream, in a fixed order. */
export class FloorDraft {
  private readonly name: string;
  private readonly sketch: Sketch;
  private readonly start: Position;
  private compass: Compass;
  /** The ladder's cell, or the Instructor's. */
  private readonly goal: Position;
  private instructor: FloorPlan['instructor'];
  private readonly cards: Position[] = [];

  /** `isGentle` puts the TAs anywhere, and not where they are most in the way. */
  constructor(
    private readonly random: RandomStream,
    private readonly depth: number,
    private readonly offer: Offer,
    private readonly isGentle: boolean,
  ) {
    const grown = (least: number, most: number): number =>
      least + Math.round(((most - least) * depth) / (DEPTHS - 1));
    this.name = random.pick(Object.keys(STYLES));
    this.sketch = new Sketch(grown(6, 10), grown(8, 15));
    STYLES[this.name](this.sketch, random);
    this.start = this.place(START, ([, col]) => -col);
    this.compass = this.measure();
    this.goal = this.best((at) => this.compass.steps(this.start, at) % OUT_OF_THE_WAY);
  }

  /** The floor, with no bell or proof yet. Nothing, if its walls have shut a part off. */
  finish(): FloorPlan | undefined {
    const { sketch, depth, goal, random } = this;
    if (this.freeCells().some((at) => this.compass.steps(this.start, at) >= OUT_OF_THE_WAY))
      return undefined;
    sketch.put(goal, LADDER);
    this.addFixtures();
    this.compass = this.measure();
    this.offer.cards.forEach(() => this.addCard());
    this.offer.tas.forEach((kind, index) => this.addTa(kind, index));
    if (isExam(depth)) {
      sketch.put(goal, FLOOR);
      this.instructor = {
        at: [...goal],
        gait: GAITS[termOf(depth)],
        facing: this.longestWayFrom(goal).key,
      };
    }
    return this.planWith(random.sample(this.offer.cards, this.offer.cards.length));
  }

  /** Each term brings its own: boxes; pointers and leaks; plates and gates. */
  private addFixtures(): void {
    const { depth, random } = this;
    const openness = (at: Position): number =>
      DIRECTIONS.filter((way) => this.sketch.at(moved(at, way)) !== '#').length;
    const isDue = (first: number): boolean =>
      depth === first || (depth > first && random.below(2) === 0);
    if (isDue(2)) this.place(BOX, openness);
    if (isDue(6)) {
      const first = this.place('1', (at) => this.detourBy(at));
      this.place('1', (at) =>
        Math.min(
          stepsApart(at, first),
          2 * stepsApart(at, this.goal),
          2 * stepsApart(at, this.start),
        ),
      );
    }
    if (isDue(7))
      for (let leak = 0; leak < 3; leak++) this.place('~', (at) => -Math.abs(openness(at) - 2));
    if (isDue(11)) {
      const gate = this.place('=', (at) => -Math.abs(openness(at) - 2) * 9 - this.detourBy(at));
      const plate = this.place('_', (at) => openness(at) - Math.abs(stepsApart(at, gate) - 3));
      this.place(BOX, (at) => openness(at) - 2 * stepsApart(at, plate));
    }
  }

  /** A card lies out of the way, and far from the others. */
  private addCard(): void {
    const apart = (at: Position): number =>
      Math.min(
        12,
        ...[this.start, this.goal, ...this.cards].map((other) => this.compass.steps(other, at)),
      );
    this.cards.push(this.place(SKILL, (at) => Math.min(10, this.detourBy(at)) + apart(at)));
  }

  /** The first TA bars the way to the exit, and the others guard the cards by turns. */
  private addTa(kind: Offer['tas'][number], index: number): void {
    const { compass, cards, random, sketch } = this;
    const card =
      index % 2 === 1 && cards.length > 0 ? cards[(index >> 1) % cards.length] : undefined;
    const straying = (at: Position): number =>
      this.isGentle ? 0 : card ? compass.steps(card, at) : this.detourBy(at);
    const cover = (at: Position): number =>
      -Math.min(...this.laneOf(at, this.longestWayFrom(at)).map(straying)) +
      Math.min(4, this.laneOf(at, this.longestWayFrom(at)).length);
    const at = this.best((cell) =>
      compass.steps(this.start, cell) < HEAD_START
        ? -OUT_OF_THE_WAY
        : kind === 'patroller' || kind === 'proctor'
          ? cover(cell)
          : -straying(cell),
    );
    const symbols = {
      patroller: PATROLLERS[DIRECTIONS.indexOf(this.longestWayFrom(at))],
      proctor: random.pick(PROCTORS),
      chaser: 'C',
      mirror: 'M',
    };
    sketch.put(at, symbols[kind]);
  }

  /** The steps that a cell adds to the way from the start to the exit. */
  private detourBy(at: Position): number {
    const { compass, start, goal } = this;
    return compass.steps(start, at) + compass.steps(at, goal) - compass.steps(start, goal);
  }

  /** A cell and those in line with it one way, as far as a wall. */
  private laneOf(at: Position, direction: Direction): Position[] {
    const cells = [at];
    while (this.sketch.at(moved(at, direction, cells.length)) !== '#')
      cells.push(moved(at, direction, cells.length));
    return cells;
  }

  /** The way in which one could walk furthest from a cell. */
  private longestWayFrom(at: Position): Direction {
    const lengths = DIRECTIONS.map((direction) => this.laneOf(at, direction).length);
    return DIRECTIONS[lengths.indexOf(Math.max(...lengths))];
  }

  /** Puts a symbol on a good cell, and returns that. */
  private place(symbol: string, merit: (at: Position) => number): Position {
    const at = this.best(merit);
    this.sketch.put(at, symbol);
    return at;
  }

  /** The best of a few free cells. */
  private best(merit: (at: Position) => number): Position {
    const cells = this.random.sample(this.freeCells(), CANDIDATES);
    const merits = cells.map(merit);
    return cells[merits.indexOf(Math.max(...merits))];
  }

  /** The cells with nothing on them. */
  private freeCells(): Position[] {
    return cellsOf(this.sketch.rows, FLOOR);
  }

  /** The distances on the floor so far. */
  private measure(): Compass {
    return new Compass(new CardRoom(this.planWith([]), [], []));
  }

  /** The floor so far. */
  private planWith(cards: string[]): FloorPlan {
    const { name, instructor } = this;
    return {
      name,
      rows: this.sketch.rows,
      cards,
      ...(instructor && { instructor }),
      bell: 1,
      proof: '',
    };
  }
}
