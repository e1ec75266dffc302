// `escape solve FILE`: the keys of a seed's par.
import { cleanJson } from '../../../../core/text/clean.js';
import { InputError } from '../../../../core/text/InputError.js';
import { modeNamed } from '../../../../modes/modes.js';
import { isSolvable } from '../../../../modes/Rules.js';
import { drawSeed } from '../../../../store/seeds.js';
import { EXIT } from '../exit.js';
import type { GameFlags } from '../flags.js';
import { print, printError, printNote } from '../messages.js';
import { announceSeed, openGame } from '../openGame.js';
import { ProgressBar } from '../ProgressBar.js';

/** Prints a win that can be piped straight into a game with the same seed. */
export async function solveMaze(
  file: string,
  flags: GameFlags & { json?: boolean },
): Promise<void> {
  const seed = flags.seed ?? drawSeed();
  const prepared = await openGame(file, flags, seed);
  if (!isSolvable(prepared))
    throw new InputError(
      `${modeNamed(prepared.spec.mode).noun} cannot be solved; a classic maze can`,
    );
  if (flags.seed === undefined) announceSeed(seed);
  const bar = new ProgressBar('Searching');
  const solution = prepared.solve(bar.update);
  bar.clear();
  if (!solution) {
    printError(
      `found no way to win ${file} with seed ${seed}; fewer --tas, more --skills or wider corridors may give one`,
    );
    process.exitCode = EXIT.negative;
    return;
  }
  if (!solution.optimal)
    printNote('The search reached its bound: this wins, but a shorter win may exist.');
  await print(`${flags.json ? cleanJson(solution) : solution.keys}\n`);
}
