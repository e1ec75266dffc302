// Reading the texts that a game is made from.
import { errorAt, type Diagnostic } from '../core/files/Diagnostic.js';
import { MazeFileError } from '../core/files/MazeFileError.js';
import { InputError, messageOf } from '../core/text/InputError.js';
import { readText, type FileReader, type ReadOptions } from '../store/Files.js';
import type { FileKind, Mode } from './Mode.js';
import { modeOfFile } from './modes.js';
import type { Sources } from './Rules.js';

/** A file's own text, the mode that claims it, and the sources of a spec that it gives. */
export interface GameFile {
  readonly text: string;
  readonly owner: Mode;
  readonly sources: Sources;
  /** Why it, or a file that it names, could not be read, where one fault says it all. */
  readonly problem?: Diagnostic;
}

/** Reads a game's file and those that it names. Throws a MazeFileError if the file itself cannot be read. */
export async function readGameFile(
  files: FileReader,
  path: string,
  options?: ReadOptions,
): Promise<GameFile> {
  let text: string;
  try {
    text = readText(files, path, options);
    if (/^\s*\{\s*"format":\s*"escape-recording"/.test(text))
      throw new InputError('this is a recording; open it with "escape replay" or "escape resume"');
  } catch (error) {
    throw new MazeFileError([errorAt(1, 1, messageOf(error))]);
  }
  return gameFileOf(modeOfFile(path, text), text, (name) =>
    readText(files, files.under(path, name)),
  );
}

/** What a text gives a mode that plays files. `beside` reads a file that the text names. */
export async function gameFileOf(
  owner: Mode,
  text: string,
  beside: (name: string) => string,
): Promise<GameFile> {
  const kind = owner.file as FileKind;
  const own = { [kind.source]: text };
  try {
    return { text, owner, sources: { ...own, ...(await kind.companionsOf?.(text, beside)) } };
  } catch (error) {
    if (!(error instanceof MazeFileError)) throw error;
    return { text, owner, sources: own, problem: error.diagnostics[0] };
  }
}
