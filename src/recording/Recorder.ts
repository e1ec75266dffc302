// A game that remembers its inputs.
import type {
  CloneOptions,
  Game,
  GameEvent,
  GameState,
  Outcome,
  StepResult,
} from '../core/Game.js';
import type { View } from '../core/view.js';
import { tickRateOf } from '../catalog/modes.js';
import { isQuiz, type PreparedGame } from '../engine/Rules.js';
import { hashState, INPUTS_PER_HASH, markOf, seal, startFrom } from './hashes.js';
import { KeyTable } from './KeyTable.js';
import type { Base, Notes, Recording, StateHash } from './Recording.js';

/** Stands in for a game, passes everything on to it, and can write it down at any moment. */
export class Recorder implements Game {
  readonly notes: Notes = { hinted: false, takenOver: false, seconds: 0 };
  /** The game itself, for reading. Inputs given to it directly are not recorded. */
  readonly game: Game;
  /** Whether the game has accepted any input. */
  hasMoved = false;
  /** Called after each input, if it is set. */
  onStep: (() => void) | undefined;
  private readonly hashes: StateHash[] = [];
  private readonly table = new KeyTable();
  private hashedKeys = '';
  private recentKeys: string[] = [];
  private hashedMarks = '';
  private recentMarks: string[] = [];

  /** Starts a new game or, given a `base`, goes on from that. `knownTrail` has the marks of the first inputs to come, and saves making them again. */
  constructor(
    readonly prepared: PreparedGame,
    readonly base?: Base,
    private readonly knownTrail = '',
  ) {
    this.game = startFrom(prepared, base);
    // Of a student's games, the first counts.
    if (isQuiz(prepared)) this.notes.date = new Date().toISOString();
  }

  /** How many inputs have been recorded. */
  get inputs(): number {
    return this.hashes.length * INPUTS_PER_HASH + this.recentKeys.length;
  }

  /** Whether there is nothing to save, as the game has not begun. */
  get isBlank(): boolean {
    return this.inputs === 0 && !this.base;
  }

  /** The whole seconds played, which in real time are the game's own. */
  get seconds(): number {
    const rate = tickRateOf(this.prepared.spec);
    return rate ? Math.floor(this.state.turn / rate) : Math.round(this.notes.seconds);
  }

  /** Plays and records one input, even one that is refused. */
  step(input: string): StepResult {
    const key = this.prepared.takesBraces ? this.table.characterFor(input) : input;
    const result = this.game.step(input);
    this.hasMoved ||= result.accepted;
    this.recentMarks.push(this.knownTrail[this.inputs] ?? markOf(this.game, this.prepared.rules));
    if (this.recentKeys.push(key) === INPUTS_PER_HASH) {
      this.hashes.push(hashState(this.game, this.prepared.rules, this.inputs));
      this.hashedKeys += this.recentKeys.join('');
      this.hashedMarks += this.recentMarks.join('');
      [this.recentKeys, this.recentMarks] = [[], []];
    }
    this.onStep?.();
    return result;
  }

  /** The game so far. */
  toRecording(): Recording {
    const { rules, spec } = this.prepared;
    const isHashed = this.hashes.length > 0 && this.recentKeys.length === 0;
    return {
      rulesVersion: rules.rulesVersion,
      spec,
      base: this.base,
      keys: this.hashedKeys + this.recentKeys.join(''),
      keyTable: this.table.entries,
      hashes: isHashed
        ? [...this.hashes]
        : [...this.hashes, hashState(this.game, rules, this.inputs)],
      trail: this.hashedMarks + this.recentMarks.join(''),
      ...seal(this.game),
      ...this.notes,
      seconds: this.seconds,
    };
  }

  /** As the game's. */
  legalKeys(): string[] {
    return this.game.legalKeys();
  }

  /** A copy of the game, which is not recorded. */
  clone(options?: CloneOptions): Game {
    return this.game.clone(options);
  }

  /** As the game's. */
  isQuit(input: string): boolean {
    return this.game.isQuit(input);
  }

  /** As the game's. */
  get outcome(): Outcome {
    return this.game.outcome;
  }

  /** As the game's. */
  get tally(): Game['tally'] {
    return this.game.tally;
  }

  /** As the game's. */
  get state(): GameState {
    return this.game.state;
  }

  /** As the game's. */
  get view(): View {
    return this.game.view;
  }

  /** As the game's, unless this goes on from earlier play. */
  get openingEvents(): readonly GameEvent[] | undefined {
    return this.isBlank ? this.game.openingEvents : this.game.openingEvents && [];
  }

  /** As the game's. */
  snapshot(): object {
    return this.game.snapshot();
  }
}
