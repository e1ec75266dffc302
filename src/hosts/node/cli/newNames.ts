// A maze whose file has the name of a later command still plays, as it did before there was one.
import { statSync } from 'node:fs';
import { decodeText } from '../../../core/files/decode.js';
import { CLAIM } from '../../../engine/Mode.js';
import { MODES } from '../../../catalog/modes.js';
import { diskReader } from '../disk/readFile.js';

/** The commands that the first release did not have. */
const LATER_COMMANDS = ['arena', 'progress', 'questions', 'report', 'serve', 'share', 'test'];

/** The words after `escape`, with `play` put in if the first is such a maze. */
export function withMazeFirst(words: readonly string[]): readonly string[] {
  return LATER_COMMANDS.includes(words[0]) && isGame(words[0]) ? ['play', ...words] : words;
}

/** Whether a file is a maze or a scenario by its content. */
function isGame(path: string): boolean {
  try {
    const text = statSync(path).isFile() ? decodeText(diskReader.read(path)) : '';
    return MODES.some(
      ({ file }) => file && file.source !== 'questions' && file.claim('', text) >= CLAIM.byName,
    );
  } catch {
    return false;
  }
}
