// From the text of a script to the keys in it.
import { normalizeKey } from '../../../../core/keys.js';
import type { PreparedGame } from '../../../../engine/Rules.js';
import { ESCAPE, EscapeSequence } from './EscapeSequence.js';

/** `\s` includes the byte-order mark. */
const SKIPPED = /[\s,]/;
const ONLY_LETTERS = /^[A-Za-z]*$/;
/** The rest of a longer input in braces is dropped. */
const LONGEST_INPUT = 4096;

/** What a game says of how its keys are written. */
export type Spelling = Pick<PreparedGame, 'takesBraces' | 'joinsAccents'>;

/** Reads keys from text that arrives in pieces. Where the pieces split never matters, but between a letter and its accent. */
export class KeyReader {
  /** Whether what has been read so far ends in a comment. Only the reader sets it. */
  isInComment = false;
  private sequence: EscapeSequence | undefined;
  /** The input in braces that is being read, as it is written. */
  private braced = '';
  private isEscaped = false;

  /** Unless the game `takesBraces`, a brace is a key like any other; and likewise an accent. */
  constructor(private readonly game: Spelling = {}) {}

  /** The keys that this piece completes. A sequence that is not an arrow becomes an Escape. */
  read(text: string): string[] {
    const isAtRest = !this.sequence && !this.braced && !this.isInComment;
    if (isAtRest && ONLY_LETTERS.test(text)) return text.toUpperCase().split('');
    const keys: string[] = [];
    for (const character of this.game.joinsAccents ? text.normalize() : text) {
      if (this.sequence) {
        const progress = this.sequence.add(character);
        if (progress !== 'open') keys.push(...this.end());
        if (progress !== 'ended-before') continue;
      }
      if (this.braced) keys.push(...this.readInBraces(character));
      else if (this.isInComment) this.isInComment = character !== '\n' && character !== '\r';
      else if (character >= 'A' && character <= 'z') keys.push(normalizeKey(character));
      else if (character === '{' && this.game.takesBraces) this.braced = character;
      else if (character === '#') this.isInComment = true;
      else if (character === ESCAPE) this.sequence = new EscapeSequence();
      else if (!SKIPPED.test(character)) keys.push(character);
    }
    return keys;
  }

  /** The key of a sequence or of braces that the input left open, if it did. */
  end(): string[] {
    const keys = this.sequence ? [this.sequence.arrow ?? ESCAPE] : [];
    if (this.braced) keys.push(this.braced);
    [this.sequence, this.braced, this.isEscaped] = [undefined, '', false];
    return keys;
  }

  /** The input that a character completes, if it does. A line end gives up on a missing brace, so that no bot waits for ever. */
  private readInBraces(character: string): string[] {
    if (character === '\n' || character === '\r') return this.end();
    if (this.braced.length < LONGEST_INPUT) this.braced += character;
    if (character === '}' && !this.isEscaped) return this.end();
    this.isEscaped = character === '\\' && !this.isEscaped;
    return [];
  }
}
