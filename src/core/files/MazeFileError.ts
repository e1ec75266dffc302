// The error for a game's file that has mistakes in it.
import { InputError, messageOf } from '../text/InputError.js';
import { decodeText } from './decode.js';
import { errorAt, isError, type Diagnostic } from './Diagnostic.js';
import { MAX_FILE_BYTES, tooLarge } from './limits.js';

/** A file that cannot be played. The message is that of its first error. */
export class MazeFileError extends InputError {
  override name = 'MazeFileError';

  /** At least one of the `diagnostics` is an error. */
  constructor(readonly diagnostics: readonly Diagnostic[]) {
    const { line, column, message } = diagnostics.find(isError) ?? diagnostics[0];
    super(`${line}:${column}: ${message}`);
  }
}

/** The text of a file that a program gives as text or as bytes. Throws a MazeFileError for bytes that are no text. */
export function textOf(source: string | Uint8Array): string {
  if (typeof source === 'string') return source;
  if (!(source instanceof Uint8Array)) throw new TypeError('a maze is read from a string or bytes');
  try {
    if (source.length > MAX_FILE_BYTES) throw new InputError(tooLarge(MAX_FILE_BYTES));
    return decodeText(source);
  } catch (error) {
    throw new MazeFileError([errorAt(1, 1, messageOf(error))]);
  }
}
