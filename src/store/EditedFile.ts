// The file behind the editor: opening it, saving it safely, and keeping unsaved work against a crash.
import { existsSync, lstatSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import * as v from 'valibot';
import type { Draft } from '../editor/Draft.js';
import { draftOf, sourcesOf } from '../editor/draftText.js';
import { emptyMaze } from '../editor/mazeEdits.js';
import type { Diagnostic } from '../format/Diagnostic.js';
import { MAX_FILE_BYTES, tooLarge } from '../format/limits.js';
import type { GameSpec } from '../modes/Mode.js';
import { hashOf } from '../recording/hashes.js';
import { EMPTY_SCENARIO } from '../scenario/Scenario.js';
import { InputError } from '../text/InputError.js';
import { bundledPath } from './bundled.js';
import { homePath } from './home.js';
import { HomeFile } from './HomeFile.js';
import { readText } from './readFile.js';
import { removeFile } from './Shelf.js';
import { pathUnder, readSources } from './sources.js';
import { writeWhole } from './writeFile.js';

type Sources = GameSpec['sources'];

const UNSAVED = {
  format: 'escape-unsaved',
  version: 1,
  noun: 'unsaved work',
  schema: v.object({ sources: v.optional(v.record(v.string(), v.string())) }),
};

/** A maze or scenario on disk, or one that is not there yet. */
export class EditedFile {
  /** The draft as it was opened or last saved. */
  saved: Draft;
  /** Faulty cells that were left open in the reading. */
  readonly repairs: readonly Diagnostic[];
  /** Each file's text when it was last read or written. */
  private readonly known = new Map<string, string | undefined>();

  /** `sources` are what the file holds; with none, the draft is an empty room. */
  private constructor(
    public path: string | undefined,
    private sources: Sources | undefined,
  ) {
    ({ draft: this.saved, repairs: this.repairs } = sources
      ? draftOf(sources)
      : { draft: { maze: emptyMaze(), scenario: EMPTY_SCENARIO }, repairs: [] });
    this.remember();
  }

  /** Opens a path or, where nothing is there, starts from `fallback` or from nothing. Throws an InputError. */
  static async open(path: string | undefined, fallback?: Sources): Promise<EditedFile> {
    if (path === undefined || !existsSync(path)) return new EditedFile(path, fallback);
    const { text, sources, problem } = await readSources(path);
    if (problem) throw new InputError(`${problem.line}:${problem.column}: ${problem.message}`);
    return new EditedFile(path, text.trim() === '' ? undefined : sources);
  }

  /** Whether it must be given a name before it is saved: it has none, or is a bundled file. */
  get needsName(): boolean {
    return this.path === undefined || dirname(this.path) === resolve(bundledPath('.'));
  }

  /** Whether something else has written, made or removed its files since they were read. */
  get hasChangedOnDisk(): boolean {
    return [...this.known].some(([path, text]) => textAt(path) !== text);
  }

  /** The texts that a draft would be saved as. */
  sourcesOf(draft: Draft): Sources {
    return sourcesOf(draft, this.sources ?? {});
  }

  /** Whether something is at a path already. */
  static isTaken(path: string): boolean {
    return textAt(path) !== undefined;
  }

  /** Writes a draft, whatever is there. Under a new name it must hold its own maze. Throws an InputError. */
  save(draft: Draft, path: string): void {
    if (dirname(path) === resolve(bundledPath('.')))
      throw new InputError('the bundled files stay as they are; save a copy in another folder');
    const sources = this.sourcesOf(draft);
    const text = sources.scenario ?? sources.maze ?? '';
    if (Buffer.byteLength(text) > MAX_FILE_BYTES) throw new InputError(tooLarge(MAX_FILE_BYTES));
    const mazePath = this.mazePathOf(draft, path);
    if (mazePath && sources.maze !== undefined && sources.maze !== textAt(mazePath))
      writeWhole(mazePath, sources.maze);
    writeWhole(path, text);
    this.forgetUnsaved();
    [this.path, this.sources, this.saved] = [path, sources, draft];
    this.remember();
  }

  /** The work that was unsaved when an editor of this file last stopped, if there was any. May throw. */
  unsavedWork(): Draft | undefined {
    const { sources } = this.unsavedFile().read();
    return sources && draftOf(sources).draft;
  }

  /** Keeps a draft where `unsavedWork` finds it. May throw. */
  keepUnsaved(draft: Draft): void {
    if (draft === this.saved) this.forgetUnsaved();
    else this.unsavedFile().update(() => ({ sources: { ...this.sourcesOf(draft) } }));
  }

  /** Drops what `keepUnsaved` kept. If that fails, the work is merely offered again. */
  forgetUnsaved(): void {
    try {
      if (this.unsavedFile().read().sources) removeFile(homePath(this.unsavedName()));
    } catch {
      // A file that cannot be read is left as it is.
    }
  }

  /** Where this file's unsaved work goes. */
  private unsavedName(): string {
    return `unsaved/${hashOf(this.path ?? this.sources ?? '')}.json`;
  }

  /** The file of that name. */
  private unsavedFile(): HomeFile<v.InferOutput<typeof UNSAVED.schema>> {
    return new HomeFile(this.unsavedName(), UNSAVED, {});
  }

  /** The separate file of a scenario's maze, if it has one. */
  private mazePathOf({ scenario }: Draft, path: string): string | undefined {
    if (scenario.maze === undefined) return undefined;
    const plain = resolve(dirname(path), scenario.maze);
    return existsSync(plain) || dirname(plain) !== dirname(path)
      ? pathUnder(path, scenario.maze)
      : plain;
  }

  /** Notes what is on disk now. */
  private remember(): void {
    this.known.clear();
    const paths =
      this.path === undefined ? [] : [this.path, this.mazePathOf(this.saved, this.path)];
    for (const path of paths) if (path) this.known.set(path, textAt(path));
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
