// The positions of a floor that can be reached, and the moves between them.
import type { Progress } from '../../core/Workers.js';
import { CLIMB_KEY, DEMONSTRATE_KEY } from '../../maze/rules.js';
import { WAIT_KEY, type Moment, type Room } from './Room.js';

/** The keys that lead from one position to another, in the order in which ties are broken. */
export const MOVES = [...'WASD', WAIT_KEY, DEMONSTRATE_KEY];
/** Where a move is refused, or gets the student caught. */
export const NOWHERE = -1;

/** One way out. `turns` counts the climb, which is the last of the keys. */
export interface Escape {
  readonly keys: string;
  readonly turns: number;
  readonly kept: number;
}

/** How far to look. */
export interface Reach {
  /** The most positions. */
  readonly budget: number;
  /** Whether to try demonstrations. */
  readonly spends: boolean;
  /** Stops at the first escape that keeps this many skills. */
  readonly enough?: number;
  /** Is asked while the room stands at each new position, and stops the search by a yes. */
  readonly isEnough?: () => boolean;
  readonly onProgress?: Progress;
}

const POSITIONS_PER_REPORT = 4096;

/** A breadth-first search through a real Room. Positions are numbered as they are found, from 0. */
export class Survey {
  /** Whether the budget ran out before the search was over. */
  readonly isCutShort: boolean;
  /** For each position, where each of the MOVES leads. */
  readonly links: number[] = [];
  /** For each position, the skills that a climb from it would keep, or NOWHERE off the ladder. */
  readonly keeps: number[] = [];
  private readonly numbers = new Map<Moment, number>();

  /** Searches from the room's present position, and leaves the room there. */
  constructor(room: Room, { budget, spends, enough = Infinity, isEnough, onProgress }: Reach) {
    const { links, keeps, numbers } = this;
    const moments: Moment[] = [];
    let isDone = false;
    const visit = (): number => {
      const moment = room.save();
      const known = numbers.get(moment);
      if (known !== undefined) return known;
      const kept = room.isOnLadder ? room.student.getSkillCount() : NOWHERE;
      isDone ||= kept >= enough || isEnough?.() === true;
      keeps.push(kept);
      numbers.set(moment, moments.length);
      return moments.push(moment) - 1;
    };
    visit();
    let next = 0;
    for (; next < moments.length && !isDone && moments.length <= budget; next++) {
      let hasChanged = true;
      for (const key of MOVES) {
        if (hasChanged) room.load(moments[next]);
        const result = spends || key !== DEMONSTRATE_KEY ? room.play(key) : 'refused';
        hasChanged = result !== 'refused';
        links.push(result === 'safe' ? visit() : NOWHERE);
      }
      if (next % POSITIONS_PER_REPORT === 0) onProgress?.(moments.length / budget);
    }
    this.isCutShort = !isDone && next < moments.length;
    room.load(moments[0]);
  }

  /** How many positions were found. */
  get size(): number {
    return this.keeps.length;
  }

  /** The escape that keeps the most skills, and of those the quickest, from the first position or another. */
  bestFrom(moment?: Moment): Escape | undefined {
    const { links, keeps } = this;
    const first = moment === undefined ? 0 : this.numbers.get(moment);
    if (first === undefined) return undefined;
    const cameBy = new Int32Array(this.size).fill(NOWHERE);
    const queue = [first];
    let best = first;
    for (const position of queue) {
      if (keeps[position] > keeps[best]) best = position;
      for (let link = position * MOVES.length; link < (position + 1) * MOVES.length; link++) {
        const to = links[link] ?? NOWHERE;
        if (to === NOWHERE || to === first || cameBy[to] !== NOWHERE) continue;
        cameBy[to] = link;
        queue.push(to);
      }
    }
    if (keeps[best] === NOWHERE) return undefined;
    let keys = CLIMB_KEY;
    for (let at = best; at !== first; at = Math.floor(cameBy[at] / MOVES.length))
      keys = MOVES[cameBy[at] % MOVES.length] + keys;
    return { keys, turns: keys.length, kept: keeps[best] };
  }
}
