// One `name=value` of a playthrough's `#expect`, and whether a moment of play meets it.
import { isDeepStrictEqual } from 'node:util';
import type { GameEvent } from '../../../core/Game.js';
import { InputError } from '../../../core/text/InputError.js';
import { unknownName } from '../../../core/text/nearest.js';

const EVENT = 'event';
const NO_EVENT = 'none';
const PAIR = /^([^\s=]+)=(.+)$/s;
/** A text in double quotes, or any one character. */
const PIECE = /"(?:[^"\\]|\\.)*"|./gs;

/** How a game stands after a key, or at its start. */
export interface Moment {
  readonly fields: Readonly<Record<string, unknown>>;
  readonly events: readonly GameEvent[];
}

/** That a field has a value, or that an event has just happened. */
export class Expectation {
  /** The field, and the way into it: `tas.0` and `tas[0]` are both the first TA. */
  private readonly path: string[];
  private readonly value: unknown;

  /** Every pair of a directive, which may name any of `fields`. Throws an InputError. */
  static allIn(text: string, fields: readonly string[]): Expectation[] {
    const words = wordsOf(text);
    if (words.length === 0) throw new InputError('#expect needs a field, as in "#expect held=1"');
    return words.map((word) => {
      const [, name, written] = PAIR.exec(word) ?? [];
      if (!name) throw new InputError(`"${word}" is not a field and its value, as in "held=1"`);
      return new Expectation(name, written, fields);
    });
  }

  private constructor(
    private readonly name: string,
    private readonly written: string,
    fields: readonly string[],
  ) {
    this.path = name.replace(/\[(\d+)\]/g, '.$1').split('.');
    if (name !== EVENT && !fields.includes(this.path[0]))
      throw new InputError(unknownName('field', this.path[0], [...fields, EVENT]));
    try {
      this.value = JSON.parse(written);
    } catch {
      if (/^["[{]/.test(written))
        throw new InputError(`the value in ${name}=${written} is not JSON`);
      this.value = written;
    }
  }

  /** Whether it expects an event of this type. */
  foresees({ type }: GameEvent): boolean {
    return this.name === EVENT && this.value === type;
  }

  /** What is wrong at a moment, in words, or nothing if it is met. */
  failureAt({ fields, events }: Moment): string | undefined {
    const expected = `expected ${this.name}=${this.written}`;
    if (this.name === EVENT) {
      const happened = events.length > 0 ? events : [{ type: NO_EVENT }];
      if (happened.some((event) => this.foresees(event))) return undefined;
      return `${expected}, got ${happened.map(({ type }) => type).join(', ')}`;
    }
    const actual = this.path.reduce(partOf, fields);
    if (actual === undefined) return `${expected}, got nothing`;
    // Through JSON, as a script sees it. A text needs no quotes even if it looks like a number.
    const json = JSON.stringify(actual);
    if (actual === this.written || isDeepStrictEqual(JSON.parse(json), this.value))
      return undefined;
    const isWord = typeof actual === 'string' && /^\p{L}[\p{L}-]*$/u.test(actual);
    return `${expected}, got ${isWord ? actual : json}`;
  }
}

/** An object's field, or a list's item or length. */
function partOf(whole: unknown, name: string): unknown {
  const isThere = typeof whole === 'object' && whole !== null && Object.hasOwn(whole, name);
  return isThere ? Reflect.get(whole, name) : undefined;
}

/** The words of a text, up to a comment. Spaces and commas in quotes or brackets part nothing. */
function wordsOf(text: string): string[] {
  const words = [''];
  let depth = 0;
  for (const { 0: piece, index } of text.matchAll(PIECE)) {
    if (piece === '#' && words.at(-1) === '' && !/\p{L}/u.test(text[index + 1] ?? '')) break;
    depth += Number(piece === '[' || piece === '{') - Number(piece === ']' || piece === '}');
    if (depth <= 0 && /^[\s,]$/.test(piece)) words.push('');
    else words[words.length - 1] += piece;
  }
  return words.filter(Boolean);
}
