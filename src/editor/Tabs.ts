// The editor's tabs, and the panes that are open in the one that is showing.
import type { Canvas } from '../ui/draw/Canvas.js';
import type { Pane } from './Workbench.js';
import type { Command } from '../ui/widgets/commands.js';

/** A stack of panes, of which the lowest is the tab's own. */
export class Tabs {
  /** Replaced on each change, so that it can be kept to be compared later. */
  panes: readonly Pane[] = [];

  constructor(
    private readonly names: readonly string[],
    private readonly paneOf: (name: string) => Pane,
    public name: string,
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
  turnTo(name: string): void {
    this.name = name;
    this.panes = [this.paneOf(name)];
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
      this.turnTo(
        this.names[(this.names.indexOf(this.name) + by + this.names.length) % this.names.length],
      );
    return [
      {
        keys: this.names.map((_, index) => String(index + 1)),
        shown: `1-${this.names.length}`,
        help: 'Go to a tab; Tab goes to the next',
        run: (key) => this.turnTo(this.names[Number(key) - 1]),
      },
      { keys: ['tab', 'backtab'], run: (key) => turnBy(key === 'tab' ? 1 : -1) },
    ];
  }

  /** Draws the tabs as buttons on a row. */
  draw(canvas: Canvas, y: number): void {
    canvas.fill({ x: 0, y, width: canvas.width, height: 1 }, { bg: 'panel' });
    this.names.reduce((x, name, index) => {
      const isShowing = name === this.name;
      const end = canvas.text(x, y, ` ${index + 1} ${name} `, {
        fg: 'bright',
        reverse: isShowing,
        bold: isShowing,
      });
      canvas.onClick({ x, y, width: end - x, height: 1 }, () => this.turnTo(name));
      return end;
    }, 0);
  }
}
