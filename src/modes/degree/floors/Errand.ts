// One thing that a student may set out to do on a floor, and the searches for a way to do it with no card played.
import { CLIMB_KEY } from '../../../maze/rules.js';
import { FREE_MOVES, Survey } from '../../rooms/Survey.js';
import { CardRoom } from '../CardRoom.js';
import { CARDS } from '../cards.js';
import type { FloorPlan } from '../FloorPlan.js';
import { Compass } from '../search/Compass.js';

/** The most positions of one search. A floor that needs more would be too hard for a person, too. */
const BUDGET = 600;
/** Above 1 a search is far quicker, and its way a turn or two longer than the shortest. A long errand needs more of that. */
const EAGERNESS = { least: 1.5, forCard: 0.25 };

/** To arrive with some cards, pick up some more, and leave. */
export class Errand {
  constructor(
    private readonly held: number,
    private readonly fetched: number,
  ) {}

  /** The turns that it would take if no TA were in the way. */
  turnsOn(plan: FloorPlan): number {
    return new Compass(this.roomOf(plan)).turnsToLeave(this.fetched);
  }

  /** The keys of a quick way that takes `most` turns or fewer, if a short search finds one. */
  wayThrough(plan: FloorPlan, most: number, moves = FREE_MOVES): string | undefined {
    const room = this.roomOf(plan);
    if (room.captor) return undefined;
    const compass = new Compass(room);
    const enough = this.held + this.fetched;
    let toGo = 0;
    const way = new Survey(room, {
      budget: BUDGET,
      moves,
      enough,
      isLate: (turns) => turns + (toGo = compass.turnsToLeave(enough - room.hand.length)) > most,
      estimate: () => (EAGERNESS.least + EAGERNESS.forCard * this.fetched) * toGo,
    }).bestFrom();
    return way && way.kept >= enough ? way.keys : undefined;
  }

  /** Whether some keys leave a floor with no catch. */
  isDoneBy(plan: FloorPlan, keys: string): boolean {
    const room = this.roomOf(plan);
    if (room.captor) return false;
    const isSafe = [...keys].every(
      (key) => key === CLIMB_KEY || room.hasPassed || room.play(key) === 'safe',
    );
    return isSafe && (room.exit?.kept ?? -1) >= this.held + this.fetched;
  }

  /** A floor as the student finds it. Which cards are held makes no difference. */
  private roomOf(plan: FloorPlan): CardRoom {
    return new CardRoom(plan, CARDS.slice(0, this.held), []);
  }
}
