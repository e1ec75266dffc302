// Recordings as files.
import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { cached } from '../core/caches.js';
import { tooLarge } from '../core/files/limits.js';
import { parseStored } from '../core/files/stored.js';
import { InputError } from '../core/text/InputError.js';
import type { GameSpec } from '../engine/Rules.js';
import { readText, type FileReader, type ReadOptions } from '../store/Files.js';
import { MAX_RECORDING_BYTES, RECORDING, type Recording } from './Recording.js';

// A spec can be megabytes and never changes, so a save encodes it only once.
const encodedSpecs = new WeakMap<GameSpec, Uint8Array>();

/** Throws an InputError that names the cause, but not the file. */
export function readRecording(files: FileReader, path: string, options?: ReadOptions): Recording {
  return parseStored(readText(files, path, { ...options, limit: MAX_RECORDING_BYTES }), RECORDING);
}

/** The bytes of a spec, which are kept for the next time. */
export function encodeSpec(spec: GameSpec): Uint8Array {
  return cached(encodedSpecs, spec, () => utf8ToBytes(JSON.stringify(spec)));
}

/** The bytes of a recording's file. Throws an InputError rather than make one too large to open. */
export function encodeRecording({ spec, ...rest }: Recording): Uint8Array {
  // The lowest version that will do, so that earlier releases open what they can play.
  const version = [rest, ...(rest.base?.earlier ?? [])].some(({ keyTable }) => keyTable) ? 2 : 1;
  const fields = JSON.stringify({ format: RECORDING.format, version, ...rest });
  const bytes = concatBytes(
    utf8ToBytes(`${fields.slice(0, -1)},"spec":`),
    encodeSpec(spec),
    utf8ToBytes('}\n'),
  );
  if (bytes.length > MAX_RECORDING_BYTES)
    throw new InputError(`cannot record this game: ${tooLarge(MAX_RECORDING_BYTES)}`);
  return bytes;
}
