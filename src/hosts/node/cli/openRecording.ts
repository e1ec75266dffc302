// The recording that a FILE argument names.
import { aboutFile, InputError, orNothing } from '../../../core/text/InputError.js';
import type { Recording } from '../../../recording/Recording.js';
import { readRecording } from '../../../recording/recordingFiles.js';
import { readText } from '../../../store/Files.js';
import { diskReader } from '../disk/readFile.js';

/** A `#!` line or a directive, or nothing but the keys of a maze. */
const SCRIPT = /^\s*#!|#(expect|repeat)\s|^[\s,WASDPUQ~]+$/i;

/** Throws an InputError that names the file and, if that is a script, says how one is played. */
export function openRecording(file: string): Promise<Recording> {
  return aboutFile(file, () => {
    try {
      return readRecording(diskReader, file, { mayWait: true });
    } catch (error) {
      if (!isScript(file)) throw error;
      throw new InputError(
        `a script of keys is not a recording; pipe it into its game, as in "escape maze.txt --seed 7 < ${file}", or check it with "escape test ${file}"`,
      );
    }
  });
}

/** Whether a file looks like a script, by its name or its text. */
function isScript(file: string): boolean {
  if (/\.keys$/i.test(file)) return true;
  const text = orNothing(() => readText(diskReader, file));
  return text !== undefined && !text.includes('"format"') && SCRIPT.test(text);
}
