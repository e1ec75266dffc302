// The editor's unsaved work, kept against a crash. Each editor has a file of its own.
import * as v from 'valibot';
import { formatStored, parseStored } from '../../core/files/stored.js';
import { InputError, messageOf, orNothing } from '../../core/text/InputError.js';
import type { EditorKit } from '../EditorKit.js';
import type { Sources } from '../../engine/Rules.js';
import { MAX_RECORDING_BYTES } from '../../recording/Recording.js';
import { latestIn, readText, type Files } from '../../store/Files.js';
import { drawSeed } from '../../store/seeds.js';
import type { Attachments } from '../Workbench.js';

const FOLDER = 'unsaved';
/** Where the files are that unsaved drafts have been given. */
export const WAITING_FOLDER = `${FOLDER}/files`;
const UNSAVED = {
  format: 'escape-unsaved',
  version: 2,
  noun: 'unsaved work',
  schema: v.object({
    sources: v.record(v.string(), v.optional(v.string())),
    basis: v.optional(v.string()),
    /** By its name beside the game, the name of each file in the waiting folder. */
    attached: v.optional(v.record(v.string(), v.pipe(v.string(), v.regex(/^\w[\w.-]*$/))), {}),
    /** The number of the run that wrote it. */
    editor: v.optional(v.number()),
  }),
};

/** What was unsaved when an editor stopped. */
export interface UnsavedWork {
  readonly draft: object;
  readonly attached: Attachments;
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
    return (orNothing(() => latestIn(files, FOLDER)) ?? [])
      .filter(({ path }) => files.paths.basename(path).startsWith(subject))
      .map(({ path }) => new CrashCopy(files, path));
  }

  /** The names of the waiting files that any copy needs. Throws an InputError if one cannot be read. */
  static waitingFilesIn(files: Files): string[] {
    return latestIn(files, FOLDER).flatMap(({ path }) =>
      Object.values(new CrashCopy(files, path).content().attached),
    );
  }

  /** Throws an InputError that names the copy, if it cannot be read. */
  read(kit: EditorKit<object>): UnsavedWork {
    try {
      const { files } = this;
      const { sources, basis, editor, attached } = this.content();
      return {
        draft: kit.open(sources).draft,
        attached: new Map(
          Object.entries(attached).map(([name, file]) => [name, files.home(WAITING_FOLDER, file)]),
        ),
        basis,
        isInUse: files.isOtherRunning(editor),
      };
    } catch (error) {
      throw new InputError(`${this.path}: ${messageOf(error)}`);
    }
  }

  /** Keeps the texts and the files of a draft, which is an edit of the files with the hash `basis`. May throw. */
  write(sources: Sources, waiting: Attachments, basis: string): void {
    const attached = Object.fromEntries(
      [...waiting].map(([name, path]) => [name, this.files.paths.basename(path)]),
    );
    const content = { sources, attached, basis, editor: this.files.runId };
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
