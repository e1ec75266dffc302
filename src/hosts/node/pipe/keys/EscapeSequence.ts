// Gathering a terminal's escape sequence, one character at a time.

export const ESCAPE = '\x1b';

/** More than any key or mouse report needs. The rest of a longer sequence is dropped. */
const KEPT_LENGTH = 32;
const ARROW_KEYS: Readonly<Record<string, string>> = { A: 'W', B: 'S', C: 'D', D: 'A' };

/** `ended-before` means that the character is not part of the sequence, which is over. */
export type Standing = 'open' | 'ended' | 'ended-before';

/** The characters after an Escape, up to the end of whichever kind of sequence they form. */
export class EscapeSequence {
  private isClosingString = false;

  /** `text` is what it has so far, without the Escape itself. */
  constructor(public text = '') {}

  /** Takes the next character. Do not call it again once the sequence has ended. */
  add(character: string): Standing {
    const progress = this.judge(character);
    if (progress !== 'ended-before' && this.text.length < KEPT_LENGTH) this.text += character;
    return progress;
  }

  /** The step that this sequence means, if it is an arrow key with no modifier. */
  get arrow(): string | undefined {
    return /^[[O][A-D]$/.test(this.text) ? ARROW_KEYS[this.text[1]] : undefined;
  }

  /** What the next character does to the sequence. */
  private judge(character: string): Standing {
    const { text } = this;
    if (/^[\]P_]/.test(text)) return this.judgeString(character);
    // An old-style mouse report has three raw characters after its `M`.
    if (text.startsWith('[M')) return text.length < 4 ? 'open' : 'ended';
    if (character <= ' ') return 'ended-before';
    if (text === '')
      return /[[\]OP_!-/]/.test(character) && character !== '#' && character !== ','
        ? 'open'
        : 'ended';
    // `[[A` is F1 on the Linux console, and must not leave an `A` behind.
    if (text === '[' && (character === '[' || character === 'M')) return 'open';
    if (text[0] !== '[' && text[0] !== 'O') return 'ended';
    return character < '@' && character !== '$' ? 'open' : 'ended';
  }

  /** A terminal's reply runs to a bell or to Escape and a backslash; a line end gives up on it. */
  private judgeString(character: string): Standing {
    if (character === '\n' || character === '\r') return 'ended-before';
    if (character === '\x07' || (this.isClosingString && character === '\\')) return 'ended';
    this.isClosingString = character === ESCAPE;
    return 'open';
  }
}
