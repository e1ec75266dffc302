// The error for a game's file that has mistakes in it.
import { InputError } from '../text/InputError.js';
import { isError, type Diagnostic } from './Diagnostic.js';

/** A file that cannot be played. The message is that of its first error. */
export class MazeFileError extends InputError {
  override name = 'MazeFileError';

  /** At least one of the `diagnostics` is an error. */
  constructor(readonly diagnostics: readonly Diagnostic[]) {
    const { line, column, message } = diagnostics.find(isError) ?? diagnostics[0];
    super(`${line}:${column}: ${message}`);
  }
}
