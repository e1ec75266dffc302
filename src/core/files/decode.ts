// From a file's bytes to its text and lines, whichever way an editor saved it.
import { InputError } from '../text/InputError.js';

/** Bytes 0x80 to 0x9F of Windows-1252, which Node 20 decodes as control codes. Five have no meaning. */
const WINDOWS_MARKS = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/** A line without its end. `number` counts from 1. */
export interface Line {
  readonly number: number;
  readonly text: string;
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

/** The text, less any byte-order mark. Throws an InputError if the bytes are not text. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    // Older Windows editors save a title's accents and non-breaking spaces this way.
    text = new TextDecoder('windows-1252')
      .decode(bytes)
      .replace(/[\x80-\x9f]/g, (control) => WINDOWS_MARKS[control.charCodeAt(0) - 0x80]);
    if (encoding !== 'utf-8' || /[\x00-\x08\x0e-\x19]/.test(text)) throw notText();
  }
  if (text.includes('\0')) throw notText();
  return text;
}

/** The refusal of a binary file. */
function notText(): InputError {
  return new InputError('this is not a text file; save it as plain text, in UTF-8');
}

/** Each line that is not empty, whether lines end in LF, CRLF, CR or a mix of them. */
export function* linesOf(text: string): Generator<Line> {
  let number = 1;
  for (const [piece] of text.matchAll(/[^\r\n]+|\r\n?|\n/g)) {
    if (piece[0] === '\r' || piece[0] === '\n') number++;
    else yield { number, text: piece };
  }
}
