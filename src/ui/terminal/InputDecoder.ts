// From a terminal's raw characters to keys, mouse reports and pastes. blessed's own reader turns an
// arrow that is split over two reads into the move `A`, so it is not used.
import { ESCAPE, EscapeSequence } from '../../script/EscapeSequence.js';
import { withLineFeeds } from '../../text/lineEnds.js';

/** A button going down, moving while down, or coming up. `x` and `y` count from 0. */
export interface Mouse {
  readonly action: 'down' | 'drag' | 'up';
  readonly button: 'left' | 'right';
  readonly x: number;
  readonly y: number;
}

/** A key is its character, or a name longer than that, such as `up`, `enter` or `ctrl-e`. */
export type Input =
  { readonly key: string } | { readonly mouse: Mouse } | { readonly paste: string };

const CONTROL_KEYS: Readonly<Record<string, string>> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\b': 'backspace',
  '\x7f': 'backspace',
};
const SEQUENCE_KEYS = new Map(
  Object.entries({
    up: '[A OA',
    down: '[B OB',
    right: '[C OC',
    left: '[D OD',
    home: '[H OH [1~ [7~',
    end: '[F OF [4~ [8~',
    delete: '[3~',
    pageup: '[5~',
    pagedown: '[6~',
    backtab: '[Z',
    enter: 'OM',
  }).flatMap(([name, sequences]) =>
    sequences.split(' ').map((sequence) => [sequence, name] as const),
  ),
);
const PASTE_START = '[200~';
const PASTE_END = `${ESCAPE}[201~`;

/** An Escape with nothing after it for this long is the Escape key. */
const ESCAPE_MS = 50;
/** Even then, the rest of a sequence that comes within this time is not taken for letters. */
const STRAGGLER_MS = 700;

/** Turns text from the terminal, however it is split, into inputs. */
export class InputDecoder {
  private sequence: EscapeSequence | undefined;
  private paste: string | undefined;
  private lastKey = '';
  private lastRead = 0;
  private timer: NodeJS.Timeout | undefined;
  private hasTimedOut = false;

  /** `deliver` gets the inputs of one read together, so that they cost one frame. */
  constructor(private readonly deliver: (inputs: Input[]) => void) {}

  /** Takes what one read returned. */
  read(text: string): void {
    clearTimeout(this.timer);
    const isPrompt = performance.now() - this.lastRead < STRAGGLER_MS;
    this.lastRead = performance.now();
    // A lone `O` is the key for the overlay, so it counts only with its arrow's letter.
    if (this.hasTimedOut && isPrompt && /^(\[|O[A-D])/.test(text))
      this.sequence = new EscapeSequence();
    // Alt-] looks like the start of a terminal's reply, and must not swallow the keys after it.
    else if (!isPrompt && !/^[[O]/.test(this.sequence?.text ?? '')) this.sequence = undefined;
    this.hasTimedOut = false;

    const inputs: Input[] = [];
    for (const character of text) this.take(character, inputs);
    if (this.sequence?.text === '') this.timer = setTimeout(() => this.giveUpWaiting(), ESCAPE_MS);
    this.deliver(inputs);
  }

  /** Cancels a wait for the rest of a sequence. */
  stop(): void {
    clearTimeout(this.timer);
  }

  /** The Escape was a key by itself. */
  private giveUpWaiting(): void {
    this.sequence = undefined;
    this.hasTimedOut = true;
    this.deliver([{ key: 'escape' }]);
  }

  /** Adds whatever input this character completes. */
  private take(character: string, inputs: Input[]): void {
    const previous = this.lastKey;
    this.lastKey = character;
    if (this.paste !== undefined) {
      this.paste += character;
      if (character !== '~' || !this.paste.endsWith(PASTE_END)) return;
      inputs.push({ paste: withLineFeeds(this.paste.slice(0, -PASTE_END.length)) });
      this.paste = undefined;
      return;
    }
    if (this.sequence) {
      const progress = this.sequence.add(character);
      if (progress === 'open') return;
      const { text } = this.sequence;
      this.sequence = undefined;
      if (text === PASTE_START) this.paste = '';
      else inputs.push(...inputsOf(text));
      if (progress === 'ended') return;
    }
    if (character === ESCAPE) this.sequence = new EscapeSequence();
    else if (character !== '\n' || previous !== '\r') inputs.push({ key: keyOf(character) });
  }
}

/** The key of one character. */
function keyOf(character: string): string {
  return (
    CONTROL_KEYS[character] ??
    (character < ' ' ? `ctrl-${String.fromCharCode(character.charCodeAt(0) + 96)}` : character)
  );
}

/** The input of a finished sequence; none if it is not one that we know. */
function inputsOf(sequence: string): Input[] {
  const key = sequence === '' ? 'escape' : SEQUENCE_KEYS.get(sequence);
  if (key) return [{ key }];
  const report = /^\[<(\d+);(\d+);(\d+)([Mm])$/.exec(sequence);
  if (!report) return [];
  const [code, column, row] = report.slice(1, 4).map(Number);
  if (code & 64) return code & 2 ? [] : [{ key: code & 1 ? 'wheel-down' : 'wheel-up' }];
  if (code & 1) return [];
  const action = report[4] === 'm' ? 'up' : code & 32 ? 'drag' : 'down';
  return [{ mouse: { action, button: code & 2 ? 'right' : 'left', x: column - 1, y: row - 1 } }];
}
