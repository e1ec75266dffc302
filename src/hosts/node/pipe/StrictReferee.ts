// `--strict`: a script stops at its first refused key.
import type { Game, StepResult } from '../../../core/Game.js';

/** Watches the keys of one game. */
export class StrictReferee {
  /** What went wrong, once something has. */
  complaint: string | undefined;
  private keys = 0;

  constructor(private readonly game: Game) {}

  /** Hears what came of the next key, and says whether play may go on. */
  allows(key: string, result: StepResult): boolean {
    this.keys++;
    if (!result.accepted)
      this.complaint = `key ${this.keys}, "${key}", was refused: ${result.events[0].type} (turn ${this.game.state.turn})`;
    return result.accepted;
  }
}
