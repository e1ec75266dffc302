// Drawing any game: its map, panels, log and effects. Play and the replay viewer share it.
import type { Game, StepResult } from '../../engine/Game.js';
import { stepsApart, type Position } from '../../engine/geometry.js';
import type { GridView } from '../../engine/view.js';
import type { PreparedGame } from '../../modes/Mode.js';
import type { App } from '../App.js';
import type { Canvas, Rect } from '../draw/Canvas.js';
import { drawTitleBar } from '../draw/frame.js';
import { Animations } from './Animations.js';
import { layOut, type Layout } from './layout.js';
import { MessageLog } from './MessageLog.js';
import { drawHud, drawLegend, hudLine, legendRow, type LegendRow } from './panels.js';
import { Setback } from './Setback.js';
import { faceOf, styleOf, Viewport } from './Viewport.js';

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
  face: '. ',
  style: { fg: 'accent', bold: true },
  name: "the bot's route",
};

/** What a game looks like, and what the player has been told of it. */
export class GameScreen {
  readonly log = new MessageLog();
  showsDanger = false;
  /** The cells of a hint. They go at the next step. */
  route: readonly Position[] = [];
  /** While there is one, it is shown in place of the game. */
  setback: Setback | undefined;
  /** The map as it was last drawn. */
  viewport: Viewport | undefined;
  private readonly animations = new Animations();

  /** `game` is only read. */
  constructor(
    private readonly app: App,
    private readonly prepared: PreparedGame,
    private readonly game: Game,
  ) {}

  /** Has `step` play one input, if it has one, and shows what came of it. */
  witness<Result extends StepResult | undefined>(step: () => Result): Result {
    const { view } = this.game;
    const before = { view, landmarks: view.grid.landmarks() };
    const result = step();
    const events = result?.events ?? [];
    this.log.age();
    this.route = [];
    this.setback = Setback.among(events, before);
    for (const event of events) {
      this.log.add(this.prepared.mode.describe(event));
      if (this.app.preferences.isAnimated) this.animations.start(event, this.game.view.student);
    }
    return result;
  }

  /** Draws all but the last row. `remark` goes in the title bar, before the seed. */
  draw(canvas: Canvas, remark = ''): void {
    const { title, seed } = this.prepared.spec;
    const view = this.setback?.view ?? this.game.view;
    const layout = layOut(canvas.bounds, view.grid);
    if (layout.hud)
      drawTitleBar(
        canvas,
        `Escape from CS 162 · ${title}`,
        `${remark && `${remark} · `}Seed ${seed}`,
      );
    else drawTitleBar(canvas, `${hudLine(view)}  Seed ${seed}`);
    this.drawPanels(canvas, layout, view);
    this.drawMap(canvas, layout, view);
    if (this.setback) this.drawSetback(canvas, layout.log, this.setback);
    else this.log.draw(canvas, layout.log);
  }

  /** The HUD, and the legend of what is showing. */
  private drawPanels(canvas: Canvas, { hud, legend }: Layout, view: GridView): void {
    if (!hud) return;
    const below = drawHud(
      canvas,
      hud,
      view,
      legend !== undefined && hud.height > 3 * view.hud.length + 3,
    );
    const extras = [
      ...(this.showsDanger ? [CERTAIN, RISKY] : []),
      ...(this.route.length > 0 ? [ROUTE] : []),
    ];
    const tiles = view.legend.map(legendRow);
    drawLegend(canvas, legend ?? below, legend ? [...tiles, ...extras] : [...extras, ...tiles]);
  }

  /** The level, the overlays, and the effects. */
  private drawMap(canvas: Canvas, { map, cellWidth }: Layout, { grid, student }: GridView): void {
    const picture = this.setback ?? grid;
    const viewport = new Viewport(
      canvas,
      { ...map, x: map.x + this.animations.shake() },
      cellWidth,
      grid,
      student,
    );
    this.viewport = viewport;
    viewport.drawLevel(picture);
    const mark = (at: Position, { face, style }: LegendRow): void => {
      const tile = grid.tileAt(...at);
      if (tile.role === 'floor') viewport.paint(...at, face, style);
      else if (style.bg)
        viewport.paint(...at, tile.symbol + face, { ...styleOf(tile), bg: style.bg });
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
      viewport.paint(...culprit.at, face, { ...styleOf(culprit.tile), reverse: true });
    }
  }

  /** Takes the log's place, so that the map stays in full view. */
  private drawSetback(canvas: Canvas, area: Rect, { heading }: Setback): void {
    if (area.height === 0) return;
    const style = { fg: 'enemy', reverse: true, bold: true } as const;
    canvas.fill({ ...area, height: 1 }, style);
    canvas.centredText(area, area.y, heading, style);
    this.log.draw(canvas, { ...area, y: area.y + 1, height: area.height - 1 });
  }
}
