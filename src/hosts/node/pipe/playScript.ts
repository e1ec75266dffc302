// The loop of scripted play: keys in, reports out.
import type { Game } from '../../../core/Game.js';
import type { ResultWord } from '../../../core/text/wording.js';
import type { Output } from './Output.js';
import type { Reporter } from './Reporter.js';

type Batches = AsyncIterable<Iterable<string>> | Iterable<Iterable<string>>;

/** Plays keys until the game ends, they run out or quit, or nobody reads the output any more. */
export async function playScript(
  game: Game,
  batches: Batches,
  reporter: Reporter,
  output: Output,
): Promise<ResultWord> {
  reporter.start();
  const hasQuit =
    game.outcome === 'playing' &&
    (await output.flush()) &&
    (await playKeys(game, batches, reporter, output));
  const word = resultOf(game, hasQuit);
  reporter.end(word);
  await output.flush();
  return word;
}

/** The word for a game that the player has stopped playing. */
export function resultOf({ outcome }: Game, hasQuit: boolean): ResultWord {
  if (outcome !== 'playing') return outcome;
  return hasQuit ? 'quit' : 'unfinished';
}

/** Resolves to whether a key quit. */
async function playKeys(
  game: Game,
  batches: Batches,
  reporter: Reporter,
  output: Output,
): Promise<boolean> {
  for await (const keys of batches) {
    for (const key of keys) {
      if (game.isQuit(key)) return true;
      reporter.turn(key, game.step(key));
      if (game.outcome !== 'playing') return false;
      if (output.isFull && !(await output.send())) return false;
    }
    // A bot may be waiting for these answers before it sends another key.
    if (!(await output.flush())) return false;
  }
  return false;
}
