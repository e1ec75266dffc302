// The file behind the editor: opening it, saving it safely, and keeping unsaved work against a crash.
import type { Diagnostic } from '../../core/files/Diagnostic.js';
import { InputError } from '../../core/text/InputError.js';
import { MAX_FILE_BYTES, tooLarge } from '../../maze/format/limits.js';
import { MazeFileError } from '../../maze/format/parseMaze.js';
import type { GameSpec } from '../../modes/Mode.js';
import type { Draft } from '../../modes/scenario/draft/Draft.js';
import {
  draftOf,
  mazeFileIn,
  sourcesOf,
  withMazeInside,
} from '../../modes/scenario/draft/draftText.js';
import { emptyMaze } from '../../modes/scenario/draft/mazeEdits.js';
import { EMPTY_SCENARIO } from '../../modes/scenario/Scenario.js';
import { piecesOf } from '../../modes/scenario/speech.js';
import { readSources } from '../../modes/sources.js';
import { hashOf } from '../../recording/hashes.js';
import { Clips } from '../../store/Clips.js';
import { readText, type Files } from '../../store/Files.js';
import { CrashCopy } from './CrashCopy.js';

type Sources = GameSpec['sources'];

/** A maze or scenario on disk, or one that is not there yet. */
export class EditedFile {
  /** The draft as it was opened or last saved. */
  saved: Draft;
  /** Faulty cells that were left open in the reading. */
  readonly repairs: readonly Diagnostic[];
  /** Parts of a scenario's file that are kept, but are not in the draft. */
  readonly unread: readonly Diagnostic[];
  /** The hash of the files that the draft is an edit of. */
  private basis: string;
  private ownCopy: CrashCopy | undefined;
  private adopted: CrashCopy | undefined;

  /**
   * `original` is what the file held when it was opened; with none, the draft is an empty room.
   * Every save starts from it, so that an undo after a save brings comments back too.
   */
  private constructor(
    private readonly files: Files,
    public path: string | undefined,
    private original: Sources | undefined,
  ) {
    ({
      draft: this.saved,
      repairs: this.repairs,
      unread: this.unread,
    } = original
      ? draftOf(original)
      : { draft: { maze: emptyMaze(), scenario: EMPTY_SCENARIO }, repairs: [], unread: [] });
    this.basis = this.hashOnDisk();
  }

  /** Opens a path or, where nothing is there, starts from `fallback` or from nothing. Throws an InputError. */
  static async open(
    files: Files,
    path: string | undefined,
    fallback?: Sources,
  ): Promise<EditedFile> {
    if (path !== undefined) files.tidy(files.paths.dirname(path));
    if (path === undefined || files.modified(path) === undefined)
      return new EditedFile(files, path, fallback);
    const { text, sources, problem } = await readSources(files, path);
    if (problem) throw new MazeFileError([problem]);
    return new EditedFile(files, path, text.trim() === '' ? undefined : sources);
  }

  /** Whether it must be given a name before it is saved: it has none, or is a bundled file. */
  get needsName(): boolean {
    return this.path === undefined || this.isBundled(this.path);
  }

  /** Whether it, or the file of its maze, is marked not to be written. */
  get isReadOnly(): boolean {
    return [this.path, this.mazePath()].some(
      (path) => path !== undefined && this.files.isReadOnly(path),
    );
  }

  /** Whether something else has written, made or removed its files since they were read. */
  get hasChangedOnDisk(): boolean {
    return this.hashOnDisk() !== this.basis;
  }

  /** Whether work that was an edit of the files with this hash is an edit of them as they were opened. */
  isBasis(basis = this.basis): boolean {
    return basis === this.basis;
  }

  /** The texts that a draft would be saved as. */
  sourcesOf(draft: Draft): Sources {
    return sourcesOf(draft, this.original ?? {});
  }

  /**
   * Writes a draft, whatever is there. Under a new name it takes its maze inside it and copies its
   * clips, so that the copy is whole and the old files are never touched again. Throws an InputError.
   */
  save(draft: Draft, path: string): void {
    if (this.isBundled(path))
      throw new InputError('the bundled files stay as they are; save a copy in another folder');
    const isCopy = path !== this.path;
    const original = isCopy ? withMazeInside(this.original ?? {}) : (this.original ?? {});
    const { scenario, maze } = sourcesOf(draft, original);
    const text = scenario ?? maze ?? '';
    if (new TextEncoder().encode(text).length > MAX_FILE_BYTES)
      throw new InputError(tooLarge(MAX_FILE_BYTES));
    const mazePath = isCopy ? undefined : this.mazePath();
    const contents = new Map([[path, text]]);
    if (mazePath && maze !== undefined && maze !== this.textAt(mazePath))
      contents.set(mazePath, maze);
    if (isCopy && this.path && draft.scenario.clips)
      new Clips(this.files, this.path, draft.scenario.clips).copyTo(path, piecesOf(draft.scenario));
    this.files.write(contents);
    this.forgetUnsaved();
    [this.path, this.original, this.saved] = [path, original, draft];
    this.basis = this.hashOnDisk();
  }

  /** What editors of this file left unsaved, the latest first. */
  crashCopies(): CrashCopy[] {
    return CrashCopy.allOf(this.files, this.subject);
  }

  /** Takes another editor's work on. Its copy goes once this editor has one, or has saved. */
  adopt(copy: CrashCopy, basis = this.basis): void {
    this.adopted = copy;
    this.basis = basis;
  }

  /** Keeps a draft where `crashCopies` finds it. May throw. */
  keepUnsaved(draft: Draft): void {
    if (draft === this.saved) return this.ownCopy?.remove();
    this.ownCopy ??= CrashCopy.create(this.files, this.subject);
    this.ownCopy.write(this.sourcesOf(draft), this.basis);
    this.adopted?.remove();
  }

  /** Drops what `keepUnsaved` kept, and what was adopted. */
  forgetUnsaved(): void {
    for (const copy of [this.ownCopy, this.adopted]) copy?.remove();
    this.ownCopy = this.adopted = undefined;
  }

  /** What stands for this file in the names of its crash copies. */
  private get subject(): string {
    return hashOf(this.path ?? this.original ?? '');
  }

  /** The separate file of a scenario's maze, if it has one. */
  private mazePath(): string | undefined {
    const name = mazeFileIn(this.original ?? {});
    if (name === undefined || this.path === undefined) return undefined;
    return this.files.under(this.path, name);
  }

  /** The hash of what is on disk now. */
  private hashOnDisk(): string {
    return hashOf([this.path, this.mazePath()].map((path) => path && this.textAt(path)));
  }

  /** Whether a path is in the folder of the files that come with the game. */
  private isBundled(path: string): boolean {
    const { files } = this;
    return path === files.bundled(files.paths.basename(path));
  }

  /** A file's text; nothing if it is not there, and a mark that equals no text if it cannot be read. */
  private textAt(path: string): string | undefined {
    try {
      return this.files.modified(path) === undefined ? undefined : readText(this.files, path);
    } catch {
      return '\0';
    }
  }
}
