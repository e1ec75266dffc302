// The next version of a file, built beside it and put in its place in one step.
import {
  accessSync,
  close,
  closeSync,
  constants,
  fchmodSync,
  fchownSync,
  fsync,
  fsyncSync,
  openSync,
  readdirSync,
  realpathSync,
  rename,
  renameSync,
  rmSync,
  statSync,
  write,
  writeSync,
  type Stats,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { InputError, orNothing } from '../../../core/text/InputError.js';
import { drawSeed } from '../../../store/seeds.js';
import { codeOf } from './fileErrors.js';
import { isOtherRunning } from './processes.js';

/** The name of a temporary file. It holds the id of its process, so that a leftover can be told. */
const TEMPORARY_NAME = /^\.escape-(\d+)-\w+\.tmp$/;
/** A write that began longer ago than this is no longer waited for. */
const PATIENCE_MS = 5000;

/** Until `commit`, the old file is untouched. Whoever makes one must call `close`. */
export class Replacement {
  private static readonly unfinished = new Set<string>();
  private static readonly tidiedFolders = new Set<string>();
  private readonly target: string;
  private readonly temporary: string;
  private descriptor: number | undefined;

  /** A link is followed. Throws if the file is read-only, or its folder takes no new file. */
  constructor(path: string) {
    const old = statSync(path, { throwIfNoEntry: false });
    if (isReadOnly(path)) throw new InputError('the file is read-only');
    this.target = old ? realpathSync(path) : path;
    const folder = dirname(this.target);
    if (!Replacement.tidiedFolders.has(folder)) Replacement.removeLeftovers(folder);
    this.temporary = join(folder, `.escape-${process.pid}-${drawSeed()}.tmp`);
    this.descriptor = openSync(this.temporary, 'wx', old?.mode);
    Replacement.unfinished.add(this.temporary);
    if (old) copyPermissions(old, this.descriptor);
  }

  /** Deletes the temporary files of processes that were killed in mid-write, as far as it can. */
  static removeLeftovers(folder: string): void {
    Replacement.tidiedFolders.add(folder);
    for (const { path, owner } of temporariesIn(folder)) {
      if (!Replacement.unfinished.has(path) && !isOtherRunning(owner)) removeQuietly(path);
    }
  }

  /** Whether another process is replacing a file in the same folder just now. */
  get hasRival(): boolean {
    return temporariesIn(dirname(this.target)).some(
      ({ path, owner }) =>
        isOtherRunning(owner) &&
        Math.abs(Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0)) <
          PATIENCE_MS,
    );
  }

  /** Puts all the bytes on the disk, or throws. The system may take only some of them at a time. */
  fill(bytes: Uint8Array): void {
    const descriptor = this.descriptor as number;
    for (let done = 0; done < bytes.length;) done += progress(writeSync(descriptor, bytes, done));
    fsyncSync(descriptor);
  }

  /** As `fill` and then `commit`, without making the caller wait for the disk. */
  async commitLater(bytes: Uint8Array): Promise<void> {
    const descriptor = this.descriptor as number;
    for (let done = 0; done < bytes.length;)
      done += progress((await promisify(write)(descriptor, bytes, done)).bytesWritten);
    await promisify(fsync)(descriptor);
    this.descriptor = undefined;
    await promisify(close)(descriptor);
    await promisify(rename)(this.temporary, this.target);
  }

  /** Takes the old file's place. Some disks report a failed write only now. */
  commit(): void {
    const descriptor = this.descriptor as number;
    this.descriptor = undefined;
    closeSync(descriptor);
    renameSync(this.temporary, this.target);
  }

  /** Drops whatever was not committed. Never throws. */
  close(): void {
    const { descriptor } = this;
    // If it is still open the write has failed already, and its own error says why.
    if (descriptor !== undefined) orNothing(() => closeSync(descriptor));
    removeQuietly(this.temporary);
    Replacement.unfinished.delete(this.temporary);
  }
}

/** Whether a file is there, and is marked not to be written. The mark binds an administrator too. */
export function isReadOnly(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return (statSync(path).mode & 0o222) === 0;
  } catch (error) {
    return ['EACCES', 'EPERM'].includes(codeOf(error) ?? '');
  }
}

/** The count of bytes that one write took. Throws if that is none, as trying again would never end. */
function progress(written: number): number {
  if (written === 0) throw new InputError('the disk takes no more');
  return written;
}

/** Gives an open file another's mode and owner, where the disk and our rights allow it. */
function copyPermissions({ mode, uid, gid }: Stats, descriptor: number): void {
  // A memory stick has no owners, and only an administrator may give a file away.
  orNothing(() => fchmodSync(descriptor, mode));
  orNothing(() => fchownSync(descriptor, uid, gid));
}

/** A folder's temporary files, each with the id of its process; none if it cannot be listed. */
function temporariesIn(folder: string): { path: string; owner: number }[] {
  return (orNothing(() => readdirSync(folder)) ?? []).flatMap((name) => {
    const owner = TEMPORARY_NAME.exec(name)?.[1];
    return owner ? [{ path: join(folder, name), owner: Number(owner) }] : [];
  });
}

/** Deletes a temporary file, or else leaves it for the next tidying. */
function removeQuietly(path: string): void {
  orNothing(() => rmSync(path, { force: true }));
}
