// `escape solve FILE`: the keys of a seed's par.
import { cleanJson } from '../../../../core/text/clean.js';
import { InputError } from '../../../../core/text/InputError.js';
import { chooseMode, modeNamed } from '../../../../catalog/modes.js';
import { isSolvable, Unsolved, type Par } from '../../../../engine/Rules.js';
import { drawSeed } from '../../../../store/seeds.js';
import { EXIT } from '../../cli/exit.js';
import type { GameFlags } from '../../cli/flags.js';
import { print, printError, printNote } from '../../cli/messages.js';
import { announceSeed, fileOrBundled, openGame } from '../../cli/openGame.js';
import { ProgressBar } from '../../cli/ProgressBar.js';

/** Prints a win that can be piped straight into a game with the same seed. */
export async function solveMaze(
  given: string | undefined,
  flags: GameFlags & { json?: boolean },
): Promise<void> {
  const file = fileOrBundled(given, flags);
  if (file === undefined && !chooseMode(flags.mode, undefined).titleWithoutFile)
    throw new InputError('name a file to solve, as in "escape solve maze.txt"');
  const prepared = await openGame(file, flags, flags.seed ?? drawSeed());
  const { mode, seed } = prepared.spec;
  if (!isSolvable(prepared))
    throw new InputError(
      `${modeNamed(mode).noun} has no solver; only a classic maze, a semester's floor or a degree can be solved`,
    );
  if (flags.seed === undefined && !modeNamed(mode).isSeedless) announceSeed(seed);
  const bar = new ProgressBar('Searching');
  let solution: Par | null;
  try {
    solution = prepared.solve(bar.update);
    if (!solution)
      throw new Unsolved(
        `found no way to win ${file} with seed ${seed}; fewer --tas, more --skills or wider corridors may give one`,
      );
  } catch (error) {
    if (!(error instanceof Unsolved)) throw error;
    bar.clear();
    printError(error.message);
    process.exitCode = EXIT.negative;
    return;
  }
  bar.clear();
  if (!solution.optimal) printNote('This wins, but a shorter win may exist.');
  await print(`${flags.json ? cleanJson(solution) : solution.keys}\n`);
}
