// A recording that can be stepped through, in either direction.
import type { RestorableGame, StepResult } from '../core/Game.js';
import { clamp } from '../core/geometry.js';
import { InputError } from '../core/text/InputError.js';
import type { Pace } from '../core/Workers.js';
import type { PreparedGame } from '../engine/Rules.js';
import { startFrom } from './hashes.js';
import { inputsOf } from './KeyTable.js';
import { Recorder } from './Recorder.js';
import type { Recording } from './Recording.js';
import { INPUTS_PER_REPORT, isUnderEarlierRules, prepareRecorded } from './resume.js';
import { Verifier } from './Verifier.js';

const INPUTS_PER_CHECKPOINT = 500;

/** A game at some point of a recording. Seeking restores a checkpoint and plays on from it. */
export class Replay {
  readonly game: RestorableGame;
  readonly keys: readonly string[];
  private readonly checkpoints: { snapshot: object; turn: number }[] = [];
  private played = 0;

  private constructor(
    readonly recording: Recording,
    readonly prepared: PreparedGame,
  ) {
    this.keys = inputsOf(recording);
    this.game = startFrom(prepared, recording.base);
  }

  /** A replay before its first input. Throws an InputError if the keys cannot be trusted. */
  static async open(recording: Recording): Promise<Replay> {
    const prepared = await prepareRecorded(recording);
    if (isUnderEarlierRules(recording, prepared)) {
      throw new InputError(
        'this game was made under earlier rules, so its keys cannot be replayed; it can still be resumed',
      );
    }
    return new Replay(recording, prepared);
  }

  /** How many inputs have been played. */
  get position(): number {
    return this.played;
  }

  /**
   * Plays it all once to lay the checkpoints, and goes back to the start. Call it once, before
   * any seeking. Resolves to how the replay differs from the recording, if it does.
   */
  async survey(pace?: Pace): Promise<string | undefined> {
    const verifier = new Verifier(this.game, this.prepared.rules, this.recording);
    for (;;) {
      if (this.played % INPUTS_PER_CHECKPOINT === 0) {
        this.checkpoints.push({ snapshot: this.game.snapshot(), turn: this.game.state.turn });
      }
      if (!this.forward()) break;
      verifier.afterInput();
      if (pace && this.played % INPUTS_PER_REPORT === 0) await pace(this.played / this.keys.length);
    }
    const difference = verifier.verdict();
    this.seek(0);
    return difference;
  }

  /** Plays the next input, if there is one. */
  forward(): StepResult | undefined {
    return this.played < this.keys.length ? this.game.step(this.keys[this.played++]) : undefined;
  }

  /** Goes to just after so many inputs, or as near as the recording allows. */
  seek(position: number): void {
    const target = clamp(position, 0, this.keys.length);
    const checkpoint = Math.floor(target / INPUTS_PER_CHECKPOINT);
    this.game.restore(this.checkpoints[checkpoint].snapshot);
    this.played = checkpoint * INPUTS_PER_CHECKPOINT;
    while (this.played < target) this.forward();
  }

  /** Goes to where the turn number first is `turn`, or to the end. */
  seekTurn(turn: number): void {
    this.seek(this.checkpoints.findLastIndex((each) => each.turn < turn) * INPUTS_PER_CHECKPOINT);
    while (this.game.state.turn < turn && this.forward());
  }

  /** A game to play on from here. It is marked as taken over, and so is never ranked. */
  async takeOver(pace?: Pace): Promise<Recorder> {
    const recorder = new Recorder(this.prepared, this.recording.base);
    while (recorder.inputs < this.played) {
      recorder.step(this.keys[recorder.inputs]);
      if (recorder.inputs % INPUTS_PER_REPORT === 0) await pace?.(recorder.inputs / this.played);
    }
    Object.assign(recorder.notes, { takenOver: true, hinted: this.recording.hinted });
    return recorder;
  }
}
