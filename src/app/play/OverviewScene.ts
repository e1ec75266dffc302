// The overview map of the level in play.
import type { GridView } from '../../core/view.js';
import type { App } from '../../ui/App.js';
import type { Canvas } from '../../ui/draw/Canvas.js';
import { drawTitleBar } from '../../ui/draw/frame.js';
import { drawOverview } from '../../ui/grid/overview.js';
import type { Scene } from '../../ui/Scene.js';
import { drawHintBar } from '../../ui/widgets/commands.js';

/** Any key closes it, and is not played. */
export class OverviewScene implements Scene {
  constructor(
    private readonly app: App,
    private readonly view: GridView,
  ) {}

  /** The student is drawn last, so that nothing hides them. */
  draw(canvas: Canvas): void {
    const { grid, student } = this.view;
    drawTitleBar(canvas, 'Overview map', `${grid.height} rows by ${grid.width} columns`);
    const landmarks = [...grid.landmarks(), { at: student, tile: grid.tileAt(...student) }];
    drawOverview(canvas, { ...canvas.bounds, y: 1, height: canvas.height - 2 }, grid, landmarks);
    drawHintBar(canvas, [{ keys: ['escape'], label: 'back to the game', run: () => this.onKey() }]);
  }

  /** Closes. */
  onKey(): void {
    this.app.remove(this);
  }
}
