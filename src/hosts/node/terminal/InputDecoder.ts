// From a terminal's raw characters to keys, mouse reports and pastes. blessed's own reader turns an
// arrow that is split over two reads into the move `A`, so it is not used.
import { withLineFeeds } from '../../../core/text/lineEnds.js';
import type { Input } from '../../../ui/Host.js';
import { ESCAPE, EscapeSequence } from '../pipe/keys/EscapeSequence.js';
import { inputsOf, keyOf } from './sequences.js';

const PASTE_START = '[200~';
const PASTE_END = `${ESCAPE}[201~`;
const INTERRUPT = '\x03';

/** An Escape, or one and a character, with nothing after it for this long was typed by a person. */
const ESCAPE_MS = 50;
/** Even then, the rest of a sequence that comes within this time is not taken for letters. */
const STRAGGLER_MS = 700;
/** The beginnings of sequences that nobody types as keys. */
const UNMISTAKABLE = /^(\[[A-DFHZ<]|\[\[[A-E]|\[\??\d+[;:~nu]|O[A-D])/;
/** A paste whose end does not come is over after this long without more of it. */
const PASTE_MS = 1000;
/** A read this short and this long after the last is a key, and not more of a paste. */
const KEYSTROKE = { length: 8, gapMs: 20 };
const LONGEST_PASTE = 1 << 20;

/** Turns text from the terminal, however it is split, into inputs. Nothing is waited for without end. */
export class InputDecoder {
  private sequence: EscapeSequence | undefined;
  /** The text of the sequence that was last given up on, if nothing has come since. */
  private abandoned: string | undefined;
  /** `tail` is its last few characters, as `text` stops growing at a limit. */
  private paste: { text: string; tail: string; deadline: number } | undefined;
  private lastKey = '';
  private lastRead = 0;
  private timer: NodeJS.Timeout | undefined;

  /** `deliver` gets the inputs of one read together, so that they cost one frame. `onReply` gets every other sequence. */
  constructor(
    private readonly deliver: (inputs: Input[]) => void,
    private readonly onReply?: (sequence: string) => void,
  ) {}

  /** Takes what one read returned. */
  read(text: string): void {
    clearTimeout(this.timer);
    const now = performance.now();
    const gap = now - this.lastRead;
    this.lastRead = now;
    const inputs = this.joinUp(text, gap);
    for (const character of text.normalize()) this.take(character, inputs);

    const { paste, sequence } = this;
    if (paste && (text.length > KEYSTROKE.length || gap < KEYSTROKE.gapMs))
      paste.deadline = now + PASTE_MS;
    if (paste) this.waitFor(paste.deadline - now);
    else if (sequence) this.waitFor(sequence.text.length > 1 ? STRAGGLER_MS : ESCAPE_MS);
    this.deliver(inputs);
  }

  /** Cancels a wait for the rest of a sequence. */
  stop(): void {
    clearTimeout(this.timer);
  }

  /** Gives up on what is unfinished, unless more comes within so many milliseconds. */
  private waitFor(delay: number): void {
    this.timer = setTimeout(() => this.deliver(this.giveUp()), Math.max(0, delay));
  }

  /** Settles whether a read goes on from the one `gap` milliseconds before. Returns what that one then was. */
  private joinUp(text: string, gap: number): Input[] {
    const { abandoned } = this;
    this.abandoned = undefined;
    if (abandoned !== undefined && gap < STRAGGLER_MS) {
      if (UNMISTAKABLE.test(abandoned + text)) this.sequence = new EscapeSequence(abandoned);
      else if (abandoned + text === '[') this.abandoned = text;
    }
    const isTyped = this.paste
      ? text === INTERRUPT
      : text === INTERRUPT || (this.sequence?.text.length === 1 && /^[a-z]/.test(text));
    return isTyped ? this.giveUp() : [];
  }

  /** What an unfinished paste or sequence comes to. */
  private giveUp(): Input[] {
    const { paste, sequence } = this;
    this.paste = this.sequence = undefined;
    if (paste) {
      const interrupt = paste.text.includes(INTERRUPT) ? [{ key: keyOf(INTERRUPT) }] : [];
      return [{ paste: withLineFeeds(paste.text) }, ...interrupt];
    }
    this.abandoned = sequence?.text;
    if (sequence?.text === '[') return [{ key: 'escape' }, { key: '[' }];
    return sequence?.text === '' ? [{ key: 'escape' }] : [];
  }

  /** Adds whatever input this character completes. */
  private take(character: string, inputs: Input[]): void {
    const { paste, lastKey: previous } = this;
    this.lastKey = character;
    if (paste) {
      if (paste.text.length < LONGEST_PASTE) paste.text += character;
      paste.tail = (paste.tail + character).slice(-PASTE_END.length);
      if (paste.tail !== PASTE_END) return;
      inputs.push({ paste: withLineFeeds(paste.text.slice(0, -PASTE_END.length)) });
      this.paste = undefined;
      return;
    }
    if (this.sequence) {
      const progress = this.sequence.add(character);
      if (progress === 'open') return;
      const { text } = this.sequence;
      this.sequence = undefined;
      const meant = inputsOf(text);
      if (text === PASTE_START)
        this.paste = { text: '', tail: '', deadline: this.lastRead + PASTE_MS };
      else if (meant.length > 0) inputs.push(...meant);
      else this.onReply?.(text);
      if (progress === 'ended') return;
    }
    if (character === ESCAPE) this.sequence = new EscapeSequence();
    else if (character !== '\n' || previous !== '\r') inputs.push({ key: keyOf(character) });
  }
}
