// The loop of scripted play: keys in, reports out.
import type { Game } from '../../../core/Game.js';
import type { ResultWord } from '../../../core/text/wording.js';
import type { Output } from './Output.js';
import type { Reporter } from './Reporter.js';

type Batches = AsyncIterable<readonly string[]> | Iterable<readonly string[]>;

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
  // The loop over keys is a function of its own because V8 optimises an async one less well.
  const playFrom = (keys: readonly string[], from: number): number | 'quit' | 'over' => {
    let next = from;
    while (next < keys.length && !output.isFull) {
      const key = keys[next++];
      if (game.isQuit(key)) return 'quit';
      reporter.turn(key, game.step(key));
      if (game.outcome !== 'playing') return 'over';
    }
    return next;
  };
  for await (const keys of batches) {
    for (let next = 0; next < keys.length;) {
      const stop = playFrom(keys, next);
      if (typeof stop === 'string') return stop === 'quit';
      if (output.isFull && !(await output.send())) return false;
      next = stop;
    }
    // A bot may be waiting for these answers before it sends another key.
    if (!(await output.flush())) return false;
  }
  return false;
}
