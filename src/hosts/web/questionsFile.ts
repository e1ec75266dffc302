// The build puts this in the place of the quiz's own reader. A page carries its questions as they
// were understood, and so needs none of the libraries that read a teacher's file.
import type { FileSources } from '../../engine/Mode.js';

/** The bytes are the source itself. */
export async function readBank(bytes: Uint8Array): Promise<FileSources> {
  return { sources: { questions: new TextDecoder().decode(bytes) }, warnings: [] };
}
