// Recordings on disk.
import { closeSync, existsSync, lstatSync, openSync, readSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { parseStored } from '../core/files/stored.js';
import { InputError, messageOf } from '../core/text/InputError.js';
import { readText, type ReadOptions } from '../hosts/node/disk/readFile.js';
import { isReadOnly } from '../hosts/node/disk/Replacement.js';
import { writeWholeLater } from '../hosts/node/disk/writeFile.js';
import { tooLarge } from '../maze/format/limits.js';
import type { GameSpec } from '../modes/Mode.js';
import type { Recorder } from './Recorder.js';
import { MAX_RECORDING_BYTES, RECORDING, type Recording } from './Recording.js';
import { resume } from './resume.js';

// A spec can be megabytes and never changes, so a save encodes it only once.
const encodedSpecs = new WeakMap<GameSpec, Buffer>();

/** Throws an InputError that names the cause, but not the file. */
export function readRecording(path: string, options?: ReadOptions): Recording {
  return parseStored(readText(path, { ...options, limit: MAX_RECORDING_BYTES }), RECORDING);
}

/** The bytes of a spec, which are kept for the next time. */
export function encodeSpec(spec: GameSpec): Buffer {
  const bytes = encodedSpecs.get(spec) ?? Buffer.from(JSON.stringify(spec));
  encodedSpecs.set(spec, bytes);
  return bytes;
}

/** The bytes of a recording's file. Throws an InputError rather than make one too large to open. */
export function encodeRecording({ spec, ...rest }: Recording): Buffer {
  const fields = JSON.stringify({ format: RECORDING.format, version: RECORDING.version, ...rest });
  const bytes = Buffer.concat([
    Buffer.from(`${fields.slice(0, -1)},"spec":`),
    encodeSpec(spec),
    Buffer.from('}\n'),
  ]);
  if (bytes.length > MAX_RECORDING_BYTES)
    throw new InputError(`cannot record this game: ${tooLarge(MAX_RECORDING_BYTES)}`);
  return bytes;
}

/** Throws an InputError unless `--record` may write here: a new file, or a sound recording. */
export async function checkRecordTarget(path: string): Promise<void> {
  try {
    if (path === '' || !existsSync(dirname(path))) throw new InputError('no such folder');
    if (!lstatSync(path, { throwIfNoEntry: false })) return;
    if (!statSync(path).isFile()) throw new InputError('it is not an ordinary file');
    if (isReadOnly(path)) throw new InputError('the file is read-only');
    await resume(readRecording(path));
  } catch (error) {
    throw new InputError(`will not record to ${path}: ${messageOf(error)}; choose another name`);
  }
}

/** Whether `--record` leaves a path alone, as a game that has not begun is not worth the recording there. */
export function sparesRecordTarget(path: string, recorder: Recorder): boolean {
  return recorder.isBlank && existsSync(path);
}

/** Writes the file of `--record`, unless it is spared, or something else has taken its place since it was checked. Throws an InputError. */
export async function writeRecordTarget(path: string, recorder: Recorder): Promise<void> {
  if (sparesRecordTarget(path, recorder)) return;
  const bytes = encodeRecording(recorder.toRecording());
  if (!beginsWith(path, `{"format":"${RECORDING.format}"`)) await checkRecordTarget(path);
  await writeWholeLater(path, bytes);
}

/** Whether an ordinary file is at a path, and begins with this ASCII text. */
function beginsWith(path: string, text: string): boolean {
  try {
    if (!statSync(path).isFile()) return false;
    const [descriptor, start] = [openSync(path, 'r'), Buffer.alloc(text.length)];
    try {
      readSync(descriptor, start);
    } finally {
      closeSync(descriptor);
    }
    return start.toString() === text;
  } catch {
    return false;
  }
}
