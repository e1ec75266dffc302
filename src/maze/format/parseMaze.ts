// Reading and validating a maze file in one go.
import { decodeText } from '../../core/files/decode.js';
import { errorAt, isError, reportable, type Diagnostic } from '../../core/files/Diagnostic.js';
import { MAX_FILE_BYTES, tooLarge } from '../../core/files/limits.js';
import { MazeFileError } from '../../core/files/MazeFileError.js';
import { InputError, messageOf } from '../../core/text/InputError.js';
import type { MazeDefinition } from '../MazeDefinition.js';
import { DEFAULT_COUNTS } from '../rules.js';
import { readDraft } from './readDraft.js';
import { validateMaze, type Demands } from './validate.js';

/** A playable maze, with whatever was odd about its file. */
export interface ParsedMaze extends MazeDefinition {
  readonly warnings: readonly Diagnostic[];
}

/** All findings about a maze file, and the maze if none is an error. Never throws. */
export function checkMaze(
  text: string,
  demands?: Demands,
): { maze?: MazeDefinition; diagnostics: Diagnostic[] } {
  const { draft, rowLines, diagnostics } = readDraft(text);
  if (draft) {
    // Faulty cells were guessed, so the room that a level has is not known.
    const findings = validateMaze(draft, diagnostics.some(isError) ? undefined : demands);
    for (const { level, at: [row, col] = [0, 0], severity, message } of findings) {
      diagnostics.push({
        line: rowLines[level * draft.height + row],
        column: col + 1,
        severity,
        message,
      });
    }
  }
  return {
    maze: diagnostics.some(isError) ? undefined : draft,
    diagnostics: reportable(diagnostics),
  };
}

/** Reads a maze file's text or bytes. Throws a MazeFileError if it cannot be played. */
export function parseMaze(source: string | Uint8Array): ParsedMaze {
  const { maze, diagnostics } = checkMaze(textOf(source), DEFAULT_COUNTS);
  if (!maze) throw new MazeFileError(diagnostics);
  return { ...maze, warnings: diagnostics };
}

/** Decodes the source if it is bytes. */
function textOf(source: string | Uint8Array): string {
  if (typeof source === 'string') return source;
  if (!(source instanceof Uint8Array)) throw new TypeError('a maze is read from a string or bytes');
  try {
    if (source.length > MAX_FILE_BYTES) throw new InputError(tooLarge(MAX_FILE_BYTES));
    return decodeText(source);
  } catch (error) {
    throw new MazeFileError([errorAt(1, 1, messageOf(error))]);
  }
}
