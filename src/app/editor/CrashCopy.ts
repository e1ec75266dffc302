// The editor's unsaved work, kept against a crash. Each editor has a file of its own.
import { readdirSync } from 'node:fs';
import * as v from 'valibot';
import { formatStored, parseStored } from '../../core/files/stored.js';
import { InputError, messageOf } from '../../core/text/InputError.js';
import { homePath } from '../../hosts/node/disk/home.js';
import { isOtherRunning } from '../../hosts/node/disk/processes.js';
import { readText } from '../../hosts/node/disk/readFile.js';
import { writeWhole } from '../../hosts/node/disk/writeFile.js';
import type { GameSpec } from '../../modes/Mode.js';
import type { Draft } from '../../modes/scenario/draft/Draft.js';
import { draftOf } from '../../modes/scenario/draft/draftText.js';
import { MAX_RECORDING_BYTES } from '../../recording/Recording.js';
import { fileAt, removeFile } from '../../recording/Shelf.js';
import { drawSeed } from '../../store/seeds.js';

const FOLDER = 'unsaved';
const UNSAVED = {
  format: 'escape-unsaved',
  version: 1,
  noun: 'unsaved work',
  schema: v.object({
    sources: v.record(v.string(), v.string()),
    basis: v.optional(v.string()),
    /** The id of the process that wrote it. */
    editor: v.optional(v.number()),
  }),
};

/** What was unsaved when an editor stopped. */
export interface UnsavedWork {
  readonly draft: Draft;
  /** The hash of the files that it was an edit of. */
  readonly basis: string | undefined;
  /** Whether the editor that it is from seems to be running still. */
  readonly isInUse: boolean;
}

/** One editor's copy. Its name begins with a `subject`, the hash that stands for the edited file. */
export class CrashCopy {
  private constructor(private readonly path: string) {}

  /** A copy that no other editor has. Nothing is written yet. */
  static create(subject: string): CrashCopy {
    return new CrashCopy(homePath(FOLDER, `${subject}-${process.pid}-${drawSeed()}.json`));
  }

  /** The copies that there are of a file, the latest first. */
  static allOf(subject: string): CrashCopy[] {
    try {
      return readdirSync(homePath(FOLDER))
        .filter((name) => name.startsWith(subject) && name.endsWith('.json'))
        .flatMap((name) => fileAt(homePath(FOLDER, name)) ?? [])
        .sort((a, b) => b.modified - a.modified)
        .map(({ path }) => new CrashCopy(path));
    } catch {
      return [];
    }
  }

  /** Throws an InputError that names the copy, if it cannot be read. */
  read(): UnsavedWork {
    try {
      const { sources, basis, editor } = this.content();
      return { draft: draftOf(sources).draft, basis, isInUse: isOtherRunning(editor) };
    } catch (error) {
      throw new InputError(`${this.path}: ${messageOf(error)}`);
    }
  }

  /** Keeps the texts of a draft, which is an edit of the files with the hash `basis`. May throw. */
  write(sources: GameSpec['sources'], basis: string): void {
    const content = { sources: { ...sources }, basis, editor: process.pid };
    writeWhole(this.path, formatStored(content, UNSAVED));
  }

  /** Deletes it, unless another editor needs it. If that fails, the work is merely offered again. */
  remove(): void {
    try {
      if (!isOtherRunning(this.content().editor)) removeFile(this.path);
    } catch {
      // A file that cannot be read is left as it is.
    }
  }

  /** What the file holds. Like a recording, it may be larger than the texts in it. */
  private content(): v.InferOutput<typeof UNSAVED.schema> {
    return parseStored(readText(this.path, { limit: MAX_RECORDING_BYTES }), UNSAVED);
  }
}
