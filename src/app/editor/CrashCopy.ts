// The editor's unsaved work, kept against a crash. Each editor has a file of its own.
import * as v from 'valibot';
import { formatStored, parseStored } from '../../core/files/stored.js';
import { InputError, messageOf } from '../../core/text/InputError.js';
import type { EditorKit } from '../../modes/EditorKit.js';
import type { Sources } from '../../modes/Rules.js';
import { MAX_RECORDING_BYTES } from '../../recording/Recording.js';
import { latestIn, readText, type Files } from '../../store/Files.js';
import { drawSeed } from '../../store/seeds.js';

const FOLDER = 'unsaved';
const UNSAVED = {
  format: 'escape-unsaved',
  version: 1,
  noun: 'unsaved work',
  schema: v.object({
    sources: v.record(v.string(), v.optional(v.string())),
    basis: v.optional(v.string()),
    /** The number of the run that wrote it. */
    editor: v.optional(v.number()),
  }),
};

/** What was unsaved when an editor stopped. */
export interface UnsavedWork {
  readonly draft: object;
  /** The hash of the files that it was an edit of. */
  readonly basis: string | undefined;
  /** Whether the editor that it is from seems to be running still. */
  readonly isInUse: boolean;
}

/** One editor's copy. Its name begins with a `subject`, the hash that stands for the edited file. */
export class CrashCopy {
  private constructor(
    private readonly files: Files,
    private readonly path: string,
  ) {}

  /** A copy that no other editor has. Nothing is written yet. */
  static create(files: Files, subject: string): CrashCopy {
    return new CrashCopy(files, files.home(FOLDER, `${subject}-${files.runId}-${drawSeed()}.json`));
  }

  /** The copies that there are of a file, the latest first. */
  static allOf(files: Files, subject: string): CrashCopy[] {
    try {
      return latestIn(files, FOLDER)
        .filter(({ path }) => files.paths.basename(path).startsWith(subject))
        .map(({ path }) => new CrashCopy(files, path));
    } catch {
      return [];
    }
  }

  /** Throws an InputError that names the copy, if it cannot be read. */
  read(kit: EditorKit<object>): UnsavedWork {
    try {
      const { sources, basis, editor } = this.content();
      return { draft: kit.open(sources).draft, basis, isInUse: this.files.isOtherRunning(editor) };
    } catch (error) {
      throw new InputError(`${this.path}: ${messageOf(error)}`);
    }
  }

  /** Keeps the texts of a draft, which is an edit of the files with the hash `basis`. May throw. */
  write(sources: Sources, basis: string): void {
    const content = { sources, basis, editor: this.files.runId };
    this.files.write(new Map([[this.path, formatStored(content, UNSAVED)]]));
  }

  /** Deletes it, unless another editor needs it. If that fails, the work is merely offered again. */
  remove(): void {
    try {
      if (!this.files.isOtherRunning(this.content().editor)) this.files.remove(this.path);
    } catch {
      // A file that cannot be read is left as it is.
    }
  }

  /** What the file holds. Like a recording, it may be larger than the texts in it. */
  private content(): v.InferOutput<typeof UNSAVED.schema> {
    return parseStored(readText(this.files, this.path, { limit: MAX_RECORDING_BYTES }), UNSAVED);
  }
}
