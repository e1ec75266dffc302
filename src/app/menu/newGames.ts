// The games that the menu can start.
import { reportable } from '../../core/files/Diagnostic.js';
import { aboutFile, InputError } from '../../core/text/InputError.js';
import type { Pace } from '../../core/Workers.js';
import type { SpecMaker } from '../../engine/Launcher.js';
import { NO_SEED, type Mode } from '../../engine/Mode.js';
import { modeNamed, prepareGame } from '../../catalog/modes.js';
import type { GameSpec, PreparedGame } from '../../engine/Rules.js';
import { readGameFile } from '../../catalog/sources.js';
import { fittedToChild } from '../../modes/letters/progress/fittedToChild.js';
import { Recorder } from '../../recording/Recorder.js';
import { drawSeed } from '../../store/seeds.js';
import type { GameApp } from '../GameApp.js';

/** The seed of a new game for which none was given. */
export function freshSeedFor({ isSeedless }: Mode): string {
  return isSeedless ? NO_SEED : drawSeed();
}

/** Who plays a new game, and the file that it is of. */
interface Origin {
  readonly name?: string;
  readonly file?: string;
  readonly path?: string;
}

/** Starts a new game. */
export function startGame(app: GameApp, makeSpec: SpecMaker, origin: Origin = {}): void {
  startPrepared(app, async (pace) => prepareGame(await makeSpec(pace), pace), origin);
}

/** Starts the game that `prepare` gives. */
function startPrepared(
  app: GameApp,
  prepare: (pace: Pace) => Promise<PreparedGame>,
  { name, ...origin }: Origin,
): void {
  const load = async (pace: Pace): Promise<Recorder> => {
    const prepared = await prepare(pace);
    const recorder = new Recorder(
      fittedToChild(prepared, app.host.files, (message) => app.warn(message)),
    );
    recorder.notes.name = name;
    return recorder;
  };
  app.visit({ scene: 'play', load, ...origin });
}

/**
 * Starts a new game of a file on disk. `file` is what to call it on a command line, and
 * `like` a game whose seed, options and, as far as the file allows, mode it is to have.
 */
export function playFile(
  app: GameApp,
  path: string,
  { file = path, like }: { file?: string; like?: GameSpec } = {},
): void {
  const prepare = async (pace: Pace): Promise<PreparedGame> => {
    const { files } = app.host;
    const { owner, sources, problem, diagnostics } = await aboutFile(path, () =>
      readGameFile(files, path),
    );
    if (problem) throw new InputError(`${path}: ${problem.message}`);
    const liked = like && modeNamed(like.mode);
    const mode = liked && liked.file?.source === owner.file?.source ? liked : owner;
    // An option that is free text may name something that the file no longer has.
    const kept = mode.options.filter(({ range, choices }) => range ?? choices);
    const spec = {
      mode: mode.name,
      seed: like?.seed ?? freshSeedFor(mode),
      title: files.paths.basename(path),
      options: Object.fromEntries(kept.map(({ name }) => [name, like?.options[name]])),
      sources,
    };
    const prepared = await prepareGame(spec, pace);
    return { ...prepared, warnings: reportable([...diagnostics, ...prepared.warnings]) };
  };
  startPrepared(app, prepare, { file, path });
}
