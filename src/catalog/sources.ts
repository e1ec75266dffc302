// Reading the texts that a game is made from.
import { contentOf, isZip, warningsOfGuess, type FileContent } from '../core/files/decode.js';
import { errorAt, isError, type Diagnostic } from '../core/files/Diagnostic.js';
import { WESTERN } from '../core/files/encodings.js';
import { MazeFileError } from '../core/files/MazeFileError.js';
import type { Neighbours } from '../core/files/Neighbours.js';
import { InputError, messageOf } from '../core/text/InputError.js';
import { neighboursOf, type FileReader, type ReadOptions } from '../store/Files.js';
import type { FileKind, Mode } from '../engine/Mode.js';
import { modeOfFile } from './modes.js';
import type { Sources } from '../engine/Rules.js';

/** A file's own text, the mode that claims it, and the sources of a spec that it gives. */
export interface GameFile {
  /** Empty for a workbook. */
  readonly text: string;
  readonly owner: Mode;
  readonly sources: Sources;
  /** What the reading found. With an error, the file or one that it names could not be read. */
  readonly diagnostics: readonly Diagnostic[];
  /** The first such error. */
  readonly problem?: Diagnostic;
}

/** Reads a game's file and those that it names, as `owner`'s if one is given. Throws a MazeFileError if the file itself cannot be read. */
export async function readGameFile(
  files: FileReader,
  path: string,
  options?: ReadOptions & { owner?: Mode },
): Promise<GameFile> {
  const beside = neighboursOf(files, path);
  let content: FileContent;
  try {
    content = contentOf(files.read(path, options), beside.encoding);
    if (/^\s*\{\s*"format":\s*"escape-recording"/.test(content.text))
      throw new InputError('this is a recording; open it with "escape replay" or "escape resume"');
  } catch (error) {
    throw new MazeFileError([errorAt(1, 1, messageOf(error))]);
  }
  const owner = options?.owner ?? modeOfFile(path, content.text);
  const file = await gameFileOf(owner, content, beside);
  // A maze with a non-breaking space in it needs no word, but one wrong letter costs a mark.
  const hasQuestions = 'questions' in file.sources || /^questions:/m.test(content.text);
  if (content.guess === WESTERN && !hasQuestions) return file;
  return { ...file, diagnostics: [...warningsOfGuess(content), ...file.diagnostics] };
}

/** What a file gives a mode that plays files. */
export async function gameFileOf(
  owner: Mode,
  content: FileContent,
  beside: Neighbours,
): Promise<GameFile> {
  const kind = owner.file as FileKind;
  const text = isZip(content.bytes) ? '' : content.text;
  const own = { [kind.source]: text };
  try {
    const { sources, warnings = [] } = (await kind.read?.(content, beside)) ?? {};
    return { text, owner, sources: { ...own, ...sources }, diagnostics: warnings };
  } catch (error) {
    if (!(error instanceof MazeFileError)) throw error;
    const { diagnostics } = error;
    return { text, owner, sources: own, diagnostics, problem: diagnostics.find(isError) };
  }
}
