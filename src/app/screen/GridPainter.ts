// Drawing a game on a grid: its map, panels, log and effects.
import type { Position } from '../../core/geometry.js';
import { wrapped } from '../../core/text/width.js';
import type { GridView, Landmark, Tile } from '../../core/view.js';
import type { App } from '../../ui/App.js';
import type { Art } from '../../ui/art/Art.js';
import type { Canvas, Rect } from '../../ui/draw/Canvas.js';
import { drawTitleBar } from '../../ui/draw/frame.js';
import type { Board } from '../../ui/Form.js';
import { Animations } from '../../ui/grid/Animations.js';
import { CharacterView } from '../../ui/grid/CharacterView.js';
import type { Note } from '../../ui/grid/effects.js';
import { Motion } from '../../ui/grid/Motion.js';
import { drawPlan, landmarksOf } from '../../ui/grid/overview.js';
import { PAGE_GRAIN, TileView } from '../../ui/grid/TileView.js';
import { styleOf, type Mark, type Viewport } from '../../ui/grid/Viewport.js';
import { rectFor, wantsTiles } from '../../ui/grid/windows.js';
import type { Command } from '../../ui/widgets/commands.js';
import { MessageLog } from '../../ui/widgets/MessageLog.js';
import { inSight, layOut, layOutTiles, type Layout } from './layout.js';
import {
  drawHud,
  drawKeys,
  drawLegend,
  faceRow,
  hudLine,
  legendRow,
  tilesInView,
} from './panels.js';
import { describePointer, drawPointer, outOfSight } from './pointers.js';
import type { SetbackPicture } from './SetbackPicture.js';

const CERTAIN = { face: 'x', ink: 'certain', shape: 'warning' } as const;
const RISKY = { face: '?', ink: 'risky', shape: 'warning' } as const;
const CAUGHT = { face: ' ', ink: 'certain', shape: 'wash' } as const;
const ROUTE = { face: 'o', ink: 'accent', shape: 'spot' } as const;
const DANGER_ROWS = [
  faceRow('certain danger', 'x ', { fg: 'bright', bg: CERTAIN.ink }),
  faceRow('possible danger', '? ', { fg: 'bright', bg: RISKY.ink }),
];
const ROUTE_ROW = faceRow("the bot's route", 'o ', { fg: ROUTE.ink });

/** Holds what is drawn over the map besides the game itself. */
export class GridPainter {
  readonly log = new MessageLog();
  readonly animations = new Animations();
  showsDanger = false;
  /** The cells of a hint. They go at the next step. */
  route: readonly Position[] = [];
  /** What the last input's effects leave on the map. */
  notes: readonly Note[] = [];
  /** While there is one, it is shown in place of the game. */
  setback: SetbackPicture | undefined;
  /** The map as it was last drawn, if it is showing. */
  viewport: Viewport | undefined;
  private readonly motion: Motion;

  /** `seed` is shown with the figures where there is no room for a panel. */
  constructor(
    private readonly app: App,
    private readonly seed: string,
    readonly art: Art,
  ) {
    this.motion = new Motion(app);
  }

  /** The key that switches between tiles and characters, on a screen that has both. */
  commands(): Command[] {
    const { art, log } = this;
    const { preferences, hasBothBoards } = this.app;
    const isTiled = wantsTiles({ hasPixels: true, board: preferences.settings.board }, art);
    const run = (): void => {
      // Going back to a game's own look gives every other game its own too.
      const other = isTiled ? 'characters' : 'tiles';
      preferences.change({ board: isTiled === Boolean(art.isOptional) ? 'usual' : other });
      log.age();
      log.add(
        isTiled
          ? 'The board is now in characters.'
          : 'The board is now in tiles, wherever they fit.',
      );
    };
    const help = 'Switch the board between tiles and characters';
    return hasBothBoards ? [{ keys: ['V'], label: isTiled ? undefined : 'tiles', help, run }] : [];
  }

  /** A level with its panels and its log. Where the figures take the title bar, its `remark` leads them, as that says whose game it is. */
  draw(
    canvas: Canvas,
    area: Rect,
    view: GridView,
    moreKeys: readonly Command[],
    remark = '',
  ): void {
    const layout = (wantsTiles(canvas, this.art) && layOutTiles(area, view)) || layOut(area, view);
    const figures = layout.hud
      ? []
      : wrapped(`${remark}  ${hudLine(view)}  Seed ${this.seed}`.trim(), area.width - 3);
    if (figures.length > 0) drawTitleBar(canvas, figures[0]);
    figures
      .slice(1, layout.map.y)
      .forEach((line, row) => canvas.text(1, row + 1, line, { fg: 'bright' }));
    const { viewport, pointers } = this.drawWindow(canvas, layout, view);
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

  /** The same for a page, which has room for tiles of any size. In the dark, all that is in sight is wanted. */
  board(view: GridView): Board {
    const { grid, sight, hud, goal, alarm, legend } = view;
    const tiles = legend.length === 0 && this.viewport ? tilesInView(view, this.viewport) : legend;
    return {
      cells: sight ? inSight(sight) : grid,
      grain: PAGE_GRAIN,
      canScroll: true,
      draw: (canvas) => {
        const map = rectFor(canvas.bounds, PAGE_GRAIN, sight ? canvas : grid);
        this.drawWindow(canvas, { map, cellWidth: PAGE_GRAIN, isTiled: true }, view);
      },
      figures: hud,
      goal,
      news: this.log.news,
      alarm: this.setback?.heading ?? alarm,
      legend: tiles
        .filter(isPictured)
        .map((tile) => ({ ...legendRow(tile, this.art, PAGE_GRAIN / 2), name: tile.name })),
    };
  }

  /** The part of a level that fits its rectangle, with pointers at its edge to what does not. */
  private drawWindow(
    canvas: Canvas,
    { map, cellWidth, isTiled }: Pick<Layout, 'map' | 'cellWidth' | 'isTiled'>,
    view: GridView,
  ): { viewport: Viewport; pointers: Landmark[] } {
    const rect = { ...map, x: map.x + this.animations.shake() };
    const framing = { rect, cellWidth, level: view.grid, focus: view.student, sight: view.sight };
    const viewport = (this.viewport = isTiled
      ? new TileView(canvas, framing, this.art)
      : new CharacterView(canvas, framing));
    const pointers = this.setback ? [] : outOfSight(view, viewport);
    this.drawMap(viewport, view);
    for (const pointer of pointers) drawPointer(view, viewport, pointer);
    return { viewport, pointers };
  }

  /** The HUD, the plan if there is one, and the legend of what is showing. */
  private drawPanels(
    canvas: Canvas,
    { hud, plan, legend, isTiled }: Layout,
    view: GridView,
    viewport: Viewport,
    pointers: readonly Landmark[],
    moreKeys: readonly Command[],
  ): void {
    if (!hud) return;
    const sought = pointers.filter(({ tile }) => !plan && tile.role !== 'enemy');
    const below = drawHud(
      canvas,
      hud,
      view,
      sought.map((pointer) => describePointer(view, pointer)),
    );
    if (plan && !this.setback) drawPlan(canvas, plan, view.grid, landmarksOf(view));
    const area = drawKeys(canvas, legend ?? below, moreKeys);
    const extras = [
      ...(this.showsDanger ? DANGER_ROWS : []),
      ...(this.route.length > 0 ? [ROUTE_ROW] : []),
    ];
    const tiles = legend && view.legend.length > 0 ? view.legend : tilesInView(view, viewport);
    const rows = viewport.cellHeight > 2 && 4 * tiles.length < area.height ? 3 : 2;
    const entries = isTiled
      ? tiles.filter(isPictured).map((tile) => legendRow(tile, this.art, rows))
      : tiles.map((tile) => legendRow(tile));
    drawLegend(canvas, area, legend ? [...entries, ...extras] : [...extras, ...entries]);
  }

  /** The level, the overlays, and the effects. */
  private drawMap(viewport: Viewport, { grid, student }: GridView): void {
    const { setback, motion, animations } = this;
    const picture = setback ?? grid;
    const culprit = setback?.culprit;
    const dangers = this.showsDanger && !setback ? grid.dangers() : [];
    const marks: Mark[] = [
      ...this.route.map((at) => ({ at, ...ROUTE })),
      ...dangers.map(({ at, chance }) => ({ at, ...(chance === 1 ? CERTAIN : RISKY) })),
      ...(culprit ? [culprit.at, student] : []).map((at) => ({ at, ...CAUGHT })),
    ];
    const beneath = setback ? (culprit ? [culprit] : []) : grid.landmarks();
    viewport.drawLevel(picture, {
      beneath,
      marks,
      motion,
      effects: () => animations.paint({ viewport, picture }),
    });
    if (animations.isRunning) this.app.requestFrame();
    for (const { at, text, ink } of this.notes)
      viewport.label(at, text, { fg: 'ground', bg: ink, bold: true });
    if (culprit) drawCulprit(viewport, culprit, picture.tileAt(...culprit.at));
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

/** In a legend of pictures, a wall needs none. */
function isPictured({ role }: Tile): boolean {
  return role !== 'wall';
}

/** Picks out who stopped the student. In characters, one who is under the `topmost` tile shows beside it. */
function drawCulprit(viewport: Viewport, { at, tile }: Landmark, topmost: Tile): void {
  if (!(viewport instanceof CharacterView))
    return viewport.label(at, '!', { fg: 'bright', bg: 'certain', bold: true });
  const face = tile.symbol + (topmost === tile ? '!' : topmost.symbol);
  viewport.paint(...at, face, { ...styleOf(tile), reverse: true }, tile.role);
}
