// One try at a floor: its walls, and then its fixtures and cards where each will matter. It has no TA yet.
import {
  DIRECTIONS,
  moved,
  stepsApart,
  type Direction,
  type Position,
} from '../../../core/geometry.js';
import type { RandomStream } from '../../../core/RandomStream.js';
import { BOX, cellsOf, FLOOR, LADDER, SKILL, START } from '../../rooms/pieces.js';
import { CardRoom } from '../CardRoom.js';
import { DEPTHS, GAITS, isExam, termOf, type FloorPlan } from '../FloorPlan.js';
import { Compass, OUT_OF_THE_WAY } from '../search/Compass.js';
import { Sketch, STYLES } from './layouts.js';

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

  constructor(
    private readonly random: RandomStream,
    private readonly depth: number,
    private readonly prizes: readonly string[],
  ) {
    const grown = (least: number, most: number): number =>
      least + Math.round(((most - least) * depth) / (DEPTHS - 1));
    this.name = random.pick(Object.keys(STYLES));
    this.sketch = new Sketch(grown(6, 10), grown(8, 15));
    STYLES[this.name](this.sketch, random);
    this.start = this.place(START, ([, col]) => -col);
    this.compass = this.measure();
    // An Instructor who backs away needs room for it.
    const middle = [this.sketch.height / 2, this.sketch.width * 0.7] as const;
    this.goal = this.best((at) =>
      isExam(depth) && GAITS[termOf(depth)] === 'shy'
        ? -stepsApart(at, middle)
        : this.compass.steps(this.start, at) % OUT_OF_THE_WAY,
    );
  }

  /** The floor, with no bell or proof yet. Nothing, if its walls have shut a part off. */
  finish(): FloorPlan | undefined {
    const { sketch, depth, goal, random, prizes } = this;
    sketch.put(goal, LADDER);
    this.addFixtures();
    this.compass = this.measure();
    if (this.freeCells().some((at) => this.compass.steps(this.start, at) >= OUT_OF_THE_WAY))
      return undefined;
    while (this.cards.length < prizes.length) this.addCard();
    if (isExam(depth)) {
      sketch.put(goal, FLOOR);
      const gait = GAITS[termOf(depth)];
      this.instructor = { at: [...goal], gait, facing: this.longestWayFrom(goal).key };
    }
    return this.planWith(random.sample(prizes, prizes.length));
  }

  /** Each term brings its own: boxes; pointers and leaks; plates and gates. */
  private addFixtures(): void {
    const { depth, random } = this;
    const isDue = (first: number): boolean =>
      depth === first || (depth > first && random.below(2) === 0);
    if (isDue(11) && !isExam(depth) && this.prizes.length > 0) this.addCloset();
    if (isDue(2)) this.place(BOX, (at) => 3 * this.waysFrom(at).length - this.detourBy(at));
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
      for (let leak = 0; leak < 3; leak++)
        this.place('~', (at) => -3 * Math.abs(this.waysFrom(at).length - 2) - this.detourBy(at));
  }

  /** Shuts a card in a nook behind a gate, with a plate nearby and a box that one push puts on it. */
  private addCloset(): void {
    const { sketch } = this;
    const nook = this.place(SKILL, (at) => this.detourBy(at) - 9 * this.waysFrom(at).length, 30);
    const [gate, ...others] = this.waysFrom(nook)
      .map((way) => moved(nook, way))
      .filter((at) => sketch.at(at) === FLOOR);
    if (gate) sketch.put(gate, '=');
    for (const at of others) sketch.put(at, '#');
    this.cards.push(nook);
    const pushOn = (plate: Position): Direction | undefined =>
      DIRECTIONS.find((way) =>
        [1, 2].every((steps) => sketch.at(moved(plate, way, steps)) === FLOOR),
      );
    const plate = this.place(
      '_',
      (at) => (pushOn(at) ? 99 : 0) - Math.abs(stepsApart(at, nook) - 3),
      30,
    );
    const from = pushOn(plate);
    if (from) sketch.put(moved(plate, from), BOX);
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

  /** The steps that a cell adds to the way from the start to the exit. */
  private detourBy(at: Position): number {
    const { compass, start, goal } = this;
    return compass.steps(start, at) + compass.steps(at, goal) - compass.steps(start, goal);
  }

  /** The ways from a cell that no wall bars. */
  private waysFrom(at: Position): Direction[] {
    return DIRECTIONS.filter((way) => this.sketch.at(moved(at, way)) !== '#');
  }

  /** The way in which one could walk furthest from a cell. */
  private longestWayFrom(at: Position): Direction {
    const lengths = DIRECTIONS.map((direction) => {
      let steps = 1;
      while (this.sketch.at(moved(at, direction, steps)) !== '#') steps++;
      return steps;
    });
    return DIRECTIONS[lengths.indexOf(Math.max(...lengths))];
  }

  /** Puts a symbol on a good cell, and returns that. */
  private place(symbol: string, merit: (at: Position) => number, weighed = CANDIDATES): Position {
    const at = this.best(merit, weighed);
    this.sketch.put(at, symbol);
    return at;
  }

  /** The best of a few free cells. */
  private best(merit: (at: Position) => number, weighed = CANDIDATES): Position {
    const cells = this.random.sample(this.freeCells(), weighed);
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
