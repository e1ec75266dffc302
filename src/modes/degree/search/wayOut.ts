// Whether a position can still be won, and after a loss, the last that could.
import { CLIMB_KEY } from '../../../maze/rules.js';
import { FREE_MOVES, Survey } from '../../rooms/Survey.js';
import { CardRoom } from '../CardRoom.js';
import { inputsOf } from '../plays.js';
import { habitNamed } from '../habits.js';
import type { Loss, Standing } from '../types.js';
import { Compass } from './Compass.js';

/** The positions that the search after a loss may look at, over all its turns. */
const BUDGET = 16_000;
/** Those that the search after each move may look at. It runs on the screen's own thread. */
const QUICK_BUDGET = 1200;
/** It wants any way out, and not the shortest, so it heads for the exit. */
const EAGERNESS = 2;

/** In turns. A way that keeps a card for the Instructor is tried before one that spends it. */
const CARD_WORTH = 6;

/** Inputs that have been played through, from a turn of a lost floor to its exit. */
export interface WayOut {
  readonly turn: number;
  readonly inputs: readonly string[];
  /** Whether it is proven that no later turn had one. If not, this is the floor's own proof. */
  readonly isLast: boolean;
}

/** What a search has found, and the positions that it took. `none` is proven. */
interface Finding {
  readonly way: string[] | 'none' | 'unknown';
  readonly size: number;
}

/** A way out of a room as it stands, in the turns that are `left`. One that needs no card is tried first. */
function findWay(room: CardRoom, left: number, budget: number): Finding {
  const compass = new Compass(room);
  const allowed = left - room.delay;
  const search = (moves: string[], most: number): Finding => {
    const survey = new Survey(room, {
      budget: most,
      moves,
      enough: 0,
      isLate: (turns) => turns >= allowed + room.delay && !room.hasPassed,
      estimate: () => EAGERNESS * compass.turnsToLeave() - CARD_WORTH * room.hand.length,
    });
    const way = survey.bestFrom()?.keys.match(/\{.*?\}|./g);
    return { way: way ?? (survey.isCutShort ? 'unknown' : 'none'), size: survey.size };
  };
  const plays = [...new Set([...room.hand, ...room.lying])].flatMap(inputsOf);
  const thrifty = search(FREE_MOVES, plays.length > 0 ? budget >> 3 : budget);
  if (plays.length === 0 || typeof thrifty.way !== 'string') return thrifty;
  const { way, size } = search([...FREE_MOVES, ...plays], budget - thrifty.size);
  return { way, size: size + thrifty.size };
}

/** Whether a short search proves that the floor in play cannot be passed any more. */
export function isDoomed({ room, bell, isOnFloor }: Standing): boolean {
  return isOnFloor && findWay(room, bell, QUICK_BUDGET).way === 'none';
}

/** The room of a lost floor, as it stood after so many turns. */
export function roomOf({ plan, habits, moments }: Loss, turn: number): CardRoom {
  const room = new CardRoom(plan, [], habits.map(habitNamed));
  room.load(moments[turn]);
  return room;
}

/** The way out from the last turn that had one. Nothing, only if a recording's floor has a false proof. */
export function lastWayOut(loss: Loss): WayOut | undefined {
  let budget = BUDGET;
  for (let turn = loss.moments.length - 2; turn >= 0 && budget > 0; turn--) {
    const room = roomOf(loss, turn);
    const { way, size } = findWay(room, loss.allowed + room.delay - turn, budget);
    if (way === 'unknown') break;
    if (way !== 'none' && playsThrough(loss, turn, way)) return { turn, inputs: way, isLast: true };
    budget -= size;
  }
  const inputs = [...loss.plan.proof];
  return playsThrough(loss, 0, inputs) ? { turn: 0, inputs, isLast: false } : undefined;
}

/** Whether some inputs leave the floor from a turn, with no catch and before the bell. */
function playsThrough(loss: Loss, turn: number, inputs: readonly string[]): boolean {
  const room = roomOf(loss, turn);
  const moves = inputs.at(-1) === CLIMB_KEY ? inputs.slice(0, -1) : inputs;
  const isSafe = moves.every(
    (input, index) =>
      room.play(input) === 'safe' &&
      (room.hasPassed || turn + index + 1 < loss.allowed + room.delay),
  );
  return isSafe && room.exit?.keys === inputs.slice(moves.length).join('');
}
