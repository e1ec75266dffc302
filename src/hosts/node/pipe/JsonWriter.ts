// Plain data as JSON bytes, with no string in between.
import { cleanJson } from '../../../core/text/clean.js';

const COMMA = 44;
const ZERO = 48;
const COLON = 58;
const OPEN_LIST = 91;
const CLOSE_LIST = 93;
const OPEN_OBJECT = 123;
const CLOSE_OBJECT = 125;
const MOST_PHRASES = 4096;
const LONGEST_PHRASE = 64;

/** A value's JSON, ready to be copied four bytes at a time. */
class Phrase {
  readonly length: number;
  readonly words: number[];
  /** What came after it the last time, and so most likely will again. */
  next: Phrase = this;

  constructor(readonly value: unknown) {
    const bytes = Buffer.from(cleanJson(value ?? null));
    const padded = Buffer.concat([bytes], 4 * Math.ceil(bytes.length / 4));
    this.length = bytes.length;
    this.words = Array.from({ length: padded.length / 4 }, (_, at) => padded.readInt32LE(4 * at));
  }
}

/**
 * Writes exactly what `cleanJson` would, several times as fast where lines are much alike. Each
 * method takes the offset at which to write, and returns the one after what it wrote.
 */
export class JsonWriter {
  private readonly phrases = new Map<unknown, Phrase>();
  private last = new Phrase(null);
  private target!: DataView;

  /** One object with the fields of two, which share no name and hold plain data. Throws a RangeError if it does not fit. */
  write(target: DataView, start: number, first: object, second: object): number {
    this.target = target;
    target.setUint8(start, OPEN_OBJECT);
    return this.close(start, this.fields(second, this.fields(first, start + 1)), CLOSE_OBJECT);
  }

  /** Any value. */
  private value(value: unknown, at: number): number {
    if (typeof value === 'number') return this.number(value, at);
    if (typeof value !== 'object' || value === null) return this.phrase(value, at);
    if (Array.isArray(value)) return this.list(value, at);
    this.target.setUint8(at, OPEN_OBJECT);
    return this.close(at, this.fields(value, at + 1), CLOSE_OBJECT);
  }

  /** Each field that has a value, with a comma after it. */
  private fields(object: object, at: number): number {
    for (const name in object) {
      const value = object[name as keyof object];
      if (value === undefined) continue;
      at = this.phrase(name, at);
      this.target.setUint8(at, COLON);
      at = this.value(value, at + 1);
      this.target.setUint8(at++, COMMA);
    }
    return at;
  }

  /** An array. */
  private list(values: readonly unknown[], start: number): number {
    this.target.setUint8(start, OPEN_LIST);
    let at = start + 1;
    for (let index = 0; index < values.length; index++) {
      at = this.value(values[index], at);
      this.target.setUint8(at++, COMMA);
    }
    return this.close(start, at, CLOSE_LIST);
  }

  /** Ends what was opened at `start`. The bracket takes the place of the last comma. */
  private close(start: number, at: number, bracket: number): number {
    const end = Math.max(at, start + 2);
    this.target.setUint8(end - 1, bracket);
    return end;
  }

  /** A number. */
  private number(value: number, at: number): number {
    if (value < 0 || value !== (value | 0)) return this.ascii(JSON.stringify(value), at);
    let end = at + 1;
    for (let bound = 10; bound <= value; bound *= 10) end++;
    for (let place = end - 1, rest = value | 0; place >= at; place--, rest = (rest / 10) | 0)
      this.target.setUint8(place, ZERO + (rest % 10));
    return end;
  }

  /** A few characters of ASCII. */
  private ascii(text: string, at: number): number {
    for (let index = 0; index < text.length; index++)
      this.target.setUint8(at + index, text.charCodeAt(index));
    return at + text.length;
  }

  /** A string, a boolean or null. It may write up to three bytes past its end. */
  private phrase(value: unknown, at: number): number {
    const { last, target } = this;
    if (last.next.value !== value) last.next = this.phraseFor(value);
    const { words, length } = (this.last = last.next);
    for (let index = 0; index < words.length; index++)
      target.setInt32(at + 4 * index, words[index], true);
    return at + length;
  }

  /** The phrase of a value, which is kept if it is short. */
  private phraseFor(value: unknown): Phrase {
    const known = this.phrases.get(value);
    if (known) return known;
    if (this.phrases.size === MOST_PHRASES) this.phrases.clear();
    const phrase = new Phrase(value);
    if (phrase.length <= LONGEST_PHRASE) this.phrases.set(value, phrase);
    return phrase;
  }
}
