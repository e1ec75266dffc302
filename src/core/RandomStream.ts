// Named, savable streams of random numbers: the only source of chance in a game.
import alea from 'seedrandom/lib/alea.js';
import { sha256 } from './sha256.js';

/** Where a stream stands, as plain data. */
export interface RandomState {
  c: number;
  s0: number;
  s1: number;
  s2: number;
}

/** A sequence of random numbers that is the same, on every machine, for the same name. */
export class RandomStream {
  private constructor(private readonly generator: { (): number; state(): RandomState }) {}

  /** Starts the stream with this name. It is hashed, as Alea relates neighbouring seeds. */
  static named(...name: readonly (string | number)[]): RandomStream {
    const digest = sha256(JSON.stringify(name));
    return new RandomStream(alea(digest, { state: true }));
  }

  /** Goes on from where `save` was called. */
  static restore(state: RandomState): RandomStream {
    return new RandomStream(alea('', { state }));
  }

  /** The stream's present place. */
  save(): RandomState {
    return this.generator.state();
  }

  /** Draws a number from 0 up to, but not including, 1. */
  next(): number {
    return this.generator();
  }

  /** Draws a whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number {
    return Math.floor(this.generator() * bound);
  }

  /** Draws one of `items`, which must not be empty. */
  pick<T>(items: ArrayLike<T>): T {
    return items[this.below(items.length)];
  }

  /** Draws `count` items at different indexes, or all if there are fewer, in the order drawn. */
  sample<T>(items: ArrayLike<T>, count: number): T[] {
    const indexes = new Set<number>();
    while (indexes.size < Math.min(count, items.length)) indexes.add(this.below(items.length));
    return [...indexes].map((index) => items[index]);
  }
}
