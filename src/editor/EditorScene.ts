// The editor of one game: tabs of panes round its draft and its history.
import { keepingLast } from '../core/caches.js';
import { isError } from '../core/files/Diagnostic.js';
import type { Change } from '../core/listEdits.js';
import { capitalized, plural } from '../core/text/phrases.js';
import type { GameSpec } from '../engine/Rules.js';
import { Recorder } from '../recording/Recorder.js';
import type { Files } from '../store/Files.js';
import { drawSeed } from '../store/seeds.js';
import type { Canvas } from '../ui/draw/Canvas.js';
import { PictureCache } from '../ui/PictureCache.js';
import type { Pane, Problem, Workbench } from './Workbench.js';
import type { Mouse } from '../ui/Host.js';
import type { Scene } from '../ui/Scene.js';
import { askChoice } from '../ui/widgets/ask.js';
import {
  dispatch,
  drawHintBar,
  drawHints,
  helpLines,
  type Command,
} from '../ui/widgets/commands.js';
import { Dialog } from '../ui/widgets/Dialog.js';
import { Reader } from '../ui/widgets/Reader.js';
import type { GameApp } from '../app/GameApp.js';
import type { EditorWindow } from './EditorWindow.js';
import type { EditedFile } from './saving/EditedFile.js';
import { History } from './History.js';
import { Saver } from './saving/Saver.js';
import { shareDraft } from './shareDraft.js';
import { Tabs } from './Tabs.js';

/** Owns what all panes share: undo, saving, the live check and the play-test. */
export class EditorScene implements Scene, Workbench<object> {
  cursor: Workbench<object>['cursor'] = { level: 0, at: [2, 2] };
  private readonly history: History<object>;
  readonly saver: Saver;
  private readonly tabs: Tabs;
  /** The panes that were open when each version was made. */
  private readonly madeIn = new WeakMap<object, readonly Pane[]>();
  private readonly closing = new AbortController();
  readonly signal = this.closing.signal;
  private message = '';
  private readonly problemsOf = keepingLast((draft: object) => this.file.kit.problemsOf(draft));
  private readonly picturesBeside = keepingLast(
    (path?: string) => new PictureCache(this.app, path, this.signal),
  );

  constructor(
    readonly app: GameApp,
    readonly file: EditedFile,
    private readonly editorWindow: EditorWindow<EditorScene>,
  ) {
    this.history = new History(file.saved);
    this.saver = new Saver(this, file);
    const { kit } = file;
    this.tabs = new Tabs(kit.tabs, (name) => kit.paneOf(name, this), kit.firstTabOf(file.saved));
  }

  /** The present version. */
  get draft(): object {
    return this.history.draft;
  }

  /** With the draft's unsaved ones in their places. */
  get files(): Files {
    return this.file.belongings.filesFor(this.draft);
  }

  /** Read afresh once the file has another place. */
  get pictures(): PictureCache {
    return this.picturesBeside(this.file.path);
  }

  /** Whether the draft differs from the file. */
  get isDirty(): boolean {
    return this.saver.isDirty;
  }

  /** The other open games of this kind. */
  get others(): EditorScene[] {
    return this.editorWindow.games.filter(
      (each) => each !== this && each.file.kit.constructor === this.file.kit.constructor,
    );
  }

  /** What `check` would say of it. */
  get problems(): readonly Problem[] {
    return [...this.problemsOf(this.draft), ...this.file.unread];
  }

  /** Makes an edit that can be undone. */
  edit(label: string, edit: Change<object>, stroke?: object): void {
    const before = this.draft;
    this.history.apply(label, edit, stroke);
    if (this.draft !== before) this.madeIn.set(this.draft, this.tabs.panes);
    this.saver.changed();
  }

  /** Gives the draft a file, as an edit that can be undone. */
  attach(label: string, name: string, bytes: Uint8Array, edit: Change<object>): void {
    // A name that leads out of the game's folder is refused now, and not by every save.
    this.app.host.files.under(this.file.path ?? '', name);
    this.edit(label, (draft) => this.file.belongings.attach(edit(draft), [[name, bytes]]));
  }

  /** Shows a tab, from its top. */
  turnTo(tab: string): void {
    this.tabs.turnTo(tab);
  }

  /** Opens a pane over the present one. */
  open(pane: Pane): void {
    this.tabs.open(pane);
  }

  /** Shows a message until the next key. */
  tell(message: string): void {
    this.message = message;
    this.app.requestFrame(0);
  }

  /** The tabs, the pane, a line of status, the pane's keys and the editor's. */
  draw(canvas: Canvas): void {
    const { pane } = this.tabs;
    const { width, height } = canvas;
    pane.draw(canvas, { x: 0, y: 2, width, height: Math.max(0, height - 5) });
    this.tabs.draw(canvas, 1);
    canvas.fill({ x: 0, y: height - 3, width, height: 2 }, { bg: 'panel' });
    const [first] = this.problems;
    const status = first
      ? `${plural(this.problems.length, 'problem')}: ${first.message}`
      : 'No problems.';
    canvas.text(
      1,
      height - 3,
      this.message || status,
      { fg: this.message ? 'bright' : !first ? 'calm' : isError(first) ? 'enemy' : 'warning' },
      width - 2,
    );
    drawHints(canvas, { x: 0, y: height - 2, width, height: 1 }, pane.commands());
    drawHintBar(canvas, this.commands());
  }

  /** The pane has the first say. */
  onKey(key: string): void {
    const { pane } = this.tabs;
    this.message = '';
    if (!pane.onKey?.(key)) dispatch([...pane.commands(), ...this.commands()], key);
  }

  /** Goes to the pane. */
  onMouse(mouse: Mouse): void {
    if (mouse.action === 'down') this.message = '';
    this.tabs.pane.onMouse?.(mouse);
  }

  /** Goes to the pane. */
  onPaste(text: string): void {
    this.tabs.pane.onPaste?.(text);
  }

  /** Keeps unsaved work, to be offered back. It does not touch the file itself. */
  async save(): Promise<void> {
    this.saver.keepUnsaved();
  }

  /** Calls off whatever the panes are working out, and drops the files that nothing needs any more. */
  onClose(): void {
    this.closing.abort();
    this.file.belongings.close();
  }

  /** What to call the file. */
  get name(): string {
    return this.app.host.files.paths.basename(this.file.path ?? 'new');
  }

  /** The keys of every tab. In a pane that takes text, only those that are not characters are left. */
  private commands(): Command[] {
    const { tabs } = this;
    const commands: Command[] = [
      ...tabs.commands(),
      ...this.editorWindow.commands(),
      {
        keys: ['Z', 'U', 'ctrl-u'],
        label: 'undo',
        help: 'Undo; also U and Ctrl-U',
        run: () => this.travel('undo', 'Undone'),
      },
      {
        keys: ['Y', 'ctrl-y'],
        label: 'redo',
        help: 'Redo; also Ctrl-Y',
        run: () => this.travel('redo', 'Redone'),
      },
      { keys: ['T'], label: 'test', help: 'Play it as it is now', run: () => this.playTest() },
      {
        keys: ['K'],
        label: 'check',
        help: 'List the problems, and go to one',
        run: () => this.listProblems(),
      },
      { keys: ['ctrl-s'], label: 'save', help: 'Save', run: () => this.saver.save() },
      { keys: ['H'], label: 'share', help: 'Share it as one web page', run: () => this.share() },
      { keys: ['ctrl-a'], help: 'Save under another name', run: () => this.saver.saveAs('') },
      { keys: ['?'], label: 'help', run: () => this.help() },
      {
        keys: ['escape'],
        label: tabs.isNested ? 'back' : 'leave',
        help: 'Go back, or close this game',
        run: () => (tabs.isNested ? tabs.back() : this.askToLeave()),
      },
      {
        keys: ['ctrl-e', 'Q'],
        help: 'Close this game; the editor closes with the last',
        run: () => this.askToLeave(),
      },
    ];
    if (!tabs.pane.takesText) return commands;
    return commands
      .map((command) => ({ ...command, keys: command.keys.filter((key) => key.length > 1) }))
      .filter(({ keys }) => keys.length > 0);
  }

  /**
   * Undoes or redoes, and says what. A nested pane knows its subject by index, so it closes unless
   * the edit was made in it: any other may have put something else at that index.
   */
  private travel(way: 'undo' | 'redo', done: string): void {
    const before = this.draft;
    const label = this.history[way]();
    if (label === undefined) return this.tell(`There is nothing to ${way}.`);
    this.tabs.keepOnly(this.madeIn.get(way === 'undo' ? before : this.draft) ?? []);
    this.saver.changed();
    this.tell(`${done}: ${label}.`);
  }

  /** The keys of this pane and of the editor. */
  private help(): void {
    this.app.push(
      new Reader(this.app, 'Help', [
        this.tabs.name.toUpperCase(),
        ...helpLines(this.tabs.pane.commands()),
        '',
        'EVERYWHERE',
        ...helpLines(this.commands()),
      ]),
    );
  }

  /** Lists the problems, with the selected one in full, and goes to the one that is chosen. */
  private listProblems(): void {
    if (this.problems.length === 0) return this.tell('There are no problems.');
    const items = this.problems.map((problem) => ({
      label: `${capitalized(problem.severity)}: ${problem.message}`,
      run: () => this.file.kit.goTo(problem, this),
    }));
    const dialog: Dialog = new Dialog(this.app, {
      title: 'Problems: choose one to go to it',
      width: 80,
      text: () => [items[dialog.list.index].label],
      items: () => items,
    });
    this.app.push(dialog);
  }

  /** The game of a draft. If that has errors there is none, and they are listed. */
  private specOf(draft: object): GameSpec | undefined {
    const { kit } = this.file;
    if (kit.problemsOf(draft).some(isError)) return void this.listProblems();
    const sources = this.file.sourcesOf(draft);
    return {
      mode: kit.fileOf(sources).mode,
      seed: drawSeed(),
      title: this.name,
      options: {},
      sources,
    };
  }

  /** Writes the draft as a web page. */
  private share(): void {
    const spec = this.specOf(this.draft);
    if (spec) shareDraft(this.app, this.files, spec, this.file.path);
  }

  /** Plays the draft over the editor. */
  private playTest(): void {
    const { draft, prepare } = this.file.kit.trialOf(this.draft, this.cursor.level);
    const spec = this.specOf(draft);
    if (!spec) return;
    this.app.visit({
      scene: 'play',
      kind: 'test',
      path: this.file.path,
      files: this.files,
      greeting: 'Esc returns to the editor.',
      load: async () => new Recorder(await prepare(spec)),
    });
  }

  /** Leaves at once if nothing is unsaved. */
  private askToLeave(): void {
    const leave = (): void => {
      this.saver.abandon();
      this.editorWindow.close(this);
    };
    if (!this.saver.isDirty) return leave();
    const choices = [
      { label: 'Save and leave', hotkey: 'S', run: () => this.saver.save(leave) },
      { label: 'Leave, and lose the changes', hotkey: 'L', run: leave },
      { label: 'Keep editing', run: () => undefined },
    ];
    askChoice(this.app, 'Unsaved changes', choices);
  }
}
