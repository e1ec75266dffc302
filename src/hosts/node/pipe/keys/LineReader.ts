// The lines of a text that arrives in pieces.

/** A line longer than this is given in parts, so that endless input needs no endless memory. */
const LONGEST_LINE = 1 << 16;

/** Reads no further than the line that is asked for needs. */
export class LineReader {
  /** The whole lines of the last piece, and how many of them have been given out. */
  private lines: string[] = [];
  private given = 0;
  private rest = '';

  constructor(private readonly pieces: AsyncIterator<string> | Iterator<string>) {}

  /** The lines that have been read, and not yet asked for. */
  get waiting(): string[] {
    return [...this.lines.slice(this.given), this.rest];
  }

  /** The next line, with its end, which the last is given if it has none; nothing after that. */
  async next(): Promise<string | undefined> {
    while (this.given === this.lines.length) {
      const { done, value } = await this.pieces.next();
      if (done && this.rest === '') return undefined;
      const lines = (this.rest + (done ? '\n' : value)).split(/(?<=\n)/);
      const isWhole = lines[lines.length - 1].endsWith('\n') || this.rest.length > LONGEST_LINE;
      [this.rest, this.lines, this.given] = [isWhole ? '' : (lines.pop() ?? ''), lines, 0];
    }
    return this.lines[this.given++];
  }
}
