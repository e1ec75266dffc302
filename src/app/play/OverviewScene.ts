// The overview map of the level in play.
import type { GridView } from '../../core/view.js';
import type { App } from '../../ui/App.js';
import type { Canvas } from '../../ui/draw/Canvas.js';
import { drawTitleBar } from '../../ui/draw/frame.js';
import { drawLevelOverview } from '../../ui/grid/overview.js';
import type { Scene } from '../../ui/Scene.js';
import { drawHintBar } from '../../ui/widgets/commands.js';

/** Any key closes it, and is not played. */
export class OverviewScene implements Scene {
  constructor(
    private readonly app: App,
    private readonly view: GridView,
  ) {}

  /** The whole level, between the two bars. */
  draw(canvas: Canvas): void {
    const { grid } = this.view;
    drawTitleBar(canvas, 'Overview map', `${grid.height} rows by ${grid.width} columns`);
    drawLevelOverview(canvas, { ...canvas.bounds, y: 1, height: canvas.height - 2 }, this.view);
    drawHintBar(canvas, [{ keys: ['escape'], label: 'back to the game', run: () => this.onKey() }]);
  }

  /** Closes. */
  onKey(): void {
    this.app.remove(this);
  }
}
