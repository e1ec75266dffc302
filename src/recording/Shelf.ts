// A folder of recordings: the saves, or the records.
import { lstatSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { InputError, messageOf } from '../core/text/InputError.js';
import { causeOf, codeOf } from '../hosts/node/disk/fileErrors.js';
import { homePath } from '../hosts/node/disk/home.js';
import { isOtherRunning } from '../hosts/node/disk/processes.js';
import type { Recording } from './Recording.js';
import { readRecording } from './recordingFiles.js';

/** A file on a shelf, and when it was last written. */
export interface ShelfFile {
  readonly path: string;
  readonly modified: number;
}

/** A file's recording, or why it cannot be read. */
export type Shelved = ShelfFile &
  ({ recording: Recording; problem?: never } | { recording?: never; problem: string });

/** Every game has a file of its own and there is no index, so two programs never collide. */
export class Shelf {
  static readonly saves = new Shelf('saves');
  static readonly records = new Shelf('records');

  private constructor(private readonly name: string) {}

  /** Whether it is known to hold a file. */
  get isStocked(): boolean {
    try {
      return this.files().length > 0;
    } catch {
      return false;
    }
  }

  /** A path that no other game has or will have. It ends in the id of this process. */
  newPath(): string {
    const moment = new Date().toISOString().replace(/\D/g, '').slice(0, 14);
    const chance = Math.floor(Math.random() * 2 ** 32)
      .toString(16)
      .padStart(8, '0');
    return homePath(this.name, `${moment}-${chance}-${process.pid}.json`);
  }

  /** The files, the latest first. Throws an InputError if the folder is there but unreadable. */
  files(): ShelfFile[] {
    const folder = homePath(this.name);
    try {
      return readdirSync(folder)
        .filter((name) => name.endsWith('.json'))
        .flatMap((name) => fileAt(join(folder, name)) ?? [])
        .sort((a, b) => b.modified - a.modified);
    } catch (error) {
      if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return [];
      throw new InputError(`cannot read ${folder}: ${causeOf(error)}`);
    }
  }

  /** The files with their contents. One that cannot be read is listed, and left as it is. */
  read(): Shelved[] {
    return this.files().map((file) => {
      try {
        return { ...file, recording: readRecording(file.path) };
      } catch (error) {
        return { ...file, problem: messageOf(error) };
      }
    });
  }
}

/** The file at a path as it is now, if there is one. */
export function fileAt(path: string): ShelfFile | undefined {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  return stats && { path, modified: stats.mtimeMs };
}

/** Whether another process, which may be the game that writes this file, has the id in its name. */
export function isInUse({ path }: ShelfFile): boolean {
  return isOtherRunning(Number(/-[\da-f]{8}-(\d+)\.json$/.exec(path)?.[1]));
}

/** Deletes a file if it is there. Throws an InputError if it cannot. */
export function removeFile(path: string): void {
  try {
    rmSync(path, { force: true });
  } catch (error) {
    if (codeOf(error) !== 'ENOTDIR')
      throw new InputError(`cannot remove ${path}: ${causeOf(error)}`);
  }
}
