// Every bot on every seed, a few games at a time.
import { sha256 } from '../../../core/sha256.js';
import type { Game } from '../../../core/Game.js';
import type { Progress } from '../../../core/Workers.js';
import { isBotPlayable, withSeed, type PreparedGame } from '../../../engine/Rules.js';
import type { Bout, Result } from '../../../engine/bots/standings.js';
import { Recorder } from '../../../recording/Recorder.js';
import type { Recording } from '../../../recording/Recording.js';
import { GameFeed } from '../pipe/GameFeed.js';
import { resultOf } from '../pipe/playScript.js';
import { BuiltInContestant, Forfeit, type Contestant } from './Contestant.js';
import { ProgramContestant } from './ProgramContestant.js';

/** The command that means the game's own bot. */
export const BUILT_IN = 'builtin';
/** 80 bits: too many to find by trying each against the opening position. */
const SEED_DIGITS = 20;

/** A bot's name, and the shell command that starts it. */
export interface Entrant {
  readonly name: string;
  readonly command: string;
}

/** What all are held to. */
export interface Terms {
  readonly games: number;
  readonly startMs: number;
  readonly moveMs: number;
  readonly maxKeys: number;
  readonly jobs: number;
  readonly isRecorded: boolean;
}

/** A bout, and what is kept of it. */
export interface Played extends Bout {
  /** Why the bot did not play it out. */
  readonly cause?: string;
  readonly recording?: Recording;
}

/** The referee. A bot hears only what a player would see, and starts afresh for each game. */
export class Contest {
  readonly seeds: readonly string[];

  /** The seeds come from `secret`, and none of them gives away another. */
  constructor(
    private readonly model: PreparedGame,
    private readonly entrants: readonly Entrant[],
    private readonly terms: Terms,
    secret: string,
  ) {
    this.seeds = Array.from({ length: terms.games }, (_, index) =>
      sha256(`${index} ${secret}`).slice(0, SEED_DIGITS),
    );
  }

  /** Resolves to the bouts by seed, and within a seed in the order of the entrants. */
  async run(onProgress: Progress): Promise<Played[]> {
    const { entrants, seeds } = this;
    const played: Played[] = [];
    const total = seeds.length * entrants.length;
    let [begun, ended] = [0, 0];
    const lane = async (): Promise<void> => {
      while (begun < total) {
        const index = begun++;
        const seed = seeds[Math.floor(index / entrants.length)];
        played[index] = await this.play(entrants[index % entrants.length], seed);
        onProgress(++ended / total);
      }
    };
    await Promise.all(Array.from({ length: this.terms.jobs }, lane));
    return played;
  }

  /** One game, from the bot's start to its end. */
  private async play({ name, command }: Entrant, seed: string): Promise<Played> {
    const prepared = withSeed(this.model, seed);
    const recorder = this.terms.isRecorded ? new Recorder(prepared) : undefined;
    const game = recorder ?? prepared.start();
    const feed = new GameFeed(prepared, game, { fog: true, hidesSeed: true });
    const contestant =
      command === BUILT_IN && isBotPlayable(prepared)
        ? new BuiltInContestant(prepared.botFor(recorder?.game ?? game))
        : new ProgramContestant(command, prepared);
    const ending = await this.referee(contestant, game, feed).catch((error: unknown) => {
      if (error instanceof Forfeit) return { result: error.result, cause: error.message };
      throw error;
    });
    contestant.tell(() => feed.end(resultOf(game, ending.result === 'defeated')));
    await contestant.dismiss();
    const recording = recorder && { ...recorder.toRecording(), name };
    return { bot: name, seed, turns: game.state.turn, ...ending, recording };
  }

  /** Takes keys until the game is decided. To quit is to be defeated. Rejects with a Forfeit. */
  private async referee(
    contestant: Contestant,
    game: Game,
    feed: GameFeed,
  ): Promise<{ result: Result; cause?: string }> {
    const { startMs, moveMs, maxKeys } = this.terms;
    contestant.tell(() => feed.start());
    for (let keys = 0; game.outcome === 'playing'; keys++) {
      if (keys === maxKeys) return { result: 'limit' };
      const key = await contestant.nextKey(keys === 0 ? startMs : moveMs);
      if (game.isQuit(key)) return { result: 'defeated', cause: 'it sent the key that quits' };
      const result = game.step(key);
      contestant.tell(() => feed.turn(key, result));
    }
    return { result: game.outcome };
  }
}
