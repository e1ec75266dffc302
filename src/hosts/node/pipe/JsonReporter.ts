// Scripted play's `--json` output: one object a line.
import type { StepResult } from '../../../core/Game.js';
import type { ResultWord } from '../../../core/text/wording.js';
import type { GameFeed, Message } from './GameFeed.js';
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
    this.print(this.feed.turn(key, result));
  }

  /** The `end` line. */
  end(word: ResultWord, handIn?: Handed): void {
    this.print(this.feed.end(word, handIn));
  }

  /** One line. */
  private print(message: Message): void {
    this.output.json(message[0], message[1]);
    this.output.mark('\n');
  }
}
