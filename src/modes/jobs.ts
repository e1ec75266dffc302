// The work that can be handed to a worker thread, and what comes back.
import { InputError } from '../core/text/InputError.js';
import type { Solution } from './classic/solver/solve.js';
import type { GameSpec, PreparedGame } from './Mode.js';
import { prepareGame } from './modes.js';
import { playBot, type BotGame } from './simulation/playBot.js';

/** The bot gives up after this many keys, or on a large maze one for each cell. */
const LEAST_KEY_LIMIT = 5000;

/** Told what share of a job, from 0 to 1, is done. */
export type Progress = (share: number) => void;

export const JOBS = {
  /** Lets the fair bot play one game for each seed. */
  async play(
    input: { spec: GameSpec; seeds: readonly string[] },
    report: Progress,
  ): Promise<BotGame[]> {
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

  /** Finds each game's par, or null where it has none. */
  async solve(specs: readonly GameSpec[], report: Progress): Promise<(Solution | null)[]> {
    const solutions: (Solution | null)[] = [];
    for (const spec of specs) {
      solutions.push((await prepareGame(spec)).solve?.() ?? null);
      report(solutions.length / specs.length);
    }
    return solutions;
  },
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobOutput<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;

/** What a worker posts: progress any number of times, then one of the other two. */
export type JobMessage = { share: number } | { output: unknown } | { refusal: string };
