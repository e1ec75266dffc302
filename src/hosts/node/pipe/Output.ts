// Output gathered into large writes, in memory that does not grow.
import { cleanJson } from '../../../core/text/clean.js';
import { JsonWriter } from './bytes/JsonWriter.js';

const FULL_AT_BYTES = 1 << 21;

/** Delivers bytes, and resolves to false once nobody reads them any more. */
export type Sink = (bytes: Uint8Array) => Promise<boolean>;

/** A byte buffer in front of a sink. One half fills while the other is being written. */
export class Output {
  private buffer = Buffer.allocUnsafe(2 * FULL_AT_BYTES);
  private spare = Buffer.allocUnsafe(2 * FULL_AT_BYTES);
  /** Of `buffer`, made when it is needed. */
  private writer: JsonWriter | undefined;
  private length = 0;
  private sending = Promise.resolve(true);

  constructor(private readonly sink: Sink) {}

  /** Whether it is time to call `send`. */
  get isFull(): boolean {
    return this.length >= FULL_AT_BYTES;
  }

  /** Adds bytes. They are copied, so the caller may change them afterwards. */
  bytes(bytes: Uint8Array): void {
    this.reserve(bytes.length);
    // V8 looks a Buffer's own `set` up anew at each call.
    Uint8Array.prototype.set.call(this.buffer, bytes, this.length);
    this.length += bytes.length;
  }

  /** Adds any text, as UTF-8. */
  text(text: string): void {
    this.reserve(3 * text.length);
    this.length += this.buffer.write(text, this.length);
  }

  /** Adds any data, as JSON. */
  json(value: unknown): void {
    this.text(cleanJson(value));
  }

  /** A writer at the end, with room for so many bytes. What it writes counts once it is given to `close`. */
  open(bytes: number): JsonWriter {
    this.reserve(bytes);
    const writer = (this.writer ??= new JsonWriter(this.buffer));
    writer.at = this.length;
    return writer;
  }

  /** Takes in what a writer from `open` has written. */
  close(writer: JsonWriter): void {
    this.length = writer.at;
  }

  /** Adds one ASCII character. */
  mark(character: string): void {
    this.reserve(1);
    this.buffer[this.length++] = character.charCodeAt(0);
  }

  /** Starts to write what has gathered, once the last write is over. False: the reader has gone. */
  async send(): Promise<boolean> {
    const isRead = await this.sending;
    if (isRead && this.length > 0) {
      this.sending = this.sink(this.buffer.subarray(0, this.length));
      // A failure is reported by the next call, which awaits this promise.
      this.sending.catch(() => undefined);
      [this.buffer, this.spare] = [this.spare, this.buffer];
    }
    [this.length, this.writer] = [0, undefined];
    return isRead;
  }

  /** Writes everything out. False: the reader has gone. */
  async flush(): Promise<boolean> {
    return (await this.send()) && this.sending;
  }

  /** Makes room for one more piece, however large. */
  private reserve(bytes: number): void {
    if (this.length + bytes <= this.buffer.length) return;
    this.buffer = Buffer.concat([this.buffer.subarray(0, this.length)], 2 * (this.length + bytes));
    this.writer = undefined;
  }
}
