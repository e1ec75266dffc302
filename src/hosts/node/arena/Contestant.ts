// Whoever plays one game of a contest, and the built-in bot as such a player.
import { setImmediate } from 'node:timers/promises';
import { InputError } from '../../../core/text/InputError.js';
import type { Bot } from '../../../engine/Rules.js';

/** A bot in this process lets the others be heard this often. */
const BREATH_MS = 5;

/** Why a contestant has no key to give. */
export class Forfeit extends Error {
  constructor(
    readonly result: 'timeout' | 'crash',
    cause: string,
  ) {
    super(cause);
  }
}

/** Hears of one game, and gives its keys. */
export interface Contestant {
  /** `message` is not made unless it is wanted. */
  tell(message: () => object): void;
  /** Rejects with a Forfeit if there is none within `ms`. */
  nextKey(ms: number): Promise<string>;
  /** Leaves nothing running. */
  dismiss(): Promise<void>;
}

/** The game's own bot. It reads the game as a player would, and is not timed. */
export class BuiltInContestant implements Contestant {
  private lastBreath = performance.now();

  constructor(private readonly bot: Bot) {}

  /** It needs no telling. */
  tell(): void {}

  /** The bot's choice. */
  async nextKey(): Promise<string> {
    if (performance.now() - this.lastBreath > BREATH_MS) {
      await setImmediate();
      this.lastBreath = performance.now();
    }
    try {
      return this.bot.nextKey();
    } catch (error) {
      throw error instanceof InputError ? new Forfeit('crash', error.message) : error;
    }
  }

  /** It runs nothing. */
  async dismiss(): Promise<void> {}
}
