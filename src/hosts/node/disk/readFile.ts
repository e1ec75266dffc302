// Reading a user's file without trusting its size.
import { closeSync, constants, fstatSync, openSync, readSync } from 'node:fs';
import { decodeText } from '../../../core/files/decode.js';
import { InputError } from '../../../core/text/InputError.js';
import { MAX_FILE_BYTES, tooLarge } from '../../../maze/format/limits.js';
import { causeOf } from './fileErrors.js';

const CHUNK_BYTES = 1 << 16;

/** What a reading accepts. */
export interface ReadOptions {
  /** In bytes. */
  readonly limit?: number;
  /** Whether to wait on a pipe or a device, as one may be named on the command line. */
  readonly mayWait?: boolean;
}

/** A file's bytes. Throws an InputError that names the cause, but not the file. */
export function readBytes(
  path: string,
  { limit = MAX_FILE_BYTES, mayWait }: ReadOptions = {},
): Buffer {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, constants.O_RDONLY | (mayWait ? 0 : constants.O_NONBLOCK));
    const stats = fstatSync(descriptor);
    if (!mayWait && !stats.isFile() && !stats.isDirectory())
      throw new InputError('this is not an ordinary file');
    const { size } = stats;
    const chunks: Buffer[] = [];
    // A pipe or a device has no size, so the bytes are counted as well.
    for (let total = 0; Math.max(size, total) <= limit;) {
      const chunk = Buffer.allocUnsafe(Math.max(CHUNK_BYTES, size - total));
      const length = readSync(descriptor, chunk);
      if (length === 0) return Buffer.concat(chunks);
      chunks.push(chunk.subarray(0, length));
      total += length;
    }
    throw new InputError(tooLarge(limit));
  } catch (error) {
    throw new InputError(causeOf(error), { cause: error });
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** A file's text, in whichever encoding it was saved. Throws as `readBytes` does. */
export function readText(path: string, options?: ReadOptions): string {
  return decodeText(readBytes(path, options));
}
