// `escape arena [FILE] --bot NAME=COMMAND ...`: a fair contest between bots.
import { randomBytes } from 'node:crypto';
import { accessSync, constants } from 'node:fs';
import { join } from 'node:path';
import { cleanJson } from '../../../../core/text/clean.js';
import { InputError } from '../../../../core/text/InputError.js';
import { plural } from '../../../../core/text/phrases.js';
import { isSeedless, modeNamed } from '../../../../catalog/modes.js';
import { isBotPlayable, isSolvable, type PreparedGame } from '../../../../engine/Rules.js';
import { tickRateOf } from '../../../../catalog/modes.js';
import { keyLimitOf } from '../../../../engine/bots/playBot.js';
import { rank } from '../../../../engine/bots/standings.js';
import { runJob } from '../../../../engine/runJob.js';
import { encodeRecording } from '../../../../recording/recordingFiles.js';
import { BUILT_IN, Contest, type Entrant, type Played } from '../../arena/Contest.js';
import { ProcessTree } from '../../arena/ProcessTree.js';
import { standingsLines } from '../../arena/table.js';
import { causeOf } from '../../disk/fileErrors.js';
import { makeFolder, writeTogether } from '../../disk/writeFile.js';
import { threads } from '../../threads.js';
import type { GameFlags } from '../../cli/flags.js';
import { chalkFor, print, printNote, printWarning, STDOUT } from '../../cli/messages.js';
import { openRequired } from '../../cli/openGame.js';
import { ProgressBar } from '../../cli/ProgressBar.js';
import { RecordTarget } from '../../drivers/RecordTarget.js';
import { finishingWith } from '../../cli/signals.js';

interface ArenaFlags extends GameFlags {
  readonly bot: readonly string[];
  readonly games: number;
  readonly moveMs: number;
  readonly startMs: number;
  readonly maxKeys?: number;
  readonly jobs?: number;
  readonly recordDir?: string;
  readonly force?: boolean;
  readonly json?: boolean;
}

/** Holds the contest. Nothing that gives a seed away is written until every bot has stopped. */
export async function arena(file: string | undefined, flags: ArenaFlags): Promise<void> {
  const model = await openRequired('escape arena', file, flags, '');
  const entrants = entrantsOf(flags.bot, model);
  const {
    recordDir,
    maxKeys = keyLimitOf(model, tickRateOf(model.spec)),
    jobs = threads.cores,
  } = flags;
  const secret = flags.seed ?? randomBytes(12).toString('hex');
  const terms = { ...flags, maxKeys, jobs, isRecorded: recordDir !== undefined };
  const contest = new Contest(model, entrants, terms, secret);
  if (recordDir !== undefined) {
    prepareFolder(recordDir);
    // A bot's quiz bears its name as a hand-in does, and may be played again all the same.
    const leave = { force: flags.force, handIn: true };
    for (const { name } of entrants)
      for (const seed of contest.seeds)
        await new RecordTarget(recordPathOf(recordDir, name, seed), leave).check(model.spec);
  }
  if (entrants.some(({ command }) => command !== BUILT_IN))
    printNote('Bots run with your rights: enter only programs that you trust.');

  const bar = new ProgressBar('Playing');
  const played = await finishingWith(
    () => {
      ProcessTree.endAll();
      bar.clear();
    },
    () => contest.run(bar.update),
  );
  for (const { name } of entrants) warnOfForfeits(name, played);
  const standings = rank(played, await parsOf(model, played, jobs));
  const bots = standings.map(({ name, counts }) => ({ name, ...counts }));
  const games = played.map(({ bot, seed, result, turns }) => ({ bot, seed, result, turns }));
  const lines = flags.json
    ? [cleanJson({ bots, games })]
    : standingsLines(standings, chalkFor(STDOUT));
  await print(`${lines.join('\n')}\n`);
  if (flags.seed === undefined)
    printNote(
      `--seed ${secret} plays the same games again${flags.json ? '' : ', and --json lists their seeds'}.`,
    );
  for (const { bot, seed, recording } of played) {
    if (recordDir === undefined || !recording) continue;
    writeTogether(new Map([[recordPathOf(recordDir, bot, seed), encodeRecording(recording)]]));
  }
}

/** The bots of the `--bot` flags. Throws an InputError for one that cannot take part. */
function entrantsOf(words: readonly string[], model: PreparedGame): Entrant[] {
  const taken = new Set<string>();
  return words.map((word) => {
    const [, name, command] =
      /^([^=]+)=(.*\S.*)$/s.exec(word === BUILT_IN ? `${word}=${word}` : word) ?? [];
    // In "node bot.mjs --depth=3" the sign belongs to the command.
    if (!name || / -/.test(name))
      throw new InputError(
        `--bot takes NAME=COMMAND or ${BUILT_IN}, as in --bot "mine=node bot.mjs", not "${word}"`,
      );
    if (command === BUILT_IN && !isBotPlayable(model))
      throw new InputError(`${modeNamed(model.spec.mode).noun} has no built-in bot`);
    const key = fileWordOf(name).toLowerCase();
    if (taken.has(key))
      throw new InputError(`two bots are called "${name}"; give each its own name`);
    taken.add(key);
    return { name, command };
  });
}

/** A bot's name as part of a file's, with whatever could not stand there spelt out. */
function fileWordOf(name: string): string {
  return name.replace(/[^\p{L}\p{N}_-]/gu, (mark) => `%${mark.codePointAt(0)?.toString(16)}`);
}

/** Where a bot's game is recorded. */
function recordPathOf(folder: string, bot: string, seed: string): string {
  return join(folder, `${fileWordOf(bot)}-${seed}.json`);
}

/** Makes the folder of the recordings. Throws an InputError, before any game is played, if they could not go there. */
function prepareFolder(folder: string): void {
  try {
    makeFolder(folder);
    accessSync(`${folder}/.`, constants.W_OK);
  } catch (error) {
    throw new InputError(`cannot record to ${folder}: ${causeOf(error)}`);
  }
}

/** Says how many games a bot forfeited, and why the first. */
function warnOfForfeits(name: string, played: readonly Played[]): void {
  const causes = played.flatMap(({ bot, cause }) => (bot === name && cause ? cause : []));
  if (causes.length > 0)
    printWarning(`${name} forfeited ${plural(causes.length, 'game')}; in the first, ${causes[0]}`);
}

/** The par of each seed that someone escaped from, where the mode has one and it can be found. */
async function parsOf(
  model: PreparedGame,
  played: readonly Played[],
  jobs: number,
): Promise<Map<string, number>> {
  const escapes = isSolvable(model) ? played.filter(({ result }) => result === 'escaped') : [];
  const seeds = [...new Set(escapes.map(({ seed }) => seed))];
  const isOneGame = isSeedless(model.spec);
  const specs = (isOneGame ? seeds.slice(0, 1) : seeds).map((seed) => ({ ...model.spec, seed }));
  const size = Math.ceil(specs.length / jobs);
  const bar = new ProgressBar('Finding par');
  const shares = Array.from({ length: Math.ceil(specs.length / size) || 0 }, (_, lane) =>
    runJob(threads, 'solve', specs.slice(lane * size, (lane + 1) * size), {
      onProgress: lane === 0 ? bar.update : undefined,
    }),
  );
  const pars = (await Promise.all(shares).finally(() => bar.clear())).flat();
  return new Map(
    seeds.flatMap((seed, index) => {
      const par = pars[isOneGame ? 0 : index];
      return par ? [[seed, par.turns] as const] : [];
    }),
  );
}
