// The file behind the editor: opening it, saving it safely, and keeping unsaved work against a crash.
import { contentOf } from '../../core/files/decode.js';
import type { Diagnostic } from '../../core/files/Diagnostic.js';
import { MAX_FILE_BYTES, tooLarge } from '../../core/files/limits.js';
import { MazeFileError } from '../../core/files/MazeFileError.js';
import { InputError } from '../../core/text/InputError.js';
import { plural } from '../../core/text/phrases.js';
import type { EditorKit } from '../EditorKit.js';
import type { Sources } from '../../engine/Rules.js';
import { readGameFile } from '../../catalog/sources.js';
import { hashOf } from '../../recording/hashes.js';
import { readText, type Files } from '../../store/Files.js';
import type { Problem } from '../Workbench.js';
import { Belongings } from './Belongings.js';
import { kitFor } from '../kits.js';
import { mazeFileIn, withAllInside } from '../scenario/draftText.js';
import { CrashCopy, type UnsavedWork } from './CrashCopy.js';

/** A game's file on disk, or one that is not there yet. */
export class EditedFile<Draft extends object = object> {
  /** The draft as it was opened or last saved. */
  saved: Draft;
  /** What the user should know of the reading. */
  notices: readonly string[];
  readonly unread: readonly Problem[];
  readonly belongings: Belongings<Draft>;
  /** The hash of the files that the draft is an edit of. */
  private basis: string;
  private ownCopy: CrashCopy | undefined;
  private adopted: CrashCopy | undefined;
  /** A teacher's file of questions, which the draft was only started from. */
  private readonly foreignPath: string | undefined;

  /**
   * `original` is what the file held when it was opened, if anything. Every save starts from it, so
   * that an undo after a save brings comments back too.
   */
  private constructor(
    private readonly files: Files,
    readonly kit: EditorKit<Draft>,
    public path: string | undefined,
    private original: Sources | undefined,
  ) {
    ({ draft: this.saved, notices: this.notices, unread: this.unread = [] } = kit.open(original));
    this.belongings = new Belongings(files);
    this.basis = this.hashOnDisk();
    const isQuestionsOnly = original?.scenario === undefined && original?.questions !== undefined;
    this.foreignPath = isQuestionsOnly ? path : undefined;
  }

  /** Opens a path or, where nothing is there, starts from `fallback` or from nothing in `mode`'s editor. Throws an InputError. */
  static async open(
    files: Files,
    path: string | undefined,
    fallback?: Sources,
    mode?: string,
  ): Promise<EditedFile> {
    let original = fallback;
    let skipped: readonly Diagnostic[] = [];
    if (path !== undefined) files.tidy(files.paths.dirname(path));
    if (path !== undefined && files.modified(path) !== undefined) {
      const { sources, problem, diagnostics } = await readGameFile(files, path);
      const isBlank = contentOf(files.read(path), files.encoding?.()).text.trim() === '';
      if (problem && !isBlank) throw new MazeFileError([problem]);
      original = isBlank ? undefined : sources;
      skipped = isBlank ? [] : diagnostics;
    }
    const kit = kitFor(original, mode);
    if (!kit) throw new InputError('the editor cannot open this kind of game');
    const file = new EditedFile(files, kit, path, original);
    if (skipped.length > 0)
      file.notices = [
        ...file.notices,
        `${plural(skipped.length, 'warning')}; the first is on line ${skipped[0].line}: ${skipped[0].message}.`,
      ];
    return file;
  }

  /** Whether it was opened with nothing in it. */
  get isNew(): boolean {
    return this.original === undefined;
  }

  /** Whether it must be given a name before it is saved: it has none, or that of a file which is never written. */
  get needsName(): boolean {
    return this.path === undefined || this.path === this.foreignPath || this.isBundled(this.path);
  }

  /** Whether it, or its maze's file, is marked not to be written. */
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
    return this.kit.sourcesOf(draft, this.original ?? {});
  }

  /** How the name of a draft's file usually ends. */
  endingOf(draft: Draft): string {
    return this.kit.fileOf(this.sourcesOf(draft)).ending;
  }

  /**
   * Writes a draft, whatever is there. Under a new name it takes all that it needs along, so that
   * the copy is whole and the old files are never touched again. Throws an InputError.
   */
  save(draft: Draft, path: string): void {
    const { kit } = this;
    if (this.isBundled(path))
      throw new InputError('the bundled files stay as they are; save a copy in another folder');
    if (path === this.foreignPath)
      throw new InputError('the file that this began as stays as it is; choose another name');
    const isCopy = path !== this.path;
    const original = isCopy ? withAllInside(this.original ?? {}) : (this.original ?? {});
    const sources = kit.sourcesOf(draft, original);
    const bytes = new TextEncoder().encode(kit.fileOf(sources).text);
    if (bytes.length > MAX_FILE_BYTES) throw new InputError(tooLarge(MAX_FILE_BYTES));
    const contents = new Map<string, string | Uint8Array>([[path, bytes]]);
    const [beside, text] = isCopy ? [] : [this.mazePath(), mazeFileIn(sources) && sources.maze];
    if (beside && text !== undefined && text !== this.textAt(beside)) contents.set(beside, text);
    this.belongings.save(draft, { from: this.path, to: path }, contents);
    this.forgetUnsaved();
    [this.path, this.original, this.saved] = [path, original, draft];
    this.basis = this.hashOnDisk();
  }

  /** What editors of this file left unsaved, the latest first. */
  crashCopies(): CrashCopy[] {
    return CrashCopy.allOf(this.files, this.subject);
  }

  /** Takes another editor's work on, and returns its draft. Its copy goes once this editor has one, or has saved. */
  adopt(copy: CrashCopy, { draft, attached, basis = this.basis }: UnsavedWork): Draft {
    const { files } = this;
    const found = [...attached].filter(([, path]) => files.isFile(path));
    const whole = this.belongings.attach(
      draft as Draft,
      found.map(([name, path]) => [name, files.read(path)]),
    );
    [this.adopted, this.basis] = [copy, basis];
    return whole;
  }

  /** Keeps a draft where `crashCopies` finds it. May throw. */
  keepUnsaved(draft: Draft): void {
    if (draft === this.saved) return this.ownCopy?.remove();
    this.ownCopy ??= CrashCopy.create(this.files, this.subject);
    this.ownCopy.write(this.sourcesOf(draft), this.belongings.unsavedIn(draft), this.basis);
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

  /** The path of a scenario's maze, if it keeps that in a file of its own. */
  private mazePath(): string | undefined {
    const name = mazeFileIn(this.original ?? {});
    return name && this.path && this.files.under(this.path, name);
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
