// Choosing how a game is driven, and driving it over a pipe.
import type { Game } from '../../../core/Game.js';
import { listed, plural } from '../../../core/text/phrases.js';
import type { ResultWord } from '../../../core/text/wording.js';
import { MazeGame } from '../../../maze/view/MazeGame.js';
import type { PreparedGame } from '../../../engine/Rules.js';
import { isatty, standardInput, standardOutput } from '../pipe/descriptors.js';
import { GameFeed } from '../pipe/GameFeed.js';
import { JsonReporter } from '../pipe/JsonReporter.js';
import { Output } from '../pipe/Output.js';
import { playScript, type Batches } from '../pipe/playScript.js';
import { StrictReferee } from '../pipe/StrictReferee.js';
import { handingIn, quietly, type Handed, type Reporter } from '../pipe/Reporter.js';
import { ScriptReader } from '../pipe/keys/ScriptReader.js';
import { TextReporter } from '../pipe/TextReporter.js';
import { EXIT } from '../cli/exit.js';
import type { OutputFlags } from '../cli/flags.js';
import { printError, printWarning, STDOUT, styleResult } from '../cli/messages.js';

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

/** What a replay or a recorded game adds to plain piped play. */
interface Script {
  /** In place of those of standard input. */
  readonly keys?: Batches;
  /** The game inside a recorder. */
  readonly inner?: Game;
  readonly handIn?: () => Handed;
}

/** Plays keys, and prints what the flags ask for. */
export async function driveScript(
  prepared: PreparedGame,
  game: Game,
  flags: OutputFlags,
  { keys, inner, handIn }: Script = {},
): Promise<void> {
  const output = new Output(standardOutput);
  // The reporters read a classic game more quickly than they can its recorder.
  const shown = inner instanceof MazeGame ? inner : game;
  const reporter: Reporter = flags.json
    ? new JsonReporter(new GameFeed(prepared, shown, { fog: flags.fog }), output)
    : new TextReporter(prepared, shown, output, styleResult);
  const chosen = flags.quiet ? quietly(reporter) : reporter;
  const referee = flags.strict ? new StrictReferee(game) : undefined;
  const script = new ScriptReader(prepared, printWarning);
  const { word, unplayed } = await playScript(
    game,
    keys ?? script.keysOf(standardInput()),
    handIn ? handingIn(chosen, handIn) : chosen,
    output,
    referee,
  );
  warnOfLeftovers(word, { key: unplayed + script.waiting });
  settle(word, flags, referee);
}

/** Tells of input that had been read when a game came to its end, counted by what it is. */
export function warnOfLeftovers(word: ResultWord, counts: Record<string, number>): void {
  const left = Object.entries(counts).flatMap(([noun, count]) =>
    count ? plural(count, noun) : [],
  );
  if (word !== 'unfinished' && left.length > 0)
    printWarning(`${listed(left)} left over after the end, and not played`);
}

/** Sets the exit status that a result calls for, and tells a referee's complaint. */
export function settle(
  word: ResultWord | undefined,
  flags: OutputFlags,
  referee?: StrictReferee,
): void {
  if (referee?.complaint) printError(referee.complaint);
  if (referee?.complaint || (flags.mustEscape && word !== 'escaped'))
    process.exitCode = EXIT.negative;
}
