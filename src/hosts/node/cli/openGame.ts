// From a FILE argument and flags to a game that is ready to start.
import { basename } from 'node:path';
import { isError, reportable, type Diagnostic } from '../../../core/files/Diagnostic.js';
import { MazeFileError } from '../../../core/files/MazeFileError.js';
import { aboutFile, InputError } from '../../../core/text/InputError.js';
import { NO_SEED, type Mode } from '../../../engine/Mode.js';
import { chooseMode, modeNamed, prepareGame } from '../../../catalog/modes.js';
import type { GameSpec, PreparedGame } from '../../../engine/Rules.js';
import { readGameFile, type GameFile } from '../../../catalog/sources.js';
import { drawSeed } from '../../../store/seeds.js';
import { bundledPath, locate } from '../disk/bundled.js';
import { diskReader } from '../disk/readFile.js';
import { optionsOf, type GameFlags } from './flags.js';
import { chalkFor, printAside, printNote, STDERR } from './messages.js';

/** What came of reading a game. */
export interface Inspection {
  /** Missing if any of the diagnostics is an error. */
  readonly prepared?: PreparedGame;
  readonly diagnostics: readonly Diagnostic[];
  /** The text that the diagnostics point into. */
  readonly text: string;
}

/** The path that a FILE argument means. If that is a bundled file, it says so. */
export function pathOf(file: string, { strict }: GameFlags = {}): string {
  const { path, isBundled } = locate(file, { isStrict: strict });
  if (isBundled) printNote(`There is no ${file} here, so this is the bundled one.`);
  return path;
}

/** The game with no file that flags ask for. Throws an InputError for a flag that its mode would ignore. */
export function specFor(mode: Mode, flags: GameFlags, seed: string): GameSpec {
  return {
    mode: mode.name,
    seed: mode.isSeedless ? (flags.seed ?? NO_SEED) : seed,
    options: optionsOf(flags, mode),
    sources: {},
    title: mode.titleWithoutFile ?? '',
  };
}

/** Reads the game that a file, which some modes can do without, and flags ask for. `bank` is what `--questions` gave. */
export async function inspect(
  path: string | undefined,
  flags: GameFlags,
  seed: string,
  bank?: GameFile,
): Promise<Inspection> {
  let text = '';
  try {
    const file =
      path === undefined ? undefined : await readGameFile(diskReader, path, { mayWait: true });
    text = file?.text ?? '';
    if (file?.problem) return { diagnostics: reportable(file.diagnostics), text };
    const mode = bank
      ? modeWithQuestions(flags.mode, file?.owner, bank.owner)
      : chooseMode(flags.mode, file?.owner);
    const spec = specFor(mode, flags, seed);
    // A maze is only where a quiz takes place.
    const named = (bank?.owner === mode && flags.questions) || path;
    const prepared = await prepareGame(
      named && file
        ? { ...spec, sources: { ...file.sources, ...bank?.sources }, title: basename(named) }
        : spec,
    );
    return {
      prepared,
      diagnostics: reportable([...(file?.diagnostics ?? []), ...prepared.warnings]),
      text,
    };
  } catch (error) {
    if (!(error instanceof MazeFileError)) throw error;
    return { diagnostics: error.diagnostics, text };
  }
}

/** As `inspect`, but prints the diagnostics, and throws an InputError if there is no game. */
export async function openGame(
  file: string | undefined,
  flags: GameFlags,
  seed: string,
): Promise<PreparedGame> {
  const bank =
    flags.questions === undefined ? undefined : await openQuestions(flags.questions, flags);
  if (bank && (file ?? flags.questions) === flags.questions) {
    const quiz = await prepareGame({
      ...specFor(chooseMode(flags.mode, bank.owner), flags, seed),
      sources: bank.sources,
      title: basename(flags.questions ?? ''),
    });
    return { ...quiz, warnings: reportable(bank.diagnostics) };
  }
  const { prepared, diagnostics, text } = await inspect(
    file === undefined ? undefined : pathOf(file, flags),
    flags,
    seed,
    bank,
  );
  await tell(file ?? '', text, diagnostics);
  if (!prepared) throw toldError(file, diagnostics.find(isError));
  // The full screen hides what was printed, and so tells them again.
  return { ...prepared, warnings: reportable([...(bank?.diagnostics ?? []), ...diagnostics]) };
}

/** Reads the file of `--questions`, and prints its diagnostics. Throws an InputError if it has no question. */
async function openQuestions(file: string, flags: GameFlags): Promise<GameFile> {
  const owner = modeNamed('quiz');
  const bank = await aboutFile(file, () =>
    readGameFile(diskReader, pathOf(file, flags), { mayWait: true, owner }),
  );
  await tell(file, bank.text, reportable(bank.diagnostics));
  if (bank.problem) throw toldError(file, bank.problem);
  return bank;
}

/** The mode that plays a file with the questions of another: a scenario's own, or for a maze the quiz. */
function modeWithQuestions(asked: string | undefined, owner: Mode | undefined, quiz: Mode): Mode {
  if (owner === quiz)
    throw new InputError('that file has questions of its own; leave --questions out');
  const mode = chooseMode(asked, owner?.file?.source === 'maze' ? quiz : owner);
  if (mode.options.some((option) => option.name === 'count')) return mode;
  throw new InputError(`--questions needs a maze or a scenario, not ${mode.noun}`);
}

/** The error after diagnostics that have said it all. It has no message, and the first of them as its cause. */
function toldError(file: string | undefined, first: Diagnostic | undefined): InputError {
  return new InputError('', { cause: `${file}:${first?.line}: ${first?.message}` });
}

/** Prints a file's diagnostics, if it has any. */
async function tell(file: string, text: string, diagnostics: readonly Diagnostic[]): Promise<void> {
  if (diagnostics.length === 0) return;
  const { formatDiagnostics } = await import('./diagnostics.js');
  printAside(formatDiagnostics(file, text, diagnostics, chalkFor(STDERR)));
}

/** The FILE that was given or, with none, that of the questions or the mode's own. */
export function fileOrBundled(
  file: string | undefined,
  { mode, questions }: GameFlags,
): string | undefined {
  const bundled = chooseMode(mode, undefined).file?.bundled;
  return file ?? questions ?? (bundled && bundledPath(bundled));
}

/** As `openGame`, for a command that has no menu to fall back on. `usage` is what comes before the file. */
export async function openRequired(
  usage: string,
  given: string | undefined,
  flags: GameFlags,
  seed: string,
): Promise<PreparedGame> {
  const file = fileOrBundled(given, flags);
  if (file === undefined && !chooseMode(flags.mode, undefined).titleWithoutFile)
    throw new InputError(`name a maze, as in "${usage} maze.txt"`);
  return openGame(file, flags, seed);
}

/** As `openGame`, with the seed of the flags or a drawn one, which the user is told of if `announces`. */
export async function openSeeded(
  file: string | undefined,
  flags: GameFlags,
  announces: boolean,
): Promise<PreparedGame> {
  const prepared = await openGame(file, flags, flags.seed ?? drawSeed());
  const { mode, seed } = prepared.spec;
  if (announces && flags.seed === undefined && !modeNamed(mode).isSeedless) announceSeed(seed);
  return prepared;
}

/** Tells the user a seed that was drawn for them. */
export function announceSeed(seed: string): void {
  printNote(`Seed ${seed} was drawn; --seed ${seed} repeats it.`);
}
