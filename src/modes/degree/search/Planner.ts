// The built-in bot, which looks six turns ahead and sees no more than a player does.
import TinyQueue from 'tinyqueue';
import type { Position } from '../../../core/geometry.js';
import type { Bot } from '../../../engine/Rules.js';
import { CLIMB_KEY } from '../../../maze/rules.js';
import type { Moment } from '../../rooms/Room.js';
import { FREE_MOVES } from '../../rooms/Survey.js';
import { inputsOf } from '../plays.js';
import { FEE, FULL_HAND } from '../FloorPlan.js';
import { GIVE_UP_KEY, type Standing } from '../types.js';
import { Compass } from './Compass.js';

const HORIZON = 6;
/** With less time than this to spare, each turn costs more and more. */
const COMFORT = 4;
const TOO_LATE = 100;

/** What things are worth to it, in turns. The benchmark changes one at a time. */
export interface Values {
  /** A card that it picks up on a floor with a ladder. */
  readonly card: number;
  /** The price of playing a card that it can spare, and one that the Instructor will want. */
  readonly spare: number;
  readonly needed: number;
}

export const VALUES: Values = { card: 16, spare: 3, needed: 30 };

/** Some turns that it might play. */
interface Line {
  readonly first: string;
  readonly moment: Moment;
  readonly turns: number;
  /** What its cards have cost, less what it has picked up. */
  readonly spent: number;
  readonly cost: number;
  readonly isOut: boolean;
  readonly order: number;
}

/** Takes the cheapest line that is safe for six turns, or leaves the floor. It is no solver: it can walk into a trap. */
export class Planner implements Bot {
  constructor(
    private readonly run: Standing,
    private readonly values = VALUES,
  ) {}

  /** It gives its oldest card, and takes the harder door for a habit or when it is short of cards. */
  nextKey(): string {
    const { progress, offers, room } = this.run;
    if (progress.owed > 0) return '1';
    if (offers.length > 0) return offers[1].habit || room.hand.length < FEE ? '2' : '1';
    const now = room.save();
    const key = this.search(new Compass(room));
    room.load(now);
    return key;
  }

  /** It has no route to show. */
  route(): Position[] {
    return [];
  }

  /** The first input of the best line or, if every line is lost, of the one that lasts longest. */
  private search(compass: Compass): string {
    const { room, bell } = this.run;
    const allowed = bell - room.delay;
    const worth = room.instructor ? 0 : this.values.card;
    const root = {
      first: '',
      moment: room.save(),
      turns: 0,
      spent: 0,
      cost: 0,
      isOut: false,
      order: 0,
    };
    const queue = new TinyQueue<Line>(
      [root],
      (a, b) => a.cost - b.cost || b.turns - a.turns || a.order - b.order,
    );
    const seen = new Set<string>();
    let longest: Line = root;
    for (let line = queue.pop(); line; line = queue.pop()) {
      if (line.isOut || line.turns === HORIZON) return line.first;
      if (line.turns > longest.turns) longest = line;
      room.load(line.moment);
      const [turns, held] = [line.turns + 1, room.hand.length];
      const price = held > FEE ? this.values.spare : this.values.needed;
      if (room.isOnLadder)
        queue.push({
          ...line,
          first: line.first || CLIMB_KEY,
          cost: turns + line.spent,
          isOut: true,
        });
      for (const input of [
        ...FREE_MOVES,
        ...(price < Infinity ? [...new Set(room.hand)].flatMap(inputsOf) : []),
      ]) {
        room.load(line.moment);
        if (room.play(input) !== 'safe') continue;
        const [moment, left, played] = [
          room.save(),
          allowed + room.delay - turns,
          Number(input.length > 1),
        ];
        if ((left <= 0 && !room.hasPassed) || seen.size === seen.add(turns + moment).size) continue;
        const spent = line.spent + (played && price) - worth * (room.hand.length - held + played);
        const toGo = (more: number): number =>
          withHaste(compass.turnsToLeave(more), left) - more * worth;
        const ahead = room.hasPassed
          ? 0
          : Math.min(toGo(0), worth > 0 && room.hand.length < FULL_HAND ? toGo(1) : Infinity);
        queue.push({
          first: line.first || input,
          moment,
          turns,
          spent,
          cost: turns + spent + ahead,
          isOut: room.hasPassed,
          order: seen.size,
        });
      }
    }
    return longest.first || GIVE_UP_KEY;
  }
}

/** What some turns cost, when so many are left before the bell. */
function withHaste(turns: number, left: number): number {
  const short = Math.max(0, COMFORT - (left - turns));
  return turns + (turns > left ? TOO_LATE + 5 * short : short * short);
}
