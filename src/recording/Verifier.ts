// Comparing a game, as it is replayed, with a recording's hashes.
import type { Game } from '../core/Game.js';
import type { Rules } from '../engine/Rules.js';
import { hashState, INPUTS_PER_HASH, markOf } from './hashes.js';
import type { Recording, StateHash } from './Recording.js';

/** Watches a replay from its first input, and remembers where it first went astray. */
export class Verifier {
  private inputs = 0;
  private matched = 0;
  private hasDiffered = false;
  private readonly firstTurn: number;
  private readonly hashes: readonly StateHash[];
  private readonly trail: string;
  /** The first place since the last good hash at which the trail was left. */
  private astray: { input: number; turn: number } | undefined;

  /** `game` stands where the recording's keys begin. */
  constructor(
    private readonly game: Game,
    private readonly rules: Rules,
    { hashes, trail = '' }: Recording,
  ) {
    [this.hashes, this.trail] = [hashes, trail];
    this.firstTurn = game.state.turn;
    this.compare();
  }

  /** Call it after each input. */
  afterInput(): void {
    const mark: string | undefined = this.trail[this.inputs++];
    if (mark && !this.astray && mark !== markOf(this.game, this.rules))
      this.astray = { input: this.inputs, turn: this.game.state.turn };
    this.compare();
  }

  /** Whether the rest need not be played: a hash has differed, or one that was due is missing. */
  get hasFailed(): boolean {
    const lastMatch = this.hashes[this.matched - 1]?.inputs ?? 0;
    return this.hasDiffered || this.inputs > lastMatch + INPUTS_PER_HASH;
  }

  /** Once all inputs are played, or it has failed: between which turns the replay differs, or nothing if it is true. */
  verdict(): string | undefined {
    const good: StateHash | undefined = this.hashes[this.matched - 1];
    if (this.matched === this.hashes.length && good.inputs === this.inputs) return undefined;
    const to = this.hashes[this.matched]?.turn ?? this.game.state.turn;
    const first = this.astray
      ? `, first at turn ${this.astray.turn} (key ${this.astray.input})`
      : '';
    return `the replay differs from the recording between turns ${good?.turn ?? this.firstTurn} and ${to}${first}`;
  }

  /** Checks the next hash if it is due now. */
  private compare(): void {
    const due = this.hashes[this.matched];
    if (this.hasFailed || due?.inputs !== this.inputs) return;
    const actual = hashState(this.game, this.rules, this.inputs);
    this.hasDiffered = actual.hash !== due.hash || actual.turn !== due.turn;
    if (!this.hasDiffered) [this.matched, this.astray] = [this.matched + 1, undefined];
  }
}
