// The editor: tabs of panes round one draft and its history.
import { basename } from 'node:path';
import type { Draft, Edit } from '../../editor/Draft.js';
import { History } from '../../editor/History.js';
import { Inspector, type Problem } from '../../editor/Inspector.js';
import { isError } from '../../format/Diagnostic.js';
import { modeOf, prepareGame } from '../../modes/modes.js';
import { Recorder } from '../../recording/Recorder.js';
import { MAZE } from '../../scenario/Scenario.js';
import type { EditedFile } from '../../store/EditedFile.js';
import { drawSeed } from '../../store/seeds.js';
import { capitalized, plural } from '../../text/phrases.js';
import type { App } from '../App.js';
import type { Canvas } from '../draw/Canvas.js';
import { drawTitleBar } from '../draw/frame.js';
import type { Scene } from '../Scene.js';
import type { Mouse } from '../terminal/InputDecoder.js';
import { dispatch, drawHintBar, drawHints, helpLines, type Command } from '../widgets/commands.js';
import { Dialog } from '../widgets/Dialog.js';
import { Reader } from '../widgets/Reader.js';
import { AboutPane } from './AboutPane.js';
import { askChoice } from './ask.js';
import { ClipsPane } from './ClipsPane.js';
import { LettersPane } from './LettersPane.js';
import { MazePane } from './MazePane.js';
import { RulesPane } from './RulesPane.js';
import { Saver } from './Saver.js';
import { ScreensPane } from './ScreensPane.js';
import { WordsPane } from './WordsPane.js';
import type { Pane, Workbench } from './Workbench.js';

const TABS: Readonly<Record<string, (bench: Workbench) => Pane>> = {
  Maze: (bench) => new MazePane(bench),
  Screens: (bench) => new ScreensPane(bench),
  Rules: (bench) => new RulesPane(bench, MAZE),
  Words: (bench) => new WordsPane(bench),
  Letters: (bench) => new LettersPane(bench),
  Clips: (bench) => new ClipsPane(bench),
  About: (bench) => new AboutPane(bench),
};
const TAB_NAMES = Object.keys(TABS);

/** Owns what all panes share: undo, saving, the live check and the play-test. */
export class EditorScene implements Scene, Workbench {
  cursor: Workbench['cursor'] = { level: 0, at: [2, 2] };
  private readonly history: History;
  private readonly inspector = new Inspector();
  private readonly saver = new Saver(this);
  private tab = '';
  /** The tab's own pane, and those opened over it. */
  private panes: Pane[] = [];
  private message = '';

  /** `onLeave` is told whether the file was saved, once the scene is closed. */
  constructor(
    readonly app: App,
    readonly file: EditedFile,
    private readonly onLeave: (hasSaved: boolean) => void,
  ) {
    this.history = new History(file.saved);
    this.turnTo(file.saved.maze ? 'Maze' : 'Screens');
  }

  /** The present version. */
  get draft(): Draft {
    return this.history.draft;
  }

  /** What `check` would say of it. */
  get problems(): readonly Problem[] {
    return this.inspector.problemsOf(this.draft);
  }

  /** Makes an edit that can be undone. */
  edit(label: string, edit: Edit, stroke?: object): void {
    this.history.apply(label, edit, stroke);
    this.saver.changed();
  }

  /** Opens a pane over the present one. */
  open(pane: Pane): void {
    this.panes.push(pane);
  }

  /** Shows a message until the next key. */
  tell(message: string): void {
    this.message = message;
    this.app.requestFrame(0);
  }

  /** The tabs, the pane, a line of status, the pane's keys and the editor's. */
  draw(canvas: Canvas): void {
    const { pane } = this;
    const { width, height } = canvas;
    pane.draw(canvas, { x: 0, y: 1, width, height: Math.max(0, height - 4) });
    this.drawTabs(canvas);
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
    const { pane } = this;
    this.message = '';
    if (!pane.onKey?.(key)) dispatch([...pane.commands(), ...this.commands()], key);
  }

  /** Goes to the pane. */
  onMouse(mouse: Mouse): void {
    if (mouse.action === 'down') this.message = '';
    this.pane.onMouse?.(mouse);
  }

  /** Goes to the pane. */
  onPaste(text: string): void {
    this.pane.onPaste?.(text);
  }

  /** Keeps unsaved work, to be offered back. It does not touch the file itself. */
  async save(): Promise<void> {
    this.saver.keepUnsaved();
  }

  /** The topmost pane that still has something to show. */
  private get pane(): Pane {
    while (this.panes[this.panes.length - 1].isValid?.() === false) this.panes.pop();
    return this.panes[this.panes.length - 1];
  }

  /** The keys of every tab. */
  private commands(): Command[] {
    const turnBy = (by: number): void =>
      this.turnTo(
        TAB_NAMES[(TAB_NAMES.indexOf(this.tab) + by + TAB_NAMES.length) % TAB_NAMES.length],
      );
    const isNested = this.panes.length > 1;
    return [
      {
        keys: TAB_NAMES.map((_, index) => String(index + 1)),
        shown: '1-7',
        help: 'Go to a tab; Tab goes to the next',
        run: (key) => this.turnTo(TAB_NAMES[Number(key) - 1]),
      },
      { keys: ['tab', 'backtab'], run: (key) => turnBy(key === 'tab' ? 1 : -1) },
      {
        keys: ['U', 'ctrl-u'],
        label: 'undo',
        help: 'Undo; also Ctrl-U',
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
        label: 'problems',
        help: 'List the problems, and go to one',
        run: () => this.listProblems(),
      },
      { keys: ['ctrl-s'], label: 'save', help: 'Save', run: () => this.saver.save() },
      { keys: ['ctrl-a'], help: 'Save under another name', run: () => this.saver.saveAs('') },
      { keys: ['?'], label: 'help', run: () => this.help() },
      {
        keys: ['escape'],
        label: isNested ? 'back' : 'leave',
        help: 'Go back, or leave the editor',
        run: () => (isNested ? this.panes.pop() : this.askToLeave()),
      },
      { keys: ['ctrl-e', 'Q'], help: 'Leave the editor', run: () => this.askToLeave() },
    ];
  }

  /** The tabs as buttons, and the file's name with a star while it is unsaved. */
  private drawTabs(canvas: Canvas): void {
    drawTitleBar(canvas, '');
    let x = 0;
    TAB_NAMES.forEach((name, index) => {
      const end = canvas.text(x, 0, ` ${index + 1} ${name} `, {
        fg: 'bright',
        reverse: name === this.tab,
        bold: name === this.tab,
      });
      canvas.onClick({ x, y: 0, width: end - x, height: 1 }, () => this.turnTo(name));
      x = end;
    });
    canvas.text(x + 1, 0, `${this.saver.isDirty ? '*' : ' '}${basename(this.file.path ?? 'new')}`, {
      fg: 'prize',
    });
  }

  /** Shows a tab, from its top. */
  private turnTo(tab: string): void {
    this.tab = tab;
    this.panes = [TABS[tab](this)];
  }

  /** Undoes or redoes, and says what. */
  private travel(way: 'undo' | 'redo', done: string): void {
    const label = this.history[way]();
    this.saver.changed();
    this.tell(label === undefined ? `There is nothing to ${way}.` : `${done}: ${label}.`);
  }

  /** The keys of this pane and of the editor. */
  private help(): void {
    this.app.push(
      new Reader(this.app, 'Help', [
        this.tab.toUpperCase(),
        ...helpLines(this.pane.commands()),
        '',
        'EVERYWHERE',
        ...helpLines(this.commands()),
      ]),
    );
  }

  /** Plays the draft over the editor, unless it has errors. */
  private playTest(): void {
    if (this.problems.some(isError)) return this.listProblems();
    const sources = this.file.sourcesOf(this.draft);
    const spec = {
      mode: modeOf(sources),
      seed: drawSeed(),
      title: basename(this.file.path ?? 'new'),
      options: {},
      sources,
    };
    this.app.visit({
      scene: 'play',
      isTest: true,
      path: this.file.path,
      greeting: 'Esc returns to the editor.',
      load: async () => new Recorder(await prepareGame(spec)),
    });
  }

  /** Shows each problem in full, beside the list. */
  private listProblems(): void {
    const { problems, app } = this;
    if (problems.length === 0) return this.tell('There are no problems.');
    const items = problems.map((problem) => ({
      label: `${capitalized(problem.severity)}: ${problem.message}`,
      run: () => this.goTo(problem),
    }));
    const dialog: Dialog = new Dialog(app, {
      title: 'Problems: choose one to go to it',
      width: 80,
      text: () => [items[dialog.list.index].label],
      items: () => items,
    });
    app.push(dialog);
  }

  /** Opens the place that a problem is about. */
  private goTo(problem: Problem): void {
    if ('level' in problem) {
      this.cursor = { level: problem.level, at: problem.at ?? this.cursor.at };
      return this.turnTo('Maze');
    }
    const [part = 'screens', name, inner] = problem.path;
    this.turnTo(
      TAB_NAMES.find(
        (tab) => tab.toLowerCase() === (part === 'case' ? 'letters' : part) && tab !== 'Clips',
      ) ?? 'About',
    );
    const screen = this.draft.scenario.screens.findIndex((each) => each.name === name);
    if (part === 'screens' && (inner === 'rules' || inner === 'on-show'))
      this.open(new RulesPane(this, screen));
  }

  /** Leaves at once if nothing is unsaved. */
  private askToLeave(): void {
    const leave = (): void => {
      this.saver.abandon();
      this.app.remove(this);
      this.onLeave(this.saver.hasSaved);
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
