// The loop of scripted play: keys in, reports out.
import type { Game } from '../../../core/Game.js';
import type { ResultWord } from '../../../core/text/wording.js';
import type { Output } from './Output.js';
import type { StrictReferee } from './StrictReferee.js';
import type { Reporter } from './Reporter.js';

export type Batches = AsyncIterable<readonly string[]> | Iterable<readonly string[]>;

/** How a script ended. */
export interface Ending {
  readonly word: ResultWord;
  /** The keys of its last batch that were not played. */
  readonly unplayed: number;
}

/** Plays keys until the game ends, they run out or quit, the referee objects, or nobody reads the output any more. */
export async function playScript(
  game: Game,
  batches: Batches,
  reporter: Reporter,
  output: Output,
  referee?: StrictReferee,
): Promise<Ending> {
  let unplayed = 0;
  // Apart from the waiting, because V8 optimises an async function less well.
  const playFrom = (keys: readonly string[], from: number): number | 'quit' | 'over' => {
    let next = from;
    while (next < keys.length && !output.isFull) {
      const key = keys[next++];
      unplayed = keys.length - next;
      if (game.isQuit(key)) return 'quit';
      const result = game.step(key);
      reporter.turn(key, result);
      if (game.outcome !== 'playing' || (referee && !referee.allows(key, result))) return 'over';
    }
    return next;
  };
  const playUntilQuit = async (): Promise<boolean> => {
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
  };

  reporter.start();
  const hasQuit = game.outcome === 'playing' && (await output.flush()) && (await playUntilQuit());
  const word = resultOf(game, hasQuit);
  reporter.end(word);
  await output.flush();
  return { word, unplayed };
}

/** The word for a game that the player has stopped playing. */
export function resultOf({ outcome }: Game, hasQuit: boolean): ResultWord {
  if (outcome !== 'playing') return outcome;
  return hasQuit ? 'quit' : 'unfinished';
}
