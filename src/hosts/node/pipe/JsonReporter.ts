// Scripted play's `--json` output: one object a line.
import type { StepResult } from '../../../core/Game.js';
import type { ResultWord } from '../../../core/text/wording.js';
import type { GameFeed } from './GameFeed.js';
import type { Output } from './Output.js';
import type { Handed, Reporter } from './Reporter.js';

/** Prints the messages of a feed. */
export class JsonReporter implements Reporter {
  constructor(
    private readonly feed: GameFeed,
    private readonly output: Output,
  ) {}

  /** The `start` line. */
  start(): void {
    this.print(this.feed.start());
  }

  /** A `turn` line. */
  turn(key: string, result: StepResult): void {
    this.feed.writeTurn(this.output, key, result);
    this.output.mark('\n');
  }

  /** The `end` line. */
  end(word: ResultWord, handIn?: Handed): void {
    this.print({ ...this.feed.end(word, handIn), ...this.feed.grading() });
  }

  /** One line. */
  private print(message: object): void {
    this.output.json(message);
    this.output.mark('\n');
  }
}
