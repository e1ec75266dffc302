// Posting a floor's TAs: each goes where it spoils the best way that was found without it, so each matters.
import { DIRECTIONS, moved, stepsApart, type Position } from '../../../core/geometry.js';
import type { RandomStream } from '../../../core/RandomStream.js';
import { cellsOf, FLOOR, PATROLLERS, PROCTORS, withSymbol } from '../../rooms/pieces.js';
import { WAIT_KEY } from '../../rooms/Room.js';
import { CardRoom } from '../CardRoom.js';
import type { FloorPlan, TaKind } from '../FloorPlan.js';
import { Compass } from '../search/Compass.js';
import type { Errand } from './Errand.js';

const SYMBOLS_OF = { patroller: PATROLLERS, chaser: 'C', proctor: PROCTORS, mirror: 'M' };
/** No TA starts nearer than this to the student. */
const HEAD_START = 4;
/** A proctor never leaves its post, so one as near as this to a card might shut it off. */
const CLEARANCE = 2;
/** A patroller with a shorter way ahead and behind would only fidget. */
const SHORTEST_BEAT = 3;
/** How many posts are tried for each TA. */
const TRIED = 60;
/** How many of those that spoil the way are weighed by a search: the most only while none leaves another way. */
const WEIGHED = { least: 2, most: 6 };

/** A floor, and the keys of a way through it for each errand. */
export interface Staffed {
  readonly plan: FloorPlan;
  readonly ways: readonly string[];
  /** How many of its TAs found no way to spoil. */
  readonly idlers: number;
}

/** Adds TAs to one draft, which has none yet. */
export class Staffing {
  private readonly room: CardRoom;
  private readonly compass: Compass;
  /** For each errand, the most turns that it may take. */
  private limits: number[];

  /** For each errand, `stretches` has the most turns that TAs may add to it. */
  constructor(
    private readonly draft: FloorPlan,
    private readonly errands: readonly Errand[],
    private readonly stretches: readonly number[],
    private readonly random: RandomStream,
  ) {
    this.room = new CardRoom(draft, [], []);
    this.compass = new Compass(this.room);
    this.limits = errands.map(() => Infinity);
  }

  /** The floor with all these TAs, who take the errands by turns; but the Instructor's guard the cards. Nothing, if more than `mostIdle` are in nobody's way. */
  post(kinds: readonly TaKind[], mostIdle: number): Staffed | undefined {
    let floor = this.solve({ plan: this.draft, ways: [], idlers: 0 });
    if (floor) this.limits = floor.ways.map(({ length }, each) => length + this.stretches[each]);
    for (const [index, kind] of kinds.entries())
      floor = floor && floor.idlers <= mostIdle ? this.add(floor, kind, index) : undefined;
    return floor && floor.idlers <= mostIdle ? floor : undefined;
  }

  /** The floor with one more TA, at the post that adds the most steps to the ways. */
  private add(before: Staffed, kind: TaKind, index: number): Staffed | undefined {
    const { plan, ways, idlers } = before;
    const errand = plan.instructor ? Math.min(index, 1) : index % ways.length;
    const stepsOf = (floor: Staffed): number => floor.ways.join('').replaceAll(WAIT_KEY, '').length;
    let [best, idle]: (Staffed | undefined)[] = [];
    let weighed = 0;
    for (const [at, symbol] of this.random.sample(this.postsOf(plan, kind), TRIED)) {
      const posted = { ...before, plan: { ...plan, rows: withSymbol(plan.rows, at, symbol) } };
      const isSpared = (each: number): boolean =>
        this.errands[each].isDoneBy(posted.plan, ways[each]);
      if (isSpared(errand)) {
        if (!idle && ways.every((_, each) => isSpared(each)))
          idle = { ...posted, idlers: idlers + 1 };
        continue;
      }
      if (weighed++ >= WEIGHED.most) continue;
      const floor = this.solve(posted);
      if (floor && (!best || stepsOf(floor) > stepsOf(best))) best = floor;
      if (best && weighed >= WEIGHED.least) break;
    }
    return best ?? idle;
  }

  /** The same floor with a way for each errand: the one that it had if that still works, or a new one. */
  private solve(floor: Staffed): Staffed | undefined {
    const ways: string[] = [];
    for (const [index, errand] of this.errands.entries()) {
      const known = floor.ways.at(index);
      const way =
        known && errand.isDoneBy(floor.plan, known)
          ? known
          : errand.wayThrough(floor.plan, this.limits[index]);
      if (!way) return undefined;
      ways.push(way);
    }
    return { ...floor, ways };
  }

  /** Each cell on which a kind of TA could start, with each symbol that it could have there. */
  private postsOf({ rows }: FloorPlan, kind: TaKind): [Position, string][] {
    const { room, compass } = this;
    return cellsOf(rows, FLOOR)
      .filter((at) => compass.steps(room.here, at) >= HEAD_START && room.isFree(at))
      .filter(
        (at) => kind !== 'proctor' || room.skills.every((card) => stepsApart(at, card) > CLEARANCE),
      )
      .flatMap((at) => [...SYMBOLS_OF[kind]].map((symbol): [Position, string] => [at, symbol]))
      .filter(([at, symbol]) => kind !== 'patroller' || this.beatOf(at, symbol) >= SHORTEST_BEAT);
  }

  /** How many steps a patroller takes between two turns. */
  private beatOf(at: Position, symbol: string): number {
    const facing = DIRECTIONS[PATROLLERS.indexOf(symbol)];
    let [ahead, behind] = [0, 0];
    while (this.room.isFree(moved(at, facing, ahead + 1))) ahead++;
    while (this.room.isFree(moved(at, facing, -behind - 1))) behind++;
    return ahead + behind;
  }
}
