// The file behind the editor: opening it, saving it safely, and keeping unsaved work against a crash.
import { existsSync, lstatSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import * as v from 'valibot';
import type { Draft } from '../editor/Draft.js';
import { draftOf, mazeFileIn, sourcesOf, withMazeInside } from '../editor/draftText.js';
import { emptyMaze } from '../editor/mazeEdits.js';
import type { Diagnostic } from '../format/Diagnostic.js';
import { MAX_FILE_BYTES, tooLarge } from '../format/limits.js';
import { MazeFileError } from '../format/parseMaze.js';
import type { GameSpec } from '../modes/Mode.js';
import { hashOf } from '../recording/hashes.js';
import { EMPTY_SCENARIO } from '../scenario/Scenario.js';
import { piecesOf } from '../scenario/speech.js';
import { InputError } from '../text/InputError.js';
import { bundledPath } from './bundled.js';
import { Clips } from './clips.js';
import { homePath } from './home.js';
import { HomeFile } from './HomeFile.js';
import { isOtherRunning } from './processes.js';
import { readText } from './readFile.js';
import { removeFile } from './Shelf.js';
import { pathUnder, readSources } from './sources.js';
import { writeWhole } from './writeFile.js';

type Sources = GameSpec['sources'];

const UNSAVED = {
  format: 'escape-unsaved',
  version: 1,
  noun: 'unsaved work',
  schema: v.object({
    sources: v.optional(v.record(v.string(), v.string())),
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

/** A maze or scenario on disk, or one that is not there yet. */
export class EditedFile {
  /** The draft as it was opened or last saved. */
  saved: Draft;
  /** Faulty cells that were left open in the reading. */
  readonly repairs: readonly Diagnostic[];
  /** The hash of the files that the draft is an edit of. */
  basis: string;

  /**
   * `original` is what the file held when it was opened; with none, the draft is an empty room.
   * Every save starts from it, so that an undo after a save brings comments back too.
   */
  private constructor(
    public path: string | undefined,
    private original: Sources | undefined,
  ) {
    ({ draft: this.saved, repairs: this.repairs } = original
      ? draftOf(original)
      : { draft: { maze: emptyMaze(), scenario: EMPTY_SCENARIO }, repairs: [] });
    this.basis = this.hashOnDisk();
  }

  /** Opens a path or, where nothing is there, starts from `fallback` or from nothing. Throws an InputError. */
  static async open(path: string | undefined, fallback?: Sources): Promise<EditedFile> {
    if (path === undefined || !existsSync(path)) return new EditedFile(path, fallback);
    const { text, sources, problem } = await readSources(path);
    if (problem) throw new MazeFileError([problem]);
    return new EditedFile(path, text.trim() === '' ? undefined : sources);
  }

  /** Whether it must be given a name before it is saved: it has none, or is a bundled file. */
  get needsName(): boolean {
    return this.path === undefined || dirname(this.path) === resolve(bundledPath('.'));
  }

  /** Whether something else has written, made or removed its files since they were read. */
  get hasChangedOnDisk(): boolean {
    return this.hashOnDisk() !== this.basis;
  }

  /** The texts that a draft would be saved as. */
  sourcesOf(draft: Draft): Sources {
    return sourcesOf(draft, this.original ?? {});
  }

  /** Whether something is at a path already. */
  static isTaken(path: string): boolean {
    return textAt(path) !== undefined;
  }

  /**
   * Writes a draft, whatever is there. Under a new name it takes its maze inside it and copies its
   * clips, so that the copy is whole and the old files are never touched again. Throws an InputError.
   */
  save(draft: Draft, path: string): void {
    if (dirname(path) === resolve(bundledPath('.')))
      throw new InputError('the bundled files stay as they are; save a copy in another folder');
    const isCopy = path !== this.path;
    const original = isCopy ? withMazeInside(this.original ?? {}) : (this.original ?? {});
    const { scenario, maze } = sourcesOf(draft, original);
    const text = scenario ?? maze ?? '';
    if (Buffer.byteLength(text) > MAX_FILE_BYTES) throw new InputError(tooLarge(MAX_FILE_BYTES));
    const mazePath = isCopy ? undefined : this.mazePath();
    if (mazePath && maze !== undefined && maze !== textAt(mazePath)) writeWhole(mazePath, maze);
    if (isCopy && this.path && draft.scenario.clips)
      new Clips(this.path, draft.scenario.clips).copyTo(path, piecesOf(draft.scenario));
    writeWhole(path, text);
    this.forgetUnsaved();
    [this.path, this.original, this.saved] = [path, original, draft];
    this.basis = this.hashOnDisk();
  }

  /** The work that was unsaved when an editor of this file last stopped, if there was any. May throw. */
  unsavedWork(): UnsavedWork | undefined {
    const { sources, basis, editor } = this.unsavedFile().read();
    return sources && { draft: draftOf(sources).draft, basis, isInUse: isOtherRunning(editor) };
  }

  /** Keeps a draft where `unsavedWork` finds it. May throw. */
  keepUnsaved(draft: Draft): void {
    if (draft === this.saved) this.forgetUnsaved();
    else
      this.unsavedFile().update(() => ({
        sources: { ...this.sourcesOf(draft) },
        basis: this.basis,
        editor: process.pid,
      }));
  }

  /** Drops what `keepUnsaved` kept, unless another editor needs it. If that fails, the work is merely offered again. */
  forgetUnsaved(): void {
    try {
      const { sources, editor } = this.unsavedFile().read();
      if (sources && !isOtherRunning(editor)) removeFile(homePath(this.unsavedName()));
    } catch {
      // A file that cannot be read is left as it is.
    }
  }

  /** Where this file's unsaved work goes. */
  private unsavedName(): string {
    return `unsaved/${hashOf(this.path ?? this.original ?? '')}.json`;
  }

  /** The file of that name. */
  private unsavedFile(): HomeFile<v.InferOutput<typeof UNSAVED.schema>> {
    return new HomeFile(this.unsavedName(), UNSAVED, {});
  }

  /** The separate file of a scenario's maze, if it has one. */
  private mazePath(): string | undefined {
    const name = mazeFileIn(this.original ?? {});
    if (name === undefined || this.path === undefined) return undefined;
    const plain = resolve(dirname(this.path), name);
    return existsSync(plain) || dirname(plain) !== dirname(this.path)
      ? pathUnder(this.path, name)
      : plain;
  }

  /** The hash of what is on disk now. */
  private hashOnDisk(): string {
    return hashOf([this.path, this.mazePath()].map((path) => path && textAt(path)));
  }
}

/** A file's text; nothing if it is not there, and a mark that equals no text if it cannot be read. */
function textAt(path: string): string | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false }) && readText(path);
  } catch {
    return '\0';
  }
}
