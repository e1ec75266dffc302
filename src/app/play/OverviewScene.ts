// The overview map of the level in play.
import type { GridView } from '../../core/view.js';
import type { App } from '../../ui/App.js';
import type { Art } from '../../ui/art/Art.js';
import type { Canvas } from '../../ui/draw/Canvas.js';
import { drawTitleBar } from '../../ui/draw/frame.js';
import type { Form } from '../../ui/Form.js';
import { drawLevelOverview } from '../../ui/grid/overview.js';
import type { Scene } from '../../ui/Scene.js';
import { drawHintBar, type Command } from '../../ui/widgets/commands.js';

/** On a page, a level with more cells a side is a plain plan, and with more still it is shrunk. */
const MOST_TILES = 45;
const MOST_CELLS = 90;

/** Any key closes it, and is not played. */
export class OverviewScene implements Scene {
  private readonly commands: Command[] = [
    { keys: ['escape'], label: 'back to the game', run: () => this.onKey() },
  ];

  constructor(
    private readonly app: App,
    private readonly view: GridView,
    private readonly art: Art,
  ) {}

  /** The whole level, between the two bars. */
  draw(canvas: Canvas): void {
    const { grid } = this.view;
    drawTitleBar(canvas, 'Overview map', `${grid.height} rows by ${grid.width} columns`);
    drawLevelOverview(
      canvas,
      { ...canvas.bounds, y: 1, height: canvas.height - 2 },
      this.view,
      this.art,
    );
    drawHintBar(canvas, this.commands);
  }

  /** The whole level, as a board. */
  form(): Form {
    const { view, commands } = this;
    const [width, height] = [view.grid.width, view.grid.height].map((side) =>
      Math.min(side, MOST_CELLS),
    );
    const draw = (canvas: Canvas): void => drawLevelOverview(canvas, canvas.bounds, view, this.art);
    const board = {
      cells: { width, height },
      grain: Math.max(width, height) < MOST_TILES ? 8 : 2,
      draw,
      figures: [],
      news: [],
    };
    return { title: 'Overview map', board, commands };
  }

  /** Closes. */
  onKey(): void {
    this.app.remove(this);
  }
}
