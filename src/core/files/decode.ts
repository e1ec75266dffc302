// From a file's bytes to its text and lines, whichever way an editor saved it.
import { InputError, orNothing } from '../text/InputError.js';
import { warningAt, type Diagnostic } from './Diagnostic.js';
import { likeliestEncoding, textIn } from './encodings.js';

/** In a binary file, more than this share of the characters are control codes. */
const MOST_CONTROLS = 0.05;
/** How much of a text is searched for a word to quote. */
const QUOTED_FROM = 4000;

/** A line without its end. `number` counts from 1. */
export interface Line {
  readonly number: number;
  readonly text: string;
}

/** What a file holds. */
export interface FileContent {
  /** Less any byte-order mark. A workbook's is only its first few bytes. */
  readonly text: string;
  /** A workbook, or the text in Unicode. */
  readonly bytes: Uint8Array;
  /** The encoding that the file was taken to have, if that had to be guessed. */
  readonly guess?: string;
}

/** The encoding that a byte-order mark at the start of `bytes` names, or else UTF-8. */
export function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  return 'utf-8';
}

/** Whether some bytes begin as a zip file does, which is what an XLSX workbook is. */
export function isZip(bytes: Uint8Array): boolean {
  return [0x50, 0x4b, 3, 4].every((byte, index) => bytes[index] === byte);
}

/** As `decodeText`, but a workbook passes too. */
export function contentOf(bytes: Uint8Array, encoding?: string): FileContent {
  return isZip(bytes)
    ? { text: decodeText(bytes.subarray(0, 4)), bytes }
    : decoded(bytes, encoding);
}

/** A file's text. Bytes that are not Unicode are in `encoding`, or else in the likeliest. Throws an InputError if they are not text. */
export function decodeText(bytes: Uint8Array, encoding?: string): string {
  return decoded(bytes, encoding).text;
}

/** A warning that names the guessed encoding, and quotes a word by which to judge it; none if there was no guess. */
export function warningsOfGuess({ text, guess }: FileContent): Diagnostic[] {
  if (!guess) return [];
  // A misread word tends to have the most characters that are not ASCII.
  const beyondAscii = (word: string): number => word.replace(/[!-~]/g, '').length;
  const start = Math.max(0, text.search(/[^\0-\x7f]/) - QUOTED_FROM / 2);
  const words = text.slice(start, start + QUOTED_FROM).match(/[^\0-@[-`{-\x7f]{1,24}/gu) ?? [];
  const [word] = words.sort((a, b) => beyondAscii(b) - beyondAscii(a));
  return [
    warningAt(
      1,
      1,
      `the file is not Unicode, and was read as ${guess}, which gives "${word}"; if that is wrong, name its encoding with --encoding, or save it as UTF-8`,
    ),
  ];
}

/** Each line that is not empty, whether lines end in LF, CRLF, CR or a mix of them. */
export function* linesOf(text: string): Generator<Line> {
  let number = 1;
  for (const [piece] of text.matchAll(/[^\r\n]+|\r\n?|\n/g)) {
    if (piece[0] === '\r' || piece[0] === '\n') number++;
    else yield { number, text: piece };
  }
}

/** The content of a text file. */
function decoded(bytes: Uint8Array, asked: string | undefined): FileContent {
  const unicode = orNothing(() =>
    new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes),
  );
  if (unicode !== undefined && !isFullOf(unicode, /\0/g)) return { text: unicode, bytes };
  if (!asked && (unicode !== undefined || encodingOf(bytes) !== 'utf-8')) throw notText();
  const encoding = asked ?? likeliestEncoding(bytes);
  const text = textIn(bytes, encoding);
  if (isFullOf(text, /[\0-\x08\x0e-\x19]/g)) throw notText();
  return { text, bytes: new TextEncoder().encode(text), guess: asked ? undefined : encoding };
}

/** Whether a text has more of some control codes than a stray few. */
function isFullOf(text: string, controls: RegExp): boolean {
  return text.length - text.replace(controls, '').length > MOST_CONTROLS * text.length;
}

/** The refusal of a binary file. */
function notText(): InputError {
  return new InputError('this is not a text file; save it as plain text, in UTF-8');
}
