// Reading a user's file without trusting its size.
import {
  closeSync,
  constants,
  existsSync,
  fstatSync,
  openSync,
  readSync,
  realpathSync,
} from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { MAX_FILE_BYTES, tooLarge } from '../../../core/files/limits.js';
import { InputError } from '../../../core/text/InputError.js';
import type { FileReader, ReadOptions } from '../../../store/Files.js';
import { causeOf } from './fileErrors.js';

const CHUNK_BYTES = 1 << 16;

let namedEncoding: string | undefined;

/** Apart from the rest of the disk, which a scripted game never loads. */
export const diskReader: FileReader = {
  read: readBytes,
  under: pathUnder,
  encoding: () => namedEncoding,
  codec: {
    decode: async (bytes) => (await import('../pictures.js')).decode(bytes),
    encode: async (pixels, type) => (await import('../pictures.js')).encode(pixels, type),
  },
};

/** Says what the files that are not Unicode are in, for the rest of this run. */
export function nameEncoding(encoding: string): void {
  namedEncoding = encoding;
}

/** A file's bytes. Throws an InputError that names the cause, but not the file. */
function readBytes(path: string, { limit = MAX_FILE_BYTES, mayWait }: ReadOptions = {}): Buffer {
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

/** The real path of a name that a file gives. Throws an InputError unless it is in or under that file's folder. */
function pathUnder(file: string, name: string): string {
  const realOf = (path: string): string =>
    existsSync(path) || dirname(path) === path
      ? realpathSync(path)
      : join(realOf(dirname(path)), basename(path));
  try {
    const folder = realOf(dirname(resolve(file)));
    const path = resolve(folder, name.replaceAll('\\', '/'));
    const isInside = (each: string): boolean =>
      relative(folder, each).split(sep)[0] !== '..' && !isAbsolute(relative(folder, each));
    if (isInside(path) && isInside(realOf(path))) return realOf(path);
  } catch (error) {
    throw new InputError(causeOf(error));
  }
  throw new InputError('a game reads and writes only files in or under its own folder');
}
