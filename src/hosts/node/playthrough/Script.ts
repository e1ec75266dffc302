// The text of a playthrough: its `#!` line, its keys, and what it expects between them.
import { linesOf, type Line } from '../../../core/files/decode.js';
import { InputError } from '../../../core/text/InputError.js';
import { unknownName } from '../../../core/text/nearest.js';
import type { PreparedGame } from '../../../engine/Rules.js';
import { readLine, REPEAT, type Run } from '../pipe/keys/repeat.js';
import { Expectation } from './Expectation.js';

/** A word in either kind of quotes, or in none. */
const WORD = /(?:"[^"]*"|'[^']*'|[^\s"'])+|["']/g;

/** Keys to play, or what must then be so. `line` counts from 1. */
export type Step = { readonly line: number } & (
  Run | { readonly expectations: readonly Expectation[] }
);

/** A script that cannot be run as it is written. */
export class ScriptError extends InputError {
  constructor(
    readonly line: number,
    message: string,
  ) {
    super(message);
  }
}

/** Read in two goes, since what the rest means depends on the game that the first line names. */
export class Script {
  /** The words after `#!`, and the number of their line. */
  readonly header: { readonly words: string[]; readonly line: number };
  private readonly body: Line[];

  /** Throws a ScriptError if it does not open with a `#!` line. */
  constructor(text: string) {
    const lines = [...linesOf(text)];
    const at = lines.findIndex((line) => /^\s*([^#\s]|#!)|#\p{L}/u.test(line.text));
    const { number: line = 1, text: first = '' } = lines[at] ?? {};
    if (!first.trimStart().startsWith('#!'))
      throw new ScriptError(
        line,
        'a playthrough opens with its game, as in "#! maze.txt --seed 7"',
      );
    const words =
      first
        .trimStart()
        .slice(2)
        .replace(/\s#(\s[^"']*)?$/, '')
        .match(WORD) ?? [];
    if (words.some((word) => /^["']$/.test(word)))
      throw new ScriptError(line, 'a quote is not closed');
    this.header = {
      line,
      words: words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2')),
    };
    this.body = lines.slice(at + 1);
  }

  /** The steps for a game whose state has `fields`. Throws a ScriptError for the first mistake. */
  stepsFor(game: PreparedGame, fields: readonly string[]): Step[] {
    const steps = this.body.flatMap(({ number: line, text }): Step[] => {
      try {
        const { runs, comment } = readLine(text, game);
        const expectations = expectationsIn(comment, fields);
        return [
          ...runs.flatMap((run) => (run.keys.length > 0 ? { line, ...run } : [])),
          ...(expectations ? [{ line, expectations }] : []),
        ];
      } catch (error) {
        throw error instanceof InputError ? new ScriptError(line, error.message) : error;
      }
    });
    if (steps.some((step) => 'expectations' in step)) return steps;
    throw new ScriptError(
      this.header.line,
      'this script expects nothing; add a line such as "#expect outcome=escaped"',
    );
  }
}

/** What a comment expects, if it holds a directive. Throws an InputError for any other directive. */
function expectationsIn(comment: string, fields: readonly string[]): Expectation[] | undefined {
  if (comment.startsWith('#!')) throw new InputError('a playthrough has only one "#!" line');
  const { 0: directive, index = 0 } = /#\p{L}\S*/u.exec(comment) ?? {};
  if (directive === '#expect')
    return Expectation.allIn(comment.slice(index + directive.length), fields);
  if (!directive) return undefined;
  if (REPEAT.test(directive))
    throw new InputError('this #repeat is inside a comment, where a pipe would skip it');
  throw new InputError(
    `${unknownName('directive', directive, ['#expect', '#repeat'])} (a comment has a space after its "#")`,
  );
}
