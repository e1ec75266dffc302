// `escape [play] [FILE]`: a new game, or the menu.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { InputError } from '../../../../core/text/InputError.js';
import { nearest } from '../../../../core/text/nearest.js';
import { listed } from '../../../../core/text/phrases.js';
import type { Pace } from '../../../../core/Workers.js';
import { chooseMode, prepareGame } from '../../../../catalog/modes.js';
import type { PreparedGame } from '../../../../engine/Rules.js';
import { drawSeed } from '../../../../store/seeds.js';
import { bundledNames, locate } from '../../disk/bundled.js';
import { allowBlocking } from '../../pipe/descriptors.js';
import { chooseDriver, driveScript } from '../../drivers/drivers.js';
import { optionsOf, type GameFlags, type OutputFlags } from '../../cli/flags.js';
import { printWarning } from '../../cli/messages.js';
import { fileOrBundled, openSeeded, specFor } from '../../cli/openGame.js';

/** Plays a file. `commands` are the names that a word which is no file may have meant. */
export async function play(
  given: string | undefined,
  flags: GameFlags & OutputFlags,
  commands: readonly string[],
): Promise<void> {
  if (flags.name?.trim() === '') throw new InputError('--name needs a name');
  const [driver, file] = [chooseDriver(flags), fileOrBundled(given, flags)];
  const mode = chooseMode(flags.mode, undefined);
  if (file === undefined && !mode.titleWithoutFile) {
    const hasOptions = Object.keys(optionsOf(flags, mode)).length > 0;
    if (driver !== 'screen')
      throw new InputError(
        'name a maze to play, as in "escape maze.txt"; the menu needs a full terminal',
      );
    if (flags.seed === undefined && !hasOptions) {
      return openMenu(flags);
    }
    throw new InputError(
      `${listed(['--seed', ...mode.options.map(({ name }) => `--${name}`)])} need a maze, as in "escape maze.txt --seed 7"`,
    );
  }
  if (file !== undefined) refuseMisspelling(file, [...commands, ...bundledNames()]);

  if (file === undefined && driver === 'screen') {
    // A game that is made from its seed may take a while, and so is made behind the loading scene.
    const spec = specFor(mode, flags, flags.seed ?? drawSeed());
    return playRecorded((pace) => prepareGame(spec, pace), file, flags);
  }
  const announces = driver === 'script' || (driver === 'plain' && !mode.realTime);
  const prepared = await openSeeded(file, flags, announces);
  if (flags.player !== undefined) return playAsChild(prepared, file, flags);
  // A script that is not recorded keeps no keys, so its memory stays flat.
  if (driver === 'script' && flags.record === undefined && flags.name === undefined) {
    allowBlocking();
    return driveScript(prepared, prepared.start(), flags);
  }
  return playRecorded(async () => prepared, file, flags);
}

/** Plays a letter game with the weights of the child that `--player` names. */
async function playAsChild(
  prepared: PreparedGame,
  file: string | undefined,
  flags: OutputFlags,
): Promise<void> {
  const [{ fittedToChild }, { disk }] = [
    await import('../../../../modes/letters/progress/fittedToChild.js'),
    await import('../../disk/disk.js'),
  ];
  return playRecorded(async () => fittedToChild(prepared, disk, printWarning), file, flags);
}

/** Plays a new game through a recorder. `file` is the FILE that it came from, if any. */
async function playRecorded(
  prepare: (pace?: Pace) => Promise<PreparedGame>,
  file: string | undefined,
  flags: OutputFlags,
): Promise<void> {
  const { Recorder } = await import('../../../../recording/Recorder.js');
  const { driveRecorded } = await import('../../drivers/driveRecorded.js');
  const greeting =
    file && locate(file).isBundled ? `This is the bundled ${file}. Good luck!` : undefined;
  const load = async (pace?: Pace): Promise<InstanceType<typeof Recorder>> => {
    const recorder = new Recorder(await prepare(pace));
    recorder.notes.name = flags.name;
    return recorder;
  };
  return driveRecorded(load, flags, {
    file,
    greeting,
    path: file && resolve(locate(file).path),
  });
}

/** Throws the usage error for more than one word after `escape`. */
export function refuseExtraWords([first]: readonly string[], commands: readonly string[]): never {
  refuseMisspelling(first, commands);
  throw new InputError(
    existsSync(locate(first).path)
      ? 'a game takes one file'
      : `"${first}" is neither a command nor a file; see "escape --help"`,
  );
}

/** Opens the full-screen menu. */
async function openMenu(flags: OutputFlags): Promise<void> {
  const { RecordTarget } = await import('../../drivers/RecordTarget.js');
  const target = flags.record === undefined ? undefined : new RecordTarget(flags.record, flags);
  await target?.check();
  await (
    await import('../../drivers/driveScreen.js')
  ).driveScreen(flags, { scene: 'home' }, target?.write);
  target?.confirm();
}

/** Throws if a word is no file, but is very like one of `names`. */
function refuseMisspelling(word: string, names: readonly string[]): void {
  if (/[/\\]/.test(word) || existsSync(locate(word).path)) return;
  const meant = names.find((name) => name.startsWith(`${word}.`)) ?? nearest(word, names);
  if (meant) throw new InputError(`${word}: no such file or command; did you mean "${meant}"?`);
}
