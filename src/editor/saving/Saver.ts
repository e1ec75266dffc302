// The editor's saving: its questions, and the copy that survives a crash.
import { messageOf } from '../../core/text/InputError.js';
import { listed, plural } from '../../core/text/phrases.js';
import type { Workbench } from '../Workbench.js';
import type { TimerId } from '../../ui/timers.js';
import { askChoice, askPath, confirmReplacing } from '../../ui/widgets/ask.js';
import type { EditedFile } from './EditedFile.js';

const DELAY_MS = 500;
const MOST_NAMED = 3;

/** Nothing on disk is replaced that the user has not seen, or agreed to lose. */
export class Saver {
  /** Whether the file has been written since the editor opened. */
  hasSaved = false;
  private timer: TimerId | undefined;

  constructor(
    private readonly bench: Workbench<object>,
    private readonly file: EditedFile,
  ) {}

  /** Whether the draft differs from the file. */
  get isDirty(): boolean {
    return this.bench.draft !== this.file.saved;
  }

  /** Call it after each edit, undo and redo. */
  changed(): void {
    this.timer ??= setTimeout(() => this.keepUnsaved(), DELAY_MS);
  }

  /** Writes the crash copy now, if it is behind. A failure is a warning. */
  keepUnsaved(): void {
    if (!this.timer) return;
    this.stopTimer();
    try {
      this.file.keepUnsaved(this.bench.draft);
    } catch (error) {
      this.bench.app.warn(`No copy is kept against a crash: ${messageOf(error)}`);
    }
  }

  /** Gives the unsaved work up, at the user's word. */
  abandon(): void {
    this.stopTimer();
    this.file.forgetUnsaved();
  }

  /** Saves, after whatever questions it takes, and then calls `onSaved`. */
  save(onSaved?: () => void): void {
    const { file } = this;
    const { app, draft } = this.bench;
    const { path } = file;
    const { basename } = app.host.files.paths;
    if (path === undefined || file.needsName)
      return this.saveAs('This is saved as a file of your own.', onSaved);
    if (file.isReadOnly)
      return this.saveAs('This file, or its maze, is read-only, so a copy is saved.', onSaved);
    const [ending, oldEnding] = [draft, file.saved].map((each) => file.endingOf(each));
    if (path.toLowerCase().endsWith('.txt') && oldEnding === '.txt' && ending !== oldEnding)
      return this.saveAs(
        `This is no longer a plain maze, and its name would usually end in ${ending}.`,
        onSaved,
      );
    if (!file.hasChangedOnDisk) return this.write(path, onSaved);
    const choices = [
      { label: 'Save under another name', run: () => this.saveAs('', onSaved) },
      { label: 'Replace what is on disk', run: () => this.write(path, onSaved) },
    ];
    askChoice(
      app,
      'Changed on disk',
      choices,
      `Something else has changed ${basename(path)}, or its maze, since it was opened.`,
    );
  }

  /** Asks for a name, and whether to replace a file that has it. */
  saveAs(reason: string, onSaved?: () => void): void {
    const { file } = this;
    const { app, draft } = this.bench;
    const { basename, dirname, join } = app.host.files.paths;
    const copyName = `my-${basename(file.path ?? 'maze')}`;
    const stem = (
      file.path === undefined || file.needsName
        ? copyName
        : file.isReadOnly
          ? join(dirname(file.path), copyName)
          : file.path
    ).replace(/\.(txt|ya?ml|csv|tsv|xlsx|gift|json)$/i, '');
    const suggestion = stem + file.endingOf(draft);
    askPath(app, 'Save as', `${reason} Which name?`.trim(), suggestion, (path) => {
      const write = (): void => this.write(path, onSaved);
      if (path === file.path && !file.needsName)
        confirmReplacing(app, path, write, file.hasChangedOnDisk);
      else confirmReplacing(app, path, write);
    });
  }

  /** Writes the game, after asking about any clip or image that it would replace, which another game may need. */
  private write(path: string, onSaved?: () => void): void {
    const { bench } = this;
    const { belongings, path: from } = this.file;
    const move = { from, to: path };
    const clashes = belongings.clashesOf(bench.draft, move);
    const replace = (): void => this.replace(path, onSaved);
    if (clashes.length === 0) return replace();
    const keepBoth = (): void => {
      bench.edit('give its files other names', (draft) => belongings.keepApart(draft, move));
      this.write(path, onSaved);
    };
    const [others, isOne] = [clashes.length - MOST_NAMED, clashes.length === 1];
    const names = [
      ...clashes.slice(0, MOST_NAMED),
      ...(others > 0 ? [plural(others, 'other')] : []),
    ];
    const choices = [
      { label: 'Keep both: this game gets its own', hotkey: 'K', run: keepBoth },
      { label: 'Replace, for every game in this folder', hotkey: 'R', run: replace },
    ];
    askChoice(
      bench.app,
      'Replace?',
      choices,
      `Saving would replace ${listed(names)}. Another game may use ${isOne ? 'it' : 'them'}, and there may be no other copy.`,
    );
  }

  /** Writes the game, whatever is there. */
  private replace(path: string, onSaved?: () => void): void {
    const { bench } = this;
    this.file.save(bench.draft, path);
    this.stopTimer();
    this.hasSaved = true;
    bench.app.preferences.change({ lastEdited: path });
    bench.tell(`Saved ${path}`);
    onSaved?.();
  }

  /** Calls off the next crash copy. */
  private stopTimer(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }
}
