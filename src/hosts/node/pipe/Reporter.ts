// What scripted play tells its output format.
import type { StepResult } from '../../../core/Game.js';
import type { ResultWord } from '../../../core/text/wording.js';

/** One output format. It reads the game as it stands when it is called. */
export interface Reporter {
  start(): void;
  turn(key: string, result: StepResult): void;
  end(word: ResultWord, handIn?: Handed): void;
}

/** What a student with a name gets at the end of a quiz. */
export interface Handed {
  readonly code: string;
  readonly codeLines: readonly string[];
}

/** Another format, whose end also has what `handIn` then gives. */
export function handingIn(reporter: Reporter, handIn: () => Handed): Reporter {
  return {
    start: () => reporter.start(),
    turn: (key, result) => reporter.turn(key, result),
    end: (word) => reporter.end(word, handIn()),
  };
}

/** `--quiet`: another format's last line, and nothing else. */
export function quietly(reporter: Reporter): Reporter {
  return {
    start: () => undefined,
    turn: () => undefined,
    end: (word, handIn) => reporter.end(word, handIn),
  };
}
