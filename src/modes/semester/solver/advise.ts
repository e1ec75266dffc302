// What to do from a position in play: the next best move, and what has been thrown away.
import { directionOf } from '../../../core/geometry.js';
import { plural } from '../../../core/text/phrases.js';
import type { Rows } from '../../rooms/pieces.js';
import { Room, type Moment } from '../../rooms/Room.js';
import { budgetFor, solveFloor, TOO_MANY, type Answer } from './solveFloor.js';
import { MOVES, Survey } from '../../rooms/Survey.js';

/** A floor with no more positions than this is surveyed once, and then answers for every position. */
const WHOLE_BUDGET = 60_000;

/** A position of the attempt, which are listed from the start to the present. */
export interface Stand {
  readonly moment: Moment;
  readonly isCaught: boolean;
}

/** `key` is the first of the best escape from here, if there is one and it is known. */
export interface Advice {
  readonly key?: string;
  /** What can no longer be had, and the fewest moves to take back to have it again. */
  readonly loss?: { readonly of: 'par' | 'skills' | 'escape'; readonly moves: number };
  readonly isUnknown?: boolean;
}

/** Advises on the last of `stands`, of which the first is the start and each is one turn on. */
export function advise(rows: Rows, stands: readonly Stand[]): Advice {
  const room = new Room(rows);
  const whole = new Survey(room, { budget: budgetFor(room, WHOLE_BUDGET), moves: MOVES });
  const answerAt = (turn: number): Answer => {
    const { moment, isCaught } = stands[turn];
    if (isCaught) return 'none';
    if (!whole.isCutShort) return whole.bestFrom(moment) ?? 'none';
    room.load(moment);
    return solveFloor(room);
  };
  const now = stands.length - 1;
  const here = answerAt(now);
  if (here === 'unknown') return { isUnknown: true };
  const best = now === 0 ? here : answerAt(0);
  if (best === 'none') return {};
  const key = here === 'none' ? undefined : here.keys[0];
  const isAsGood = (answer: Answer, turn: number, of: string): boolean => {
    if (typeof answer === 'string') return answer === 'unknown';
    if (of === 'escape' || best === 'unknown') return true;
    return answer.kept === best.kept && (of === 'skills' || turn + answer.turns === best.turns);
  };
  const of = (['escape', 'skills', 'par'] as const).find((prize) => !isAsGood(here, now, prize));
  if (!of) return { key };
  // What a position has lost, every later one has lost too, so the last good turn is found by halving.
  let [good, bad] = [0, now];
  while (bad - good > 1) {
    const turn = (good + bad) >> 1;
    if (isAsGood(answerAt(turn), turn, of)) good = turn;
    else bad = turn;
  }
  return { key, loss: { of, moves: now - good } };
}

/** Advice in a line or two. `pressed` gives the player's key for a standard one. */
export function describeAdvice(
  { key, loss, isUnknown }: Advice,
  pressed = (standard: string) => standard,
): string {
  if (isUnknown) return `No hint: this floor ${TOO_MANY}.`;
  const meaning =
    directionOf(key ?? null)?.name ?? { '.': 'wait', P: 'appease', U: 'climb' }[key ?? ''];
  const move = key && `${pressed(key)} (${meaning})`;
  if (!loss) return move ? `Hint: press ${move}.` : 'This floor has no escape.';
  const back = `take back ${plural(loss.moves, 'move')}`;
  if (loss.of === 'escape') return `There is no escape from here: ${back} with ${pressed('Z')}.`;
  return `${loss.of === 'par' ? 'An A' : 'A B'} is out of reach unless you ${back}. Best from here: ${move}.`;
}
