// The two ends of a conversation at a prompt.
import { chalkFor, printWarning, STDOUT } from '../cli/messages.js';
import { standardInput, standardOutput } from './descriptors.js';
import { LineReader } from './keys/LineReader.js';
import { Output } from './Output.js';

/** A dialogue over standard input and output. */
export class Dialogue {
  readonly chalk = chalkFor(STDOUT);
  readonly warn = printWarning;
  private readonly output = new Output(standardOutput);
  private readonly lines: LineReader;

  /** `isLive` is whether a person is typing, and not a script. `text` has the answers. */
  constructor(
    readonly isLive: boolean,
    text: AsyncIterator<string> | Iterator<string> = standardInput(),
  ) {
    this.lines = new LineReader(text);
  }

  /** How many answers have been read, and never asked for. Comments and empty lines are none. */
  get unasked(): number {
    return this.lines.waiting.filter((line) => /^\s*([^\s#]|#repeat\s+\d)/.test(line)).length;
  }

  /** Queues a line, which goes out before the next question. */
  readonly say = (line: string): void => this.output.text(`${line}\n`);

  /** Shows a prompt and resolves to the answer, or to nothing when the input has ended. */
  async ask(prompt: string): Promise<string | undefined> {
    this.output.text(prompt);
    const answer = (await this.output.flush()) ? await this.lines.next() : undefined;
    // Here no terminal has echoed the answer and its line end.
    if (!this.isLive || answer === undefined) this.say('');
    return answer;
  }

  /** Says a last line, and waits until all is written. */
  async close(line: string): Promise<void> {
    this.say(line);
    await this.output.flush();
  }
}
