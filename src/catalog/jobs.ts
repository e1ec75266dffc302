// Doing the jobs of runJob.ts, on whichever thread a host gives them.
import { InputError } from '../core/text/InputError.js';
import type { Progress } from '../core/Workers.js';
import { modeNamed, prepareGame, tickRateOf } from './modes.js';
import {
  isBotPlayable,
  isScored,
  isSolvable,
  Unsolved,
  type RulesWithTasks,
  type Par,
  type Rules,
} from '../engine/Rules.js';
import { keyLimitOf, playBot, type BotGame } from '../engine/bots/playBot.js';
import type { Jobs } from '../engine/runJob.js';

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
    const { spec, seeds } = input;
    const model = await prepareGame({ ...spec, seed: seeds[0] });
    if (!isBotPlayable(model))
      throw new InputError(`the bot cannot play a game in ${spec.mode} mode`);
    for (const seed of seeds) {
      const prepared = seed === seeds[0] ? model : model.reseeded(seed);
      const game = prepared.start();
      games.push(
        playBot(
          prepared.rules,
          game,
          prepared.botFor(game),
          keyLimitOf(prepared, tickRateOf(spec)),
        ),
      );
      report(games.length / seeds.length);
    }
    return games;
  },

  async solve(specs, report) {
    const solutions: (Par | null)[] = [];
    for (const spec of specs) {
      const prepared = await prepareGame(spec);
      try {
        solutions.push(isSolvable(prepared) ? prepared.solve() : null);
      } catch (error) {
        if (!(error instanceof Unsolved)) throw error;
        solutions.push(null);
      }
      report(solutions.length / specs.length);
    }
    return solutions;
  },

  async vouch(specs, report) {
    const verdicts: boolean[] = [];
    for (const spec of specs) {
      const prepared = await prepareGame(spec);
      report(verdicts.push(isScored(prepared) && prepared.isGenuine()) / specs.length);
    }
    return verdicts;
  },

  async task({ mode, task, input }, report) {
    const { tasks } = (await modeNamed(mode).rules()) as Rules & RulesWithTasks;
    return tasks[task](input as never, report);
  },
};
