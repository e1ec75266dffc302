// The TA who walks to and fro.
import { turned } from '../../../core/geometry.js';
import { Assistant } from './Assistant.js';

/** Steps ahead; if it cannot, it spends the turn turning round. */
export class Patroller extends Assistant {
  readonly kind = 'patroller';

  /** Straight on. */
  getMove(): string | null {
    return this.ifPossible(this.facing);
  }

  /** Turns round. */
  override stay(): void {
    this.facing &&= turned(this.facing, 2);
  }
}
