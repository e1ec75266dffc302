// `escape share [FILE]`: a game, or all of them, as one web page.
import { basename, resolve } from 'node:path';
import { cautionsOn, packAll, packGame } from '../../../../app/share/pack.js';
import { pageOf } from '../../../../app/share/page.js';
import { scormOf } from '../../../../app/share/scorm.js';
import { InputError } from '../../../../core/text/InputError.js';
import { chooseMode, modeNamed } from '../../../../catalog/modes.js';
import { isQuiz } from '../../../../engine/Rules.js';
import { locate, pageProgram } from '../../disk/bundled.js';
import { disk } from '../../disk/disk.js';
import { optionsOf, type GameFlags } from '../../cli/flags.js';
import { printNote } from '../../cli/messages.js';
import { fileOrBundled, openGame } from '../../cli/openGame.js';
import { checkOutput } from '../../cli/outputFile.js';

/** The command's own flags. */
interface ShareFlags extends GameFlags {
  readonly output?: string;
  readonly scorm?: boolean;
  readonly force?: boolean;
  readonly animation: boolean;
  readonly mute?: boolean;
}

/** Writes the page, or a package of it. With no `--output` it is named after its game. */
export async function share(given: string | undefined, flags: ShareFlags): Promise<void> {
  const [file, mode] = [fileOrBundled(given, flags), chooseMode(flags.mode, undefined)];
  const isWhole = file === undefined && !mode.titleWithoutFile;
  const {
    output = `${isWhole ? 'escape' : basename(file ?? mode.name).replace(/\.\w+$/, '')}.${flags.scorm ? 'zip' : 'html'}`,
    seed,
  } = flags;
  if (isWhole && (flags.mode ?? seed ?? Object.keys(optionsOf(flags, mode))[0]) !== undefined)
    throw new InputError(
      'name a maze to share, as in "escape share maze.txt"; the whole game takes no flags of a game',
    );
  if (isWhole && flags.scorm)
    throw new InputError('name a quiz, as in "escape share week1.csv --scorm"');
  checkOutput(output, flags.force);
  const path = file && resolve(locate(file).path);
  if (path === resolve(output))
    throw new InputError(`${output} is the game's own file; choose another name`);
  const prepared = isWhole ? undefined : await openGame(file, flags, seed ?? '');
  const packed = prepared
    ? await packGame(disk, prepared, optionsOf(flags, modeNamed(prepared.spec.mode)), path)
    : await packAll(disk);
  const storedTitle = flags.questions && file && basename(file);
  const page = pageOf(
    { ...packed, storedTitle, seed, animation: flags.animation, sound: !flags.mute },
    pageProgram(packed.spec?.mode),
  );
  const written = flags.scorm ? scormOf(page) : page;
  disk.write(new Map([[output, written]]));
  if (prepared && isQuiz(prepared)) cautionsOn(prepared, seed !== undefined).forEach(printNote);
  const use = flags.scorm
    ? 'Add it to your course as a SCORM package.'
    : 'It plays in any browser, with no network.';
  printNote(`Wrote ${output} (${Math.ceil(Buffer.byteLength(written) / 1000)} KB). ${use}`);
}
