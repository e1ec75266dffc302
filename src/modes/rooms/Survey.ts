// The positions of a floor that can be reached, and the moves between them.
import TinyQueue from 'tinyqueue';
import type { Progress } from '../../core/Workers.js';
import { DEMONSTRATE_KEY } from '../../maze/rules.js';
import { WAIT_KEY, type Exit, type Moment, type Room } from './Room.js';

/** The keys that cost nothing, and with them the one that costs a skill, in the order in which ties are broken. */
export const FREE_MOVES = [...'WASD', WAIT_KEY];
export const MOVES = [...FREE_MOVES, DEMONSTRATE_KEY];
/** Where a move is refused, or gets the student caught. */
export const NOWHERE = -1;

/** One way out. `turns` counts the climb, which is the last of the keys. */
export interface Escape {
  readonly keys: string;
  readonly turns: number;
  readonly kept: number;
}

/** How far to look. The functions are asked while the room stands at each new position. */
export interface Reach {
  /** The most positions. */
  readonly budget: number;
  /** The inputs to try. */
  readonly moves: readonly string[];
  /** Stops at the first escape that keeps this many skills. */
  readonly enough?: number;
  /** Stops the search by a yes. */
  readonly isEnough?: () => boolean;
  /** Whether a position that took so many turns is lost, for lack of time. */
  readonly isLate?: (turns: number) => boolean;
  /** A guess at the turns still to go. With one, the likeliest positions are tried first. It is asked after `isLate`. */
  readonly estimate?: () => number;
  readonly onProgress?: Progress;
}

/** A position that waits to be tried. */
interface Waiting {
  readonly position: number;
  readonly turns: number;
  readonly promise: number;
}

const POSITIONS_PER_REPORT = 4096;

/** A search through a real Room, breadth first unless it has an estimate. Positions are numbered as they are found, from 0. */
export class Survey {
  /** Whether the budget ran out before the search was over. */
  readonly isCutShort: boolean;
  /** For each position, where each of the moves leads. */
  readonly links: number[] = [];
  /** For each position, the way off the floor, if there is one. */
  readonly exits: (Exit | undefined)[] = [];
  private readonly numbers = new Map<Moment, number>();
  private readonly moves: readonly string[];

  /** Searches from the room's present position, and leaves the room there. */
  constructor(room: Room, reach: Reach) {
    const { budget, moves, enough = Infinity, isEnough, isLate, estimate, onProgress } = reach;
    const { links, exits, numbers } = this;
    const moments: Moment[] = [];
    const fewestTurns: number[] = [];
    const queue = estimate ? new TinyQueue<Waiting>([], sooner) : new Line<Waiting>();
    let isDone = false;
    const visit = (turns: number): number => {
      if (isLate?.(turns)) return NOWHERE;
      const moment = room.save();
      const position = numbers.get(moment) ?? moments.length;
      if (turns >= fewestTurns[position]) return position;
      if (position === moments.length) {
        const { exit } = room;
        isDone ||= (exit?.kept ?? NOWHERE) >= enough || isEnough?.() === true;
        exits.push(exit);
        moments.push(moment);
        numbers.set(moment, position);
        for (let move = 0; move < moves.length; move++) links.push(NOWHERE);
      }
      fewestTurns[position] = turns;
      queue.push({ position, turns, promise: turns + (estimate?.() ?? 0) });
      return position;
    };
    const first = room.save();
    visit(0);
    while (queue.length > 0 && !isDone && moments.length <= budget) {
      const { position, turns } = queue.pop() as Waiting;
      if (turns > fewestTurns[position]) continue;
      let hasChanged = true;
      for (let move = 0; move < moves.length; move++) {
        if (hasChanged) room.load(moments[position]);
        const result = room.play(moves[move]);
        hasChanged = result !== 'refused';
        if (result === 'safe') links[position * moves.length + move] = visit(turns + 1);
      }
      if (position % POSITIONS_PER_REPORT === 0) onProgress?.(moments.length / budget);
    }
    this.isCutShort = !isDone && queue.length > 0;
    this.moves = moves;
    room.load(first);
  }

  /** How many positions were found. */
  get size(): number {
    return this.exits.length;
  }

  /** The escape that keeps the most skills, and of those the quickest, from the first position or another. */
  bestFrom(moment?: Moment): Escape | undefined {
    const { links, exits, moves } = this;
    const first = moment === undefined ? 0 : this.numbers.get(moment);
    if (first === undefined) return undefined;
    const keptAt = (position: number): number => exits[position]?.kept ?? NOWHERE;
    const cameBy = new Int32Array(this.size).fill(NOWHERE);
    const queue = [first];
    let best = first;
    for (const position of queue) {
      if (keptAt(position) > keptAt(best)) best = position;
      for (let link = position * moves.length; link < (position + 1) * moves.length; link++) {
        const to = links[link] ?? NOWHERE;
        if (to === NOWHERE || to === first || cameBy[to] !== NOWHERE) continue;
        cameBy[to] = link;
        queue.push(to);
      }
    }
    const exit = exits[best];
    if (!exit) return undefined;
    const inputs = [...exit.keys];
    for (let at = best; at !== first; at = Math.floor(cameBy[at] / moves.length))
      inputs.unshift(moves[cameBy[at] % moves.length]);
    return { keys: inputs.join(''), turns: inputs.length, kept: exit.kept };
  }
}

/** Of two positions with the same promise the further on comes first, and then the older, so that every machine agrees. */
function sooner(a: Waiting, b: Waiting): number {
  return a.promise - b.promise || b.turns - a.turns || a.position - b.position;
}

/** A queue that is first in, first out. */
class Line<Item> {
  private leaving: Item[] = [];
  private joining: Item[] = [];

  /** How many wait. */
  get length(): number {
    return this.leaving.length + this.joining.length;
  }

  /** Adds one at the back. */
  push(item: Item): void {
    this.joining.push(item);
  }

  /** Takes the one at the front. */
  pop(): Item | undefined {
    if (this.leaving.length === 0) [this.leaving, this.joining] = [this.joining.reverse(), []];
    return this.leaving.pop();
  }
}
