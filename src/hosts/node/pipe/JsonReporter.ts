// Scripted play's `--json` output: one object a line.
import type { Game, StepResult } from '../../../core/Game.js';
import { cleanJson } from '../../../core/text/clean.js';
import type { ResultWord } from '../../../core/text/wording.js';
import type { PreparedGame } from '../../../modes/Rules.js';
import type { Output } from './Output.js';
import type { Handed, Reporter } from './Reporter.js';

const PROTOCOL_VERSION = 1;

/** Prints `start`, a `turn` for each key, and `end`, each with the state as it then stands. */
export class JsonReporter implements Reporter {
  constructor(
    private readonly prepared: PreparedGame,
    private readonly game: Game,
    private readonly output: Output,
  ) {}

  /** All that a bot needs to know before its first key. */
  start(): void {
    const { spec, levels, facts } = this.prepared;
    const { mode, seed, options } = spec;
    const { state, openingEvents: events } = this.game;
    this.print({
      type: 'start',
      version: PROTOCOL_VERSION,
      mode,
      seed,
      options,
      levels,
      ...facts,
      events,
      ...state,
    });
  }

  /** The answer to one key. */
  turn(key: string, { accepted, events }: StepResult): void {
    this.output.json({ type: 'turn', key, accepted, events }, this.game.state);
    this.output.endLine();
  }

  /** Here `outcome` is the result's word. */
  end(word: ResultWord, handIn?: Handed): void {
    const { tally, state } = this.game;
    this.print({
      type: 'end',
      seed: this.prepared.spec.seed,
      ...tally,
      ...state,
      outcome: word,
      code: handIn && (handIn.code ?? null),
    });
  }

  /** One line. */
  private print(line: object): void {
    this.output.text(`${cleanJson(line)}\n`);
  }
}
