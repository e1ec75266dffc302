// Reading and writing standard input and output by descriptor. Node's streams would read ahead of
// the game, queue without limit behind a slow reader, and take a fifth of our start-up to load.
import { fstatSync, read, readSync, write, writeSync } from 'node:fs';
import { encodingOf } from '../../../core/files/decode.js';
import { InputError } from '../../../core/text/InputError.js';
import { causeOf, codeOf } from '../disk/fileErrors.js';

const CHUNK_BYTES = 1 << 16;
const RETRY_MS = 5;

/** A longer write goes to another thread, so that the game plays on meanwhile. */
const MOST_BLOCKING_BYTES = 1 << 18;

type Transfer = (done: (error: Error | null, length: number) => void) => void;

let mayBlock = false;

/** For a command with no timer or signal to attend to: it waits in the system call, which answers a bot twice as soon. */
export function allowBlocking(): void {
  mayBlock = true;
}

/** Whether a descriptor is a terminal. `node:tty` loads all of Node's streams, so it is not asked about a pipe or a file. */
export function isatty(descriptor: number): boolean {
  const mayBe = process.platform === 'win32' || fstatSync(descriptor).isCharacterDevice();
  return mayBe && process.getBuiltinModule('node:tty').isatty(descriptor);
}

/** Whether a descriptor is a Windows console, which takes bytes in its own code page. Node's streams translate. */
export function isWindowsConsole(descriptor: number): boolean {
  return process.platform === 'win32' && isatty(descriptor);
}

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

/** A read or write that blocks, as a Transfer. */
function blocking(call: () => number): Transfer {
  return (done) => {
    try {
      done(null, call());
    } catch (error) {
      done(error as Error, 0);
    }
  };
}

/** The next bytes of standard input, in `buffer`; none at its end. */
async function readChunk(buffer: Buffer): Promise<Buffer> {
  try {
    return buffer.subarray(
      0,
      await whenReady(
        mayBlock
          ? blocking(() => readSync(0, buffer))
          : (done) => read(0, buffer, 0, buffer.length, null, done),
      ),
    );
  } catch (error) {
    if (['EOF', 'ECONNRESET'].includes(codeOf(error) ?? '')) return buffer.subarray(0, 0);
    throw new InputError(`cannot read standard input: ${causeOf(error)}`);
  }
}

/** Standard input as text, in UTF-8 or marked UTF-16. Nothing is read until it is asked for. */
export async function* standardInput(): AsyncGenerator<string> {
  if (isWindowsConsole(0)) return yield* consoleInput();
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

/** A console's lines. It is listened to only while one is wanted, so that it does not keep the process alive. */
async function* consoleInput(): AsyncGenerator<string> {
  const { stdin } = process;
  for await (const text of stdin.setEncoding('utf8')) {
    stdin.unref();
    yield text;
    stdin.ref();
  }
}

/** Writes all of `bytes` to standard output. Resolves to false if its reader has gone. */
export async function standardOutput(bytes: Uint8Array): Promise<boolean> {
  if (isWindowsConsole(1))
    return new Promise((resolve) => process.stdout.write(bytes, (error) => resolve(!error)));
  try {
    for (let sent = 0; sent < bytes.length;) {
      sent += await whenReady(
        mayBlock && bytes.length <= MOST_BLOCKING_BYTES
          ? blocking(() => writeSync(1, bytes, sent))
          : (done) => write(1, bytes, sent, bytes.length - sent, null, done),
      );
    }
    return true;
  } catch (error) {
    if (['EPIPE', 'ECONNRESET'].includes(codeOf(error) ?? '')) return false;
    throw new InputError(`cannot write to standard output: ${causeOf(error)}`);
  }
}
