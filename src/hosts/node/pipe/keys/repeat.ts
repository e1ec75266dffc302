// The directive `#repeat 1800 ~`, which means the same over a pipe and in a playthrough.
import { InputError } from '../../../../core/text/InputError.js';
import { withCommas } from '../../../../core/text/phrases.js';
import { KeyReader, type Spelling } from './KeyReader.js';

/** The most keys that the directives of one line give: over nine hours of storm. */
const MOST_KEYS = 1_000_000;
export const LONGEST_DIRECTIVE = 1 << 16;
export const REPEAT = /^#repeat(?!\p{L})/u;
export const REPEAT_USAGE = '#repeat takes a number and then keys, as in "#repeat 1800 ~"';

/** Some keys, to be played so many times over. */
export interface Run {
  readonly keys: readonly string[];
  readonly times: number;
}

/** How many keys some runs play. */
export function lengthOf(runs: readonly Run[]): number {
  return runs.reduce((sum, { keys, times }) => sum + keys.length * times, 0);
}

/** The keys of one line, and the comment that is left, from its `#` on. Throws an InputError for a faulty `#repeat`. */
export function readLine(line: string, game: Spelling): { runs: Run[]; comment: string } {
  let { keys, comment } = splitAtComment(line, game);
  const runs: Run[] = [{ keys, times: 1 }];
  let room = MOST_KEYS;
  while (REPEAT.test(comment)) {
    if (comment.length > LONGEST_DIRECTIVE)
      throw new InputError(`a #repeat has ${withCommas(LONGEST_DIRECTIVE)} characters at most`);
    // The space after the number keeps "1,800" from being once the keys 8, 0 and 0.
    const [, count = 0, rest = ''] = /^#repeat\s+(\d+)\s(.*)$/s.exec(comment) ?? [];
    const times = Number(count);
    ({ keys, comment } = splitAtComment(rest, game));
    if (times === 0 || keys.length === 0) throw new InputError(REPEAT_USAGE);
    room -= keys.length * times;
    if (room < 0)
      throw new InputError(`#repeat gives ${withCommas(MOST_KEYS)} keys a line at most`);
    runs.push({ keys, times });
  }
  return { runs, comment };
}

/** The keys before the first `#` that is not in braces, and the text from there on. */
function splitAtComment(text: string, game: Spelling): { keys: string[]; comment: string } {
  const reader = new KeyReader(game);
  const batches: string[][] = [];
  let at = 0;
  for (const piece of text.split(/(?=#)/)) {
    batches.push(reader.read(piece));
    if (reader.isInComment) break;
    at += piece.length;
  }
  return { keys: [...batches, reader.end()].flat(), comment: text.slice(at) };
}
