// The editor's tabs, and the panes that are open in the one that is showing.
import { AboutPane } from '../../modes/scenario/face/editor/AboutPane.js';
import { ClipsPane } from '../../modes/scenario/face/editor/ClipsPane.js';
import { LettersPane } from '../../modes/scenario/face/editor/LettersPane.js';
import { MazePane } from '../../modes/scenario/face/editor/MazePane.js';
import { RulesPane } from '../../modes/scenario/face/editor/RulesPane.js';
import { ScreensPane } from '../../modes/scenario/face/editor/ScreensPane.js';
import { WordsPane } from '../../modes/scenario/face/editor/WordsPane.js';
import { MAZE } from '../../modes/scenario/Scenario.js';
import type { Canvas } from '../../ui/draw/Canvas.js';
import type { Pane, Workbench } from '../../ui/editor/Workbench.js';
import type { Command } from '../../ui/widgets/commands.js';

const TABS = {
  Maze: (bench) => new MazePane(bench),
  Screens: (bench) => new ScreensPane(bench),
  Rules: (bench) => new RulesPane(bench, MAZE),
  Words: (bench) => new WordsPane(bench),
  Letters: (bench) => new LettersPane(bench),
  Clips: (bench) => new ClipsPane(bench),
  About: (bench) => new AboutPane(bench),
} satisfies Record<string, (bench: Workbench) => Pane>;

export type TabName = keyof typeof TABS;

const NAMES = Object.keys(TABS) as TabName[];

/** A stack of panes, of which the lowest is the tab's own. */
export class Tabs {
  /** Replaced on each change, so that it can be kept to be compared later. */
  panes: readonly Pane[] = [];

  constructor(
    private readonly bench: Workbench,
    public name: TabName,
  ) {
    this.turnTo(name);
  }

  /** The topmost pane that still has something to show. */
  get pane(): Pane {
    while (this.panes[this.panes.length - 1].isValid?.() === false) this.back();
    return this.panes[this.panes.length - 1];
  }

  /** Whether a pane is open over the tab's own. */
  get isNested(): boolean {
    return this.pane !== this.panes[0];
  }

  /** Shows a tab, from its top. */
  turnTo(name: TabName): void {
    this.name = name;
    this.panes = [TABS[name](this.bench)];
  }

  /** Opens a pane over the present one. */
  open(pane: Pane): void {
    this.panes = [...this.panes, pane];
  }

  /** Closes the topmost pane, which must not be the tab's own. */
  back(): void {
    this.panes = this.panes.slice(0, -1);
  }

  /** Closes the nested panes that are not among these. */
  keepOnly(panes: readonly Pane[]): void {
    this.panes = this.panes.filter((pane, depth) => depth === 0 || panes.includes(pane));
  }

  /** The keys that change the tab. */
  commands(): Command[] {
    const turnBy = (by: number): void =>
      this.turnTo(NAMES[(NAMES.indexOf(this.name) + by + NAMES.length) % NAMES.length]);
    return [
      {
        keys: NAMES.map((_, index) => String(index + 1)),
        shown: `1-${NAMES.length}`,
        help: 'Go to a tab; Tab goes to the next',
        run: (key) => this.turnTo(NAMES[Number(key) - 1]),
      },
      { keys: ['tab', 'backtab'], run: (key) => turnBy(key === 'tab' ? 1 : -1) },
    ];
  }

  /** Draws the tabs as buttons on the top row, and returns the column after them. */
  draw(canvas: Canvas): number {
    return NAMES.reduce((x, name, index) => {
      const isShowing = name === this.name;
      const end = canvas.text(x, 0, ` ${index + 1} ${name} `, {
        fg: 'bright',
        reverse: isShowing,
        bold: isShowing,
      });
      canvas.onClick({ x, y: 0, width: end - x, height: 1 }, () => this.turnTo(name));
      return end;
    }, 0);
  }
}
