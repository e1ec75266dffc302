// The keys of a piped script, with those that its `#repeat` lines stand for.
import { InputError } from '../../../../core/text/InputError.js';
import { KeyReader, type Spelling } from './KeyReader.js';
import { lengthOf, LONGEST_DIRECTIVE, readLine, REPEAT, REPEAT_USAGE, type Run } from './repeat.js';

/** A batch is handed out once it has this many keys, so that memory stays flat. */
const FULL_BATCH = 1 << 16;
/** With no number after the word it may be a mere comment, as "#repeat until caught" is. */
const COUNTED = /^#repeat\s*[-+]?\d/;

/** Takes text in pieces, and holds its keys until they are asked for. */
export class ScriptReader {
  private readonly reader: KeyReader;
  private runs: Run[] = [];
  /** The comment that is being read. */
  private comment = '';
  /** The first faulty directive. The keys before it are still played, and none after it. */
  private fault: InputError | undefined;

  constructor(
    private readonly game: Spelling,
    private readonly warn: (message: string) => void,
  ) {
    this.reader = new KeyReader(game);
  }

  /** How many keys have been read, and not yet handed out. */
  get waiting(): number {
    return lengthOf(this.runs);
  }

  /** The keys of a whole script, in batches as its pieces arrive. Throws as `batches` does. */
  async *keysOf(pieces: AsyncIterable<string>): AsyncGenerator<readonly string[]> {
    for await (const piece of pieces) {
      this.read(piece);
      yield* this.batches();
    }
    this.read('\n');
    yield* this.batches();
  }

  /** Takes the next piece. A directive counts once its line has ended. */
  read(text: string): void {
    const hasComment = this.comment !== '' || text.includes('#');
    for (const piece of hasComment ? text.split(/(?=[#\r\n])/) : [text]) {
      if (/^[\r\n]/.test(piece)) this.endComment();
      if (this.fault) return;
      const keys = this.reader.read(piece);
      if (keys.length > 0) this.runs.push({ keys, times: 1 });
      if (this.reader.isInComment && this.comment.length <= LONGEST_DIRECTIVE)
        this.comment += piece;
    }
  }

  /** Hands out what is waiting. Throws an InputError on coming to a faulty directive. */
  *batches(): Generator<readonly string[]> {
    while (this.runs.length > 0) yield this.nextBatch();
    const { fault } = this;
    this.fault = undefined;
    if (fault) throw fault;
  }

  /** Takes keys off the front. */
  private nextBatch(): readonly string[] {
    const { runs } = this;
    if (runs.length === 1 && runs[0].times === 1) return runs.splice(0)[0].keys;
    const batch: string[] = [];
    let next = 0;
    while (next < runs.length && batch.length < FULL_BATCH) {
      const { keys, times } = runs[next];
      for (const key of keys) batch.push(key);
      if (times > 1) runs[next] = { keys, times: times - 1 };
      else next++;
    }
    this.runs = runs.slice(next);
    return batch;
  }

  /** Carries out the comment that a line end closes, if it is a directive. */
  private endComment(): void {
    const { comment } = this;
    this.comment = '';
    if (!REPEAT.test(comment)) return;
    if (!COUNTED.test(comment)) return this.warn(`a line is skipped as a comment: ${REPEAT_USAGE}`);
    try {
      this.runs.push(...readLine(comment, this.game).runs);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.fault = error;
    }
  }
}
