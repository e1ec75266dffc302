// One whole game played by a bot.
import type { Game, Outcome } from '../../core/Game.js';
import { cellsOf, type Bot, type PreparedGame, type Rules } from '../Rules.js';

const LEAST_KEY_LIMIT = 5000;
const SECONDS_LIMIT = 3600;

/** A level, a row and a column. */
type Place = readonly [level: number, row: number, col: number];

/** How a bot's game went. The outcome is still `playing` if the bot gave up. */
export interface BotGame {
  readonly outcome: Outcome;
  readonly turns: number;
  readonly failures: number;
  readonly catches: readonly Place[];
}

/** The keys after which a bot gives up: on a large maze one for each cell, and in real time an hour's ticks. */
export function keyLimitOf(prepared: PreparedGame, tickRate = 0): number {
  return Math.max(LEAST_KEY_LIMIT, cellsOf(prepared), SECONDS_LIMIT * tickRate);
}

/** Lets a bot play until the game ends or it has pressed `keyLimit` keys. */
export function playBot(
  rules: Rules,
  game: Game,
  bot: Pick<Bot, 'nextKey'>,
  keyLimit: number,
): BotGame {
  const catches: Place[] = [];
  let failures = 0;
  for (let keys = 0; keys < keyLimit && game.outcome === 'playing'; keys++) {
    for (const event of game.step(bot.nextKey()).events) {
      const setback = rules.setbackOf(event);
      if (setback?.by) catches.push([game.state.level ?? 0, ...setback.at]);
      else if (setback) failures++;
    }
  }
  return { outcome: game.outcome, turns: game.state.turn, failures, catches };
}
