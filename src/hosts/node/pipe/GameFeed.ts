// What a script or a bot is told of one game, as JSON. docs/scripting.md describes it.
import type { Game, GameState, StepResult } from '../../../core/Game.js';
import type { ResultWord } from '../../../core/text/wording.js';
import { Maze } from '../../../maze/Maze.js';
import { MazeGame } from '../../../maze/view/MazeGame.js';
import {
  isGraded,
  type Grading,
  type PlayerView,
  type PreparedGame,
} from '../../../engine/Rules.js';
import { writeClassicStart, writeClassicTurn } from './bytes/classicLines.js';
import type { Output } from './Output.js';
import type { Handed } from './Reporter.js';

const PROTOCOL_VERSION = 1;

/** What is kept from a reader. */
export interface Secrecy {
  /** Whatever the player has not seen. */
  readonly fog?: boolean;
  readonly hidesSeed?: boolean;
}

/** Makes each message from the game as it then stands. A state may hold news, so none may be left out. */
export class GameFeed {
  private readonly playerView: PlayerView | undefined;
  /** The game, if it is a classic one. A subclass may have a state of its own. */
  private readonly maze: MazeGame | undefined;

  constructor(
    readonly prepared: PreparedGame,
    readonly game: Game,
    private readonly secrecy: Secrecy = {},
  ) {
    this.playerView = prepared.playerViewFor?.(game, secrecy.fog ?? false);
    this.maze = game instanceof MazeGame && game.maze.constructor === Maze ? game : undefined;
  }

  /** The fields that every message ends with. */
  state(): GameState {
    return this.playerView ? this.playerView.report() : this.game.state;
  }

  /** All that a bot needs to know before its first key. */
  start(): object {
    const { levels, facts } = this.prepared;
    return {
      ...this.heading,
      levels: this.playerView?.levels ?? levels,
      ...(this.playerView?.facts ?? facts),
      events: this.game.openingEvents,
      ...this.state(),
    };
  }

  /** Writes the same, by a quicker way where there is one. */
  writeStart(output: Output): void {
    if (this.maze) writeClassicStart(output, this.heading, this.prepared.levels, this.maze);
    else output.json(this.start());
  }

  /** The answer to one key. */
  turn(key: string, { accepted, events }: StepResult): object {
    return { type: 'turn', key, accepted, events, ...this.state() };
  }

  /** Writes the same, by a quicker way where there is one. */
  writeTurn(output: Output, key: string, result: StepResult): void {
    if (!this.maze || !writeClassicTurn(output, key, result, this.maze))
      output.json(this.turn(key, result));
  }

  /** Here `outcome` is the result's word. */
  end(word: ResultWord, handIn?: Handed): object {
    const code = handIn?.code;
    return {
      type: 'end',
      seed: this.seed,
      ...this.game.tally,
      ...this.state(),
      outcome: word,
      code,
    };
  }

  /** How good the game is, if its mode gives grades. The first call may take seconds, so a timed bot is not told. */
  grading(): Grading | undefined {
    return isGraded(this.prepared) ? this.prepared.gradingOf(this.game.state) : undefined;
  }

  /** The fields that a start begins with. */
  private get heading(): object {
    const { mode, options } = this.prepared.spec;
    return { type: 'start', version: PROTOCOL_VERSION, mode, seed: this.seed, options };
  }

  /** Nothing if it is a secret. */
  private get seed(): string | undefined {
    return this.secrecy.hidesSeed ? undefined : this.prepared.spec.seed;
  }
}
