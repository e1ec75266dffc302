// `escape generate`: a new maze file.
import { existsSync, lstatSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError } from '../../../../core/text/InputError.js';
import { generate, type GenerateOptions } from '../../../../maze/generate/generate.js';
import { GENERATORS } from '../../../../modes/modes.js';
import { drawSeed } from '../../../../store/seeds.js';
import { print } from '../messages.js';
import { announceSeed } from '../openGame.js';

/** Writes the maze to standard output or to `--output`. */
export async function generateMaze(
  flags: Partial<GenerateOptions> & { output?: string; force?: boolean },
): Promise<void> {
  const { output, seed = drawSeed() } = flags;
  if (output !== undefined && existsSync(output) && !statSync(output).isFile()) {
    throw new InputError(`${output} is not an ordinary file; choose another name`);
  }
  if (output !== undefined && !flags.force && lstatSync(output, { throwIfNoEntry: false })) {
    throw new InputError(`${output} exists already; add --force to replace it`);
  }
  if (output !== undefined && (output === '' || !existsSync(dirname(output))))
    throw new InputError(`cannot write ${output}: no such folder`);
  const ofMode = GENERATORS.get(flags.style ?? '');
  if (ofMode && (flags.levels ?? flags.height ?? flags.width))
    throw new InputError(
      `the style ${flags.style} has a size of its own; leave out --levels, --height and --width`,
    );
  const text = ofMode ? await ofMode(seed) : generate({ ...flags, seed });
  if (flags.seed === undefined) announceSeed(seed);
  if (output === undefined) await print(text);
  else (await import('../../disk/writeFile.js')).writeTogether(new Map([[output, text]]));
}
