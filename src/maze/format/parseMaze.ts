// Reading and validating a maze file in one go.
import { isError, reportable, type Diagnostic } from '../../core/files/Diagnostic.js';
import { MazeFileError, textOf } from '../../core/files/MazeFileError.js';
import type { LocationMakers } from '../locations/MazeLocation.js';
import type { MazeDefinition } from '../MazeDefinition.js';
import { DEFAULT_COUNTS } from '../rules.js';
import { checkBarredWays, checkMakers } from './ownLocations.js';
import { readDraft } from './readDraft.js';
import { validateMaze, type Demands } from './validate.js';

/** A playable maze, with whatever was odd about its file. */
export interface ParsedMaze extends MazeDefinition {
  readonly warnings: readonly Diagnostic[];
}

/** How to read a maze. */
export interface ParseOptions {
  /** Further symbols, as in `{ '~': () => new Mud() }`. */
  readonly locations?: LocationMakers;
}

/** All findings about a maze file, and the maze if none is an error. Never throws. */
export function checkMaze(
  text: string,
  demands?: Demands,
  makers?: LocationMakers,
): { maze?: MazeDefinition; diagnostics: Diagnostic[] } {
  const { draft, rowLines, diagnostics } = readDraft(text, Object.keys(makers ?? {}).join(''));
  if (draft) {
    // Faulty cells were guessed, so the room that a level has is not known.
    const findings = validateMaze(draft, diagnostics.some(isError) ? undefined : demands);
    if (makers && !findings.some(isError)) findings.push(...checkBarredWays(draft, makers));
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
export function parseMaze(source: string | Uint8Array, options?: ParseOptions): ParsedMaze {
  const given = options?.locations;
  const locations = given && Object.keys(given).length > 0 ? { ...given } : undefined;
  if (locations) checkMakers(locations);
  const { maze, diagnostics } = checkMaze(textOf(source), DEFAULT_COUNTS, locations);
  if (!maze) throw new MazeFileError(diagnostics);
  return { ...maze, ...(locations && { locations }), warnings: diagnostics };
}
