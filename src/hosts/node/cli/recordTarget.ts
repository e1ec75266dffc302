// The file of `--record`, which replaces nothing but an earlier recording.
import { closeSync, existsSync, lstatSync, openSync, readSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError, messageOf } from '../../../core/text/InputError.js';
import type { Mirror } from '../../../recording/Autosave.js';
import type { Recorder } from '../../../recording/Recorder.js';
import { RECORDING } from '../../../recording/Recording.js';
import { encodeRecording, readRecording } from '../../../recording/recordingFiles.js';
import { resume } from '../../../recording/resume.js';
import { disk } from '../disk/disk.js';

/** Throws an InputError unless `--record` may write here: a new file, or a sound recording. */
export async function checkRecordTarget(path: string): Promise<void> {
  try {
    if (path === '' || !existsSync(dirname(path))) throw new InputError('no such folder');
    if (!lstatSync(path, { throwIfNoEntry: false })) return;
    if (!disk.isFile(path)) throw new InputError('it is not an ordinary file');
    if (disk.isReadOnly(path)) throw new InputError('the file is read-only');
    await resume(readRecording(disk, path));
  } catch (error) {
    throw new InputError(`will not record to ${path}: ${messageOf(error)}; choose another name`);
  }
}

/** Whether `--record` leaves a path alone, as a game that has not begun is not worth the recording there. */
export function sparesRecordTarget(path: string, recorder: Recorder): boolean {
  return !recorder.hasMoved && !recorder.base && existsSync(path);
}

/** What writes a game to a path that has been checked, unless it is spared or something else has taken its place. */
export function recordingTo(path: string | undefined): Mirror | undefined {
  if (path === undefined) return undefined;
  return async (recorder) => {
    if (sparesRecordTarget(path, recorder)) return;
    const bytes = encodeRecording(recorder.toRecording());
    if (!beginsWith(path, `{"format":"${RECORDING.format}"`)) await checkRecordTarget(path);
    await disk.writeLater(path, bytes);
  };
}

/** Whether an ordinary file is at a path, and begins with this ASCII text. */
function beginsWith(path: string, text: string): boolean {
  try {
    if (!disk.isFile(path)) return false;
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
