// Choosing how a game is driven, and driving it over a pipe.
import type { Game } from '../../../core/Game.js';
import type { ResultWord } from '../../../core/text/wording.js';
import type { PreparedGame } from '../../../modes/Rules.js';
import { isatty, standardInput, standardOutput } from '../pipe/descriptors.js';
import { JsonReporter } from '../pipe/JsonReporter.js';
import { keysOf } from '../pipe/KeyReader.js';
import { Output } from '../pipe/Output.js';
import { playScript } from '../pipe/playScript.js';
import { handingIn, quietly, type Handed, type Reporter } from '../pipe/Reporter.js';
import { TextReporter } from '../pipe/TextReporter.js';
import { EXIT } from './exit.js';
import type { OutputFlags } from './flags.js';
import { STDOUT, styleResult } from './messages.js';

/** Whether a person is at both ends. */
export function isTerminal(): boolean {
  return isatty(0) && isatty(STDOUT);
}

/** The full screen needs a terminal; `--json` and `--quiet` ask for a script's output anywhere. */
export function chooseDriver(flags: OutputFlags): 'screen' | 'plain' | 'script' {
  if (flags.json || flags.quiet) return 'script';
  if (flags.plain) return 'plain';
  if (!isTerminal()) return 'script';
  return process.env.TERM === 'dumb' ? 'plain' : 'screen';
}

/** Plays keys, by default those of standard input, and prints what the flags ask for. */
export async function driveScript(
  prepared: PreparedGame,
  game: Game,
  flags: OutputFlags,
  keys: Parameters<typeof playScript>[1] = keysOf(standardInput(), prepared),
  handIn?: () => Handed,
): Promise<void> {
  const output = new Output(standardOutput);
  const reporter: Reporter = flags.json
    ? new JsonReporter(prepared, game, output)
    : new TextReporter(prepared, game, output, styleResult);
  const chosen = flags.quiet ? quietly(reporter) : reporter;
  settle(await playScript(game, keys, handIn ? handingIn(chosen, handIn) : chosen, output), flags);
}

/** Sets the exit status that a result calls for. */
export function settle(word: ResultWord | undefined, flags: OutputFlags): void {
  if (flags.mustEscape && word !== 'escaped') process.exitCode = EXIT.negative;
}
