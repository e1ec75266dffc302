// Drawing a game on a grid: its map, panels, log and effects.
import { stepsApart, type Position } from '../../core/geometry.js';
import { wrapped } from '../../core/text/width.js';
import type { GridView, Landmark } from '../../core/view.js';
import type { App } from '../../ui/App.js';
import { centred, type Canvas, type Rect } from '../../ui/draw/Canvas.js';
import { drawTitleBar } from '../../ui/draw/frame.js';
import type { Board } from '../../ui/Form.js';
import { Animations } from '../../ui/grid/Animations.js';
import { faceOf, styleOf, Viewport } from '../../ui/grid/Viewport.js';
import { nameOf, type Command } from '../../ui/widgets/commands.js';
import { MessageLog } from '../../ui/widgets/MessageLog.js';
import { layOut, type Layout } from './layout.js';
import { drawHud, drawLegend, hudLine, legendRow, tilesInView, type LegendRow } from './panels.js';
import { describePointer, drawPointer, outOfSight } from './pointers.js';
import type { SetbackPicture } from './SetbackPicture.js';

const CERTAIN: LegendRow = {
  face: 'x ',
  style: { fg: 'bright', bg: 'certain' },
  name: 'certain danger',
};
const RISKY: LegendRow = {
  face: '? ',
  style: { fg: 'bright', bg: 'risky' },
  name: 'possible danger',
};
const ROUTE: LegendRow = {
  face: 'o ',
  style: { fg: 'accent' },
  name: "the bot's route",
};

/** Holds what is drawn over the map besides the game itself. */
export class GridPainter {
  readonly log = new MessageLog();
  readonly animations = new Animations();
  showsDanger = false;
  /** The cells of a hint. They go at the next step. */
  route: readonly Position[] = [];
  /** While there is one, it is shown in place of the game. */
  setback: SetbackPicture | undefined;
  /** The map as it was last drawn, if it is showing. */
  viewport: Viewport | undefined;

  /** `seed` is shown with the figures where there is no room for a panel. */
  constructor(
    private readonly app: App,
    private readonly seed: string,
  ) {}

  /** A level with its panels and its log. Where the figures take the title bar, its `remark` leads them, as that says whose game it is. */
  draw(
    canvas: Canvas,
    area: Rect,
    view: GridView,
    moreKeys: readonly Command[],
    remark = '',
  ): void {
    const layout = layOut(area, view);
    const figures = layout.hud
      ? []
      : wrapped(`${remark}  ${hudLine(view)}  Seed ${this.seed}`.trim(), area.width - 3);
    if (figures.length > 0) drawTitleBar(canvas, figures[0]);
    figures
      .slice(1, layout.map.y)
      .forEach((line, row) => canvas.text(1, row + 1, line, { fg: 'bright' }));
    const { map, cellWidth } = layout;
    const { viewport, pointers } = this.drawWindow(canvas, map, cellWidth, view);
    this.drawPanels(canvas, layout, view, viewport, pointers, moreKeys);
    if (view.alarm)
      canvas.centredText(layout.map, layout.map.y, ` !! ${view.alarm} !! `, {
        fg: 'enemy',
        reverse: true,
        bold: true,
      });
    if (this.setback) this.drawSetback(canvas, layout.log, this.setback);
    else this.log.draw(canvas, layout.log);
  }

  /** The same for a page. In the dark, all that is in sight is wanted. */
  board(view: GridView): Board {
    const { grid, sight, hud, goal, alarm, legend } = view;
    const cells = sight ? { width: 2 * sight + 3, height: 2 * sight + 3 } : grid;
    const tiles = legend.length === 0 && this.viewport ? tilesInView(view, this.viewport) : legend;
    return {
      cells,
      grain: 2,
      canScroll: true,
      draw: (canvas) => {
        const { bounds, width } = canvas;
        const across = width - (width % 2);
        const rect = sight
          ? { ...bounds, width: across }
          : centred(bounds, Math.min(across, 2 * grid.width), grid.height);
        this.drawWindow(canvas, rect, 2, view);
      },
      figures: hud,
      goal,
      news: this.log.news,
      alarm: this.setback?.heading ?? alarm,
      legend: tiles.map((tile) => ({
        name: tile.name,
        picture: (canvas, { x, y }) => canvas.text(x, y, faceOf(tile), styleOf(tile)),
      })),
    };
  }

  /** The part of a level that fits a rectangle, with pointers at its edge to what does not. */
  private drawWindow(
    canvas: Canvas,
    rect: Rect,
    cellWidth: number,
    view: GridView,
  ): { viewport: Viewport; pointers: Landmark[] } {
    const viewport = (this.viewport = new Viewport(
      canvas,
      { ...rect, x: rect.x + this.animations.shake() },
      cellWidth,
      view.grid,
      view.student,
      view.sight !== undefined,
    ));
    const pointers = this.setback ? [] : outOfSight(view, viewport);
    this.drawMap(viewport, view);
    for (const pointer of pointers) drawPointer(view, viewport, pointer);
    return { viewport, pointers };
  }

  /** The HUD, and the legend of what is showing. */
  private drawPanels(
    canvas: Canvas,
    { hud, legend }: Layout,
    view: GridView,
    viewport: Viewport,
    pointers: readonly Landmark[],
    moreKeys: readonly Command[],
  ): void {
    if (!hud) return;
    const below = drawHud(
      canvas,
      hud,
      view,
      pointers.map((pointer) => describePointer(view, pointer)),
    );
    const extras = [
      ...(this.showsDanger ? [CERTAIN, RISKY] : []),
      ...(this.route.length > 0 ? [ROUTE] : []),
    ];
    const tiles = (
      legend && view.legend.length > 0 ? view.legend : tilesInView(view, viewport)
    ).map(legendRow);
    const keys = moreKeys.map((command): LegendRow => ({
      face: nameOf(command),
      style: { fg: 'accent', bold: true },
      name: command.label ?? '',
    }));
    drawLegend(
      canvas,
      legend ?? below,
      legend ? [...tiles, ...extras] : [...extras, ...tiles],
      keys,
    );
  }

  /** The level, the overlays, and the effects. */
  private drawMap(viewport: Viewport, { grid, student }: GridView): void {
    const picture = this.setback ?? grid;
    viewport.drawLevel(picture);
    const mark = (at: Position, { face, style }: LegendRow): void => {
      const tile = grid.tileAt(...at);
      if (tile.role === 'floor') viewport.paint(...at, face, style);
      else if (style.bg)
        viewport.paint(
          ...at,
          tile.symbol + (tile.badge ?? face),
          {
            ...styleOf(tile),
            bg: style.bg,
          },
          tile.role,
        );
    };
    for (const at of this.route) mark(at, ROUTE);
    if (this.showsDanger && !this.setback) {
      for (const { at, chance } of grid.dangers()) mark(at, chance === 1 ? CERTAIN : RISKY);
    }
    this.animations.paint({ viewport, picture });
    if (this.animations.isRunning) this.app.requestFrame();
    const culprit = this.setback?.culprit;
    if (culprit) {
      const isOnStudent = stepsApart(culprit.at, student) === 0;
      const face = culprit.tile.symbol + (isOnStudent ? faceOf(picture.tileAt(...student)) : '!');
      viewport.paint(
        ...culprit.at,
        face,
        { ...styleOf(culprit.tile), reverse: true },
        culprit.tile.role,
      );
    }
  }

  /** Takes the log's place, so that the map stays in full view. */
  private drawSetback(canvas: Canvas, area: Rect, { heading }: SetbackPicture): void {
    if (area.height === 0) return;
    const style = { fg: 'enemy', reverse: true, bold: true } as const;
    canvas.fill({ ...area, height: 1 }, style);
    canvas.centredText(area, area.y, heading, style);
    this.log.draw(canvas, { ...area, y: area.y + 1, height: area.height - 1 });
  }
}
