// A teacher's file as the source of a game.
import { isError } from '../../core/files/Diagnostic.js';
import { MazeFileError } from '../../core/files/MazeFileError.js';
import type { Neighbours } from '../../core/files/Neighbours.js';
import { formatBank } from '../../questions/bank.js';
import { readQuestions } from '../../questions/readQuestions.js';
import type { FileSources } from '../../engine/Mode.js';

/** The usable questions, and a warning for each other one. Throws a MazeFileError if none is usable. */
export async function readBank(bytes: Uint8Array, beside: Neighbours): Promise<FileSources> {
  const { questions, diagnostics } = await readQuestions(bytes, beside);
  if (diagnostics.some(isError)) throw new MazeFileError(diagnostics);
  return { sources: { questions: formatBank(questions) }, warnings: diagnostics };
}
