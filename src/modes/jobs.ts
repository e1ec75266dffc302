// Doing the jobs of work.ts, on whichever thread a host gives them.
import { InputError } from '../core/text/InputError.js';
import type { Progress } from '../core/Workers.js';
import type { Solution } from './classic/solver/solve.js';
import type { PreparedGame } from './Mode.js';
import { prepareGame } from './modes.js';
import { playBot, type BotGame } from './simulation/playBot.js';
import type { Jobs } from './work.js';

/** The bot gives up after this many keys, or on a large maze one for each cell. */
const LEAST_KEY_LIMIT = 5000;

/** The code of each of the Jobs. */
type Doers = {
  [Name in keyof Jobs]: (
    input: Jobs[Name]['input'],
    report: Progress,
  ) => Promise<Jobs[Name]['output']>;
};

export const JOBS: Doers = {
  async play(input, report) {
    const games: BotGame[] = [];
    let prepared: PreparedGame | undefined;
    for (const seed of input.seeds) {
      prepared = prepared?.reseeded?.(seed) ?? (await prepareGame({ ...input.spec, seed }));
      const game = prepared.start();
      const bot = prepared.botFor?.(game);
      if (!bot) throw new InputError(`the bot cannot play a game in ${input.spec.mode} mode`);
      const cells = prepared.levels.reduce((sum, rows) => sum + rows.length * rows[0].length, 0);
      games.push(playBot(game, bot, Math.max(LEAST_KEY_LIMIT, cells)));
      report(games.length / input.seeds.length);
    }
    return games;
  },

  async solve(specs, report) {
    const solutions: (Solution | null)[] = [];
    for (const spec of specs) {
      solutions.push((await prepareGame(spec)).solve?.() ?? null);
      report(solutions.length / specs.length);
    }
    return solutions;
  },
};
