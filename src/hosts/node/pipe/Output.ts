// Output gathered into large writes, in memory that does not grow.
import { cleanJson } from '../../../core/text/clean.js';
import { JsonWriter } from './JsonWriter.js';

const FULL_AT_BYTES = 1 << 19;

/** Delivers bytes, and resolves to false once nobody reads them any more. */
export type Sink = (bytes: Uint8Array) => Promise<boolean>;

/** A byte buffer in front of a sink. One half fills while the other is being written. */
export class Output {
  private buffer = Buffer.allocUnsafe(2 * FULL_AT_BYTES);
  private spare = Buffer.allocUnsafe(2 * FULL_AT_BYTES);
  /** Of `buffer`, made when it is needed. */
  private view: DataView | undefined;
  private readonly writer = new JsonWriter();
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
    this.buffer.set(bytes, this.length);
    this.length += bytes.length;
  }

  /** Adds any text, as UTF-8. */
  text(text: string): void {
    this.reserve(3 * text.length);
    this.length += this.buffer.write(text, this.length);
  }

  /** Adds one JSON object with the fields of two, which share no name and hold plain data. */
  json(first: object, second: object): void {
    const { buffer } = this;
    this.view ??= new DataView(buffer.buffer, buffer.byteOffset, buffer.length);
    try {
      this.length = this.writer.write(this.view, this.length, first, second);
    } catch {
      // It is larger than the room that was left.
      this.text(cleanJson({ ...first, ...second }));
    }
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
    [this.length, this.view] = [0, undefined];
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
    this.view = undefined;
  }
}
