// Writing a file so that it is, at every moment, either the old one or the new one, whole.
import { existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError } from '../../../core/text/InputError.js';
import { causeOf, codeOf } from './fileErrors.js';
import { Replacement } from './Replacement.js';

const LONGEST_PAUSE_MS = 20;

/** Writes files, making folders if need be; none is replaced until all are on the disk. Throws an InputError. */
export function writeTogether(files: ReadonlyMap<string, string | Uint8Array>): void {
  const replacements = new Map<string, Replacement>();
  try {
    for (const [path, content] of files) {
      const replacement = begin(path);
      replacements.set(path, replacement);
      writing(path, () => replacement.fill(Buffer.from(content)));
    }
    replacements.forEach((replacement, path) => writing(path, () => replacement.commit()));
  } finally {
    replacements.forEach((replacement) => replacement.close());
  }
}

/** Writes one file, without making the caller wait for the disk. */
export async function writeWholeLater(path: string, content: Uint8Array): Promise<void> {
  const replacement = begin(path);
  try {
    await replacement.commitLater(content);
  } catch (error) {
    throw failure(path, error);
  } finally {
    replacement.close();
  }
}

/** Writes one file. Processes take turns, so that `content` may read the file and build on it. */
export function writeInTurn(path: string, content: () => string): void {
  for (;;) {
    // Each shows its own temporary file before it looks for another's, so two never both go ahead.
    const replacement = begin(path);
    try {
      if (!replacement.hasRival) {
        const bytes = Buffer.from(content());
        return writing(path, () => {
          replacement.fill(bytes);
          replacement.commit();
        });
      }
    } finally {
      replacement.close();
    }
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, Math.random() * LONGEST_PAUSE_MS);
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

/** Starts to replace a file, in a folder that is made if need be. */
function begin(path: string): Replacement {
  return writing(path, () => {
    makeFolder(dirname(path));
    return new Replacement(path);
  });
}

/** Takes one step of a write, and puts its failure into words. */
function writing<T>(path: string, step: () => T): T {
  try {
    return step();
  } catch (error) {
    throw failure(path, error);
  }
}

/** The error for a write that failed. */
function failure(path: string, cause: unknown): InputError {
  const kept = existsSync(path) ? ', so it stays as it was' : '';
  return new InputError(`cannot write ${path}: ${causeOf(cause)}${kept}`, { cause });
}
