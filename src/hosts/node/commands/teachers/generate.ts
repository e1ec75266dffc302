// `escape generate`: a new maze file.
import { InputError } from '../../../../core/text/InputError.js';
import { generate, type GenerateOptions } from '../../../../maze/generate/generate.js';
import { GENERATORS } from '../../../../catalog/modes.js';
import { drawSeed } from '../../../../store/seeds.js';
import { print } from '../../cli/messages.js';
import { announceSeed } from '../../cli/openGame.js';
import { checkOutput } from '../../cli/outputFile.js';

/** Writes the maze to standard output or to `--output`. */
export async function generateMaze(
  flags: Partial<GenerateOptions> & { output?: string; force?: boolean },
): Promise<void> {
  const { output, seed = drawSeed() } = flags;
  if (output !== undefined) checkOutput(output, flags.force);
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
