// Running the full-screen game, and saying what came of it once the terminal is back.
import { constants } from 'node:os';
import type { Route } from '../../../app/Route.js';
import { clean } from '../../../core/text/clean.js';
import { describeResult } from '../../../core/text/wording.js';
import type { Mirror } from '../../../recording/Autosave.js';
import { resultOf } from '../pipe/playScript.js';
import { runScreen } from '../terminal/runScreen.js';
import { settle } from './drivers.js';
import type { OutputFlags } from '../cli/flags.js';
import { print, printWarning, styleResult, wantsColour } from '../cli/messages.js';
import { raise } from '../cli/signals.js';

/** Resolves when the player has left. `record` is given the first game to write. */
export async function driveScreen(
  flags: OutputFlags,
  opening: Route,
  record?: Mirror,
): Promise<void> {
  const { lastGame, signal, warnings, partingLines, failure } = await runScreen(opening, {
    colour: wantsColour(),
    animation: flags.animation,
    sound: !flags.mute,
    record,
    player: flags.player,
    category: flags.category,
  });
  warnings.forEach(printWarning);
  for (const line of partingLines) await print(`${clean(line)}\n`).catch(() => undefined);
  const word = lastGame && resultOf(lastGame.game, !signal && !failure);
  if (word) {
    const line = describeResult(word, lastGame.state.turn, lastGame.prepared.spec.seed);
    // A terminal that has hung up takes nothing more.
    await print(`${styleResult(word, line)}\n`).catch(() => undefined);
  }
  if (failure) throw failure.error;
  settle(word, flags);
  // Raised again, as Node aborts if it exits and cannot reset a terminal that has gone.
  if (signal === 'SIGHUP') raise(signal);
  if (signal) process.exitCode = 128 + constants.signals[signal];
}
