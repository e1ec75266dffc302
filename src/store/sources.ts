// Reading the texts that a game is made from.
import { errorAt } from '../format/Diagnostic.js';
import { MazeFileError } from '../format/parseMaze.js';
import type { GameSpec } from '../modes/Mode.js';
import { messageOf } from '../text/InputError.js';
import { readText } from './readFile.js';

/** A file's own text, and the sources of a spec that it gives. */
export interface Sources {
  readonly text: string;
  readonly sources: GameSpec['sources'];
}

/** Reads a file to play. Throws a MazeFileError if it cannot be read. */
export function readSources(path: string): Sources {
  try {
    const text = readText(path);
    return { text, sources: { maze: text } };
  } catch (error) {
    throw new MazeFileError([errorAt(1, 1, messageOf(error))]);
  }
}
