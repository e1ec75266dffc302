// Writing a file so that it is, at every moment, either the old one or the new one, whole.
import { existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { InputError } from '../text/InputError.js';
import { causeOf, codeOf } from './fileErrors.js';

/** Writes a file, making its folder if need be. Throws an InputError naming the file and cause. */
export function writeWhole(path: string, content: string | Buffer): void {
  try {
    makeFolder(dirname(path));
    writeFileAtomic.sync(path, content);
  } catch (error) {
    throw failure(path, error);
  }
}

/** As `writeWhole`, without making the caller wait for the disk. */
export async function writeWholeLater(path: string, content: Buffer): Promise<void> {
  try {
    makeFolder(dirname(path));
    await writeFileAtomic(path, content);
  } catch (error) {
    throw failure(path, error);
  }
}

/** Makes a folder and those above it. Node's own recursion never returns where the system refuses with ENOENT. */
export function makeFolder(folder: string): void {
  if (existsSync(folder)) return;
  if (dirname(folder) !== folder) makeFolder(dirname(folder));
  try {
    mkdirSync(folder);
  } catch (error) {
    // Another game may have made it just now.
    if (codeOf(error) !== 'EEXIST') throw error;
  }
}

/** The error for a write that failed. */
function failure(path: string, cause: unknown): InputError {
  return new InputError(`cannot write ${path}: ${causeOf(cause)}`, { cause });
}
