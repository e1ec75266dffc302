// What scripted play tells its output format.
import type { StepResult } from '../../../core/Game.js';
import type { ResultWord } from '../../../core/text/wording.js';

/** One output format. It reads the game as it stands when it is called. */
export interface Reporter {
  start(): void;
  turn(key: string, result: StepResult): void;
  end(word: ResultWord): void;
}

/** `--quiet`: another format's last line, and nothing else. */
export function quietly(reporter: Reporter): Reporter {
  return { start: () => undefined, turn: () => undefined, end: (word) => reporter.end(word) };
}
