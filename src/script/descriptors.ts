// Reading and writing standard input and output by descriptor. Node's streams would read ahead of
// the game, queue without limit behind a slow reader, and take a fifth of our start-up to load.
import { read, write } from 'node:fs';
import { encodingOf } from '../format/decode.js';
import { causeOf, codeOf } from '../store/fileErrors.js';
import { InputError } from '../text/InputError.js';

const CHUNK_BYTES = 1 << 16;
const RETRY_MS = 5;

type Transfer = (done: (error: Error | null, length: number) => void) => void;

/** Runs one read or write, and tries again while a non-blocking descriptor is not ready. */
function whenReady(transfer: Transfer): Promise<number> {
  return new Promise((resolve, reject) => {
    const attempt = (): void =>
      transfer((error, length) => {
        if (codeOf(error) === 'EAGAIN') setTimeout(attempt, RETRY_MS);
        else if (error) reject(error);
        else resolve(length);
      });
    attempt();
  });
}

/** The next bytes of standard input, in `buffer`; none at its end. */
async function readChunk(buffer: Buffer): Promise<Buffer> {
  try {
    return buffer.subarray(
      0,
      await whenReady((done) => read(0, buffer, 0, buffer.length, null, done)),
    );
  } catch (error) {
    if (['EOF', 'ECONNRESET'].includes(codeOf(error) ?? '')) return buffer.subarray(0, 0);
    throw new InputError(`cannot read standard input: ${causeOf(error)}`);
  }
}

/** Standard input as text, in UTF-8 or marked UTF-16. Nothing is read until it is asked for. */
export async function* standardInput(): AsyncGenerator<string> {
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  let bytes = await readChunk(buffer);
  if (bytes.length === 1 && bytes[0] >= 0xfe) {
    bytes = Buffer.concat([Buffer.from(bytes), await readChunk(buffer)]);
  }
  const decoder = new TextDecoder(encodingOf(bytes));
  for (; bytes.length > 0; bytes = await readChunk(buffer)) {
    yield decoder.decode(bytes, { stream: true });
  }
  yield decoder.decode();
}

/** Writes all of `bytes` to standard output. Resolves to false if its reader has gone. */
export async function standardOutput(bytes: Uint8Array): Promise<boolean> {
  try {
    for (let sent = 0; sent < bytes.length;) {
      sent += await whenReady((done) => write(1, bytes, sent, bytes.length - sent, null, done));
    }
    return true;
  } catch (error) {
    if (['EPIPE', 'ECONNRESET'].includes(codeOf(error) ?? '')) return false;
    throw new InputError(`cannot write to standard output: ${causeOf(error)}`);
  }
}
