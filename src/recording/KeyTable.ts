// Writing inputs of any length as one character each, which keeps a recording of them small.
import { InputError } from '../core/text/InputError.js';
import type { Keys } from './Recording.js';

/** The character that stands for the first entry of a table. */
const FIRST_CODE = 0x100;
/** Lone surrogates are no characters, so the entries from here on stand further up. */
const SURROGATES = { first: 0xd800, count: 0x800 };
const LAST_CODE = 0x10ffff;

/** The distinct inputs of one game that are not a single ASCII character. */
export class KeyTable {
  private readonly characters = new Map<string, string>();

  /** In the order of their first use; nothing if there has been none. */
  get entries(): string[] | undefined {
    return this.characters.size > 0 ? [...this.characters.keys()] : undefined;
  }

  /** The character to write for an input. Throws an InputError once the characters run out. */
  characterFor(input: string): string {
    if (input.length === 1 && input <= '~') return input;
    let character = this.characters.get(input);
    if (character === undefined) {
      let code = FIRST_CODE + this.characters.size;
      if (code >= SURROGATES.first) code += SURROGATES.count;
      if (code > LAST_CODE) throw new InputError('too many different inputs to record');
      this.characters.set(input, (character = String.fromCodePoint(code)));
    }
    return character;
  }
}

/** The inputs that a recording's keys stand for. A character with no entry is itself. */
export function inputsOf({ keys, keyTable }: Keys): string[] {
  if (!keyTable) return [...keys];
  return Array.from(keys, (character) => {
    const code = character.codePointAt(0) ?? 0;
    return (
      keyTable[code - FIRST_CODE - (code > SURROGATES.first ? SURROGATES.count : 0)] ?? character
    );
  });
}
