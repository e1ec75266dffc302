// Drawing any game: its map, panels, log and effects. Play and the replay viewer share it.
import type { Game, StepResult } from '../../core/Game.js';
import { stepsApart, type Position } from '../../core/geometry.js';
import { clean } from '../../core/text/clean.js';
import { wrapped } from '../../core/text/width.js';
import type { GridView, Landmark, ScreenView, Speech } from '../../core/view.js';
import type { PreparedGame } from '../../modes/Mode.js';
import type { App } from '../../ui/App.js';
import type { Canvas, Rect } from '../../ui/draw/Canvas.js';
import { CAPTION_ROWS, drawCaptions, drawElements } from '../../ui/draw/elementScreen.js';
import { drawTitleBar } from '../../ui/draw/frame.js';
import { Animations } from '../../ui/grid/Animations.js';
import { faceOf, styleOf, Viewport } from '../../ui/grid/Viewport.js';
import { nameOf, type Command } from '../../ui/widgets/commands.js';
import { layOut, type Layout } from './layout.js';
import { MessageLog } from './MessageLog.js';
import { drawHud, drawLegend, hudLine, legendRow, type LegendRow } from './panels.js';
import { describePointer, drawPointer, outOfSight } from './pointers.js';
import { Setback } from './Setback.js';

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

/** What a scenario's screens need from whoever shows them. */
export interface ScreenOptions {
  /** By default, a line's whole text. */
  readonly captionOf?: (line: Speech) => string;
  readonly onPick?: (number: number) => void;
  /** Whether to tell which rules fire. */
  readonly showsRules?: boolean;
}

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
  private freshCaptions = CAPTION_ROWS;
  private firedNote = '';
  private readonly animations = new Animations();

  /** `game` is only read. */
  constructor(
    private readonly app: App,
    private readonly prepared: PreparedGame,
    private readonly game: Game,
    private readonly options: ScreenOptions = {},
  ) {}

  /** Whether an effect is running. */
  get isAnimating(): boolean {
    return this.viewport !== undefined && this.animations.isRunning;
  }

  /** Has `step` play one input, if it has one, and shows what came of it. */
  witness<Result extends StepResult | undefined>(step: () => Result): Result {
    const { view } = this.game;
    const before = view.kind === 'grid' ? { view, landmarks: view.grid.landmarks() } : undefined;
    const result = step();
    const events = result?.events ?? [];
    const after = this.game.view;
    const { speech = [], fired = [] } = after.cues ?? {};
    this.log.age();
    this.route = [];
    this.setback = before && Setback.among(events, before);
    if (speech.length > 0) this.freshCaptions = speech.length;
    if (this.options.showsRules && fired.length > 0) this.firedNote = `Fired: ${fired.join(' ')}`;
    // One paragraph for the turn, so that a duel's blows are not pushed out by what follows them.
    const told = [
      ...events.filter(({ type }) => type !== 'say').map(this.prepared.mode.describe),
      ...speech.map((line) => this.captionOf(line)),
    ];
    if (told.length > 0) this.log.add(told.join(' '));
    if (after.kind === 'grid' && this.app.preferences.isAnimated) {
      for (const event of events) this.animations.start(event, after.student);
    }
    return result;
  }

  /** Draws all but the last row. `remark` goes in the title bar, before the seed, and `moreKeys` under the legend. */
  draw(canvas: Canvas, remark = '', moreKeys: readonly Command[] = []): void {
    const view = this.setback?.view ?? this.game.view;
    const { heading, spec } = this.prepared;
    const title = heading ?? `Escape from CS 162 · ${spec.title}`;
    const remarks = `${remark && `${remark} · `}Seed ${spec.seed}`;
    // The rule that fired takes two rows above the hints, which a level of full height gives up.
    const noteRows = this.firedNote ? 2 : 0;
    const area = { ...canvas.bounds, height: canvas.height - noteRows };
    wrapped(clean(this.firedNote), canvas.width - 2)
      .slice(0, noteRows)
      .forEach((line, row) => canvas.text(1, area.height - 1 + row, line, { fg: 'warning' }));
    drawTitleBar(canvas, title, remarks);
    if (view.kind === 'screen') this.drawScreen(canvas, area, view);
    else this.drawGrid(canvas, area, view, moreKeys);
  }

  /** A line's caption. */
  private captionOf(line: Speech): string {
    return this.options.captionOf?.(line) ?? line.text;
  }

  /** A scenario's screen. With no elements, the captions have it all. */
  private drawScreen(canvas: Canvas, area: Rect, { elements, captions }: ScreenView): void {
    const rows = area.height - 2;
    const stage = {
      ...area,
      y: 1,
      height: elements.length > 0 ? Math.max(0, rows - CAPTION_ROWS) : 0,
    };
    this.viewport = undefined;
    drawElements(canvas, stage, elements, this.options.onPick);
    drawCaptions(
      canvas,
      { ...area, y: 1 + stage.height, height: Math.max(1, rows - stage.height) },
      captions.map((line) => this.captionOf(line)),
      this.freshCaptions,
    );
  }

  /** A level with its panels and its log. */
  private drawGrid(canvas: Canvas, area: Rect, view: GridView, moreKeys: readonly Command[]): void {
    const layout = layOut(area, view.grid, view.hasBadges);
    if (!layout.hud) drawTitleBar(canvas, `${hudLine(view)}  Seed ${this.prepared.spec.seed}`);
    const { map, cellWidth } = layout;
    const shaken = { ...map, x: map.x + this.animations.shake() };
    const viewport = (this.viewport = new Viewport(
      canvas,
      shaken,
      cellWidth,
      view.grid,
      view.student,
    ));
    const pointers = this.setback ? [] : outOfSight(view, viewport);
    this.drawPanels(canvas, layout, view, pointers, moreKeys);
    this.drawMap(viewport, view);
    for (const pointer of pointers) drawPointer(view, viewport, pointer);
    if (view.alarm)
      canvas.centredText(layout.map, layout.map.y, ` !! ${view.alarm} !! `, {
        fg: 'enemy',
        reverse: true,
        bold: true,
      });
    if (this.setback) this.drawSetback(canvas, layout.log, this.setback);
    else this.log.draw(canvas, layout.log);
  }

  /** The HUD, and the legend of what is showing. */
  private drawPanels(
    canvas: Canvas,
    { hud, legend }: Layout,
    view: GridView,
    pointers: readonly Landmark[],
    moreKeys: readonly Command[],
  ): void {
    if (!hud) return;
    const below = drawHud(
      canvas,
      hud,
      view,
      pointers.map((pointer) => describePointer(view, pointer)),
      legend !== undefined && hud.height > 3 * view.hud.length + 3,
    );
    const extras = [
      ...(this.showsDanger ? [CERTAIN, RISKY] : []),
      ...(this.route.length > 0 ? [ROUTE] : []),
    ];
    const tiles = view.legend.map(legendRow);
    const keys = moreKeys.map((command): LegendRow => ({
      face: nameOf(command),
      style: { fg: 'accent', bold: true },
      name: command.label ?? '',
    }));
    drawLegend(canvas, legend ?? below, [
      ...(legend ? [...tiles, ...extras] : [...extras, ...tiles]),
      ...keys,
    ]);
  }

  /** The level, the overlays, and the effects. */
  private drawMap(viewport: Viewport, { grid, student }: GridView): void {
    const picture = this.setback ?? grid;
    viewport.drawLevel(picture);
    const mark = (at: Position, { face, style }: LegendRow): void => {
      const tile = grid.tileAt(...at);
      if (tile.role === 'floor') viewport.paint(...at, face, style);
      else if (style.bg)
        viewport.paint(...at, tile.symbol + (tile.badge ?? face), {
          ...styleOf(tile),
          bg: style.bg,
        });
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
