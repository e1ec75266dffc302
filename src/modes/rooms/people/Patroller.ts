// The TA who walks to and fro.
import { Assistant } from './Assistant.js';

/** Steps ahead; if it cannot, it spends the turn turning round. */
export class Patroller extends Assistant {
  readonly kind = 'patroller';
  override readonly quarters = 2;

  /** Straight on. */
  getMove(): string | null {
    return this.ifPossible(this.facing);
  }
}
