// A floor's best escape, exactly, or the admission that there are too many positions to tell.
import { withCommas } from '../../../core/text/phrases.js';
import type { Progress } from '../../../core/Workers.js';
import { BOX, cellsOf, SKILL, TAS } from '../../rooms/pieces.js';
import type { Room } from '../../rooms/Room.js';
import { FREE_MOVES, MOVES, Survey, type Escape } from '../../rooms/Survey.js';

/** The most positions that one search looks at. */
export const BUDGET = 500_000;
/** With more pieces than this, each position costs so much more that the budget shrinks. */
const CROWD = 24;

/** An escape; `none` if it is proven that there is none, and `unknown` past the budget. */
export type Answer = Escape | 'none' | 'unknown';

export const TOO_MANY = `has more positions than the solver looks at (${withCommas(BUDGET)} at most)`;

/** The positions that may be looked at in a room. */
export function budgetFor({ rows }: Room, most = BUDGET): number {
  const pieces = cellsOf(rows, `${TAS}${BOX}${SKILL}_~`).length;
  return Math.ceil(most / Math.max(1, pieces / CROWD) ** 2);
}

/** The best escape from the room's present position. */
export function solveFloor(room: Room, budget = budgetFor(room), onProgress?: Progress): Answer {
  // Most floors can be left with every skill, and a search that spends none is far smaller.
  const all = room.student.getSkillCount() + room.skills.length;
  const thrifty = new Survey(room, { budget, moves: FREE_MOVES, enough: all, onProgress });
  if (thrifty.isCutShort) return 'unknown';
  const best = thrifty.bestFrom();
  if (all === 0 || best?.kept === all) return best ?? 'none';
  const survey = new Survey(room, { budget, moves: MOVES, enough: all - 1, onProgress });
  return survey.isCutShort ? 'unknown' : (survey.bestFrom() ?? 'none');
}

/** Whether there is any way out, which is quicker to tell than the best one. */
export function anyEscape(room: Room): Answer {
  const survey = new Survey(room, { budget: budgetFor(room), moves: MOVES, enough: 0 });
  return survey.isCutShort ? 'unknown' : (survey.bestFrom() ?? 'none');
}
