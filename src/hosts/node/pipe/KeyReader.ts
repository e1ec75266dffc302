// From the text of a script to the keys in it.
import { normalizeKey } from '../../../core/keys.js';
import { ESCAPE, EscapeSequence } from './EscapeSequence.js';

/** `\s` includes the byte-order mark. */
const SKIPPED = /[\s,]/;

/** Reads keys from text that arrives in pieces. Where the pieces split never matters. */
export class KeyReader {
  private isInComment = false;
  private sequence: EscapeSequence | undefined;

  /** The keys that this piece completes. A sequence that is not an arrow becomes an Escape. */
  read(text: string): string[] {
    const keys: string[] = [];
    for (const character of text) {
      if (this.sequence) {
        const progress = this.sequence.add(character);
        if (progress !== 'open') keys.push(...this.end());
        if (progress !== 'ended-before') continue;
      }
      if (this.isInComment) this.isInComment = character !== '\n' && character !== '\r';
      else if (character >= 'A' && character <= 'z') keys.push(normalizeKey(character));
      else if (character === '#') this.isInComment = true;
      else if (character === ESCAPE) this.sequence = new EscapeSequence();
      else if (!SKIPPED.test(character)) keys.push(character);
    }
    return keys;
  }

  /** The key of a sequence that the input left open, if it did. */
  end(): string[] {
    const keys = this.sequence ? [this.sequence.arrow ?? ESCAPE] : [];
    this.sequence = undefined;
    return keys;
  }
}

/** The keys of a text, in batches as its pieces arrive. */
export async function* keysOf(pieces: AsyncIterable<string>): AsyncGenerator<string[]> {
  const reader = new KeyReader();
  for await (const piece of pieces) yield reader.read(piece);
  yield reader.end();
}
