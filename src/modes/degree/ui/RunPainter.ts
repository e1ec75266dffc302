// Drawing a run: a line of advice, the panel and the floor, and a line of news. The replay viewer needs no more.
import { stepsApart, type Position } from '../../../core/geometry.js';
import type { StepResult } from '../../../core/Game.js';
import type { Painter } from '../../../engine/GameRenderer.js';
import type { App } from '../../../ui/App.js';
import type { Canvas, Rect, Style } from '../../../ui/draw/Canvas.js';
import type { Board } from '../../../ui/Form.js';
import { Motion } from '../../../ui/grid/Motion.js';
import { PAGE_GRAIN } from '../../../ui/grid/TileView.js';
import type { MessageLog } from '../../../ui/widgets/MessageLog.js';
import { wrapParagraphs } from '../../../ui/widgets/paragraphs.js';
import { DECOY, SKILL } from '../../rooms/pieces.js';
import { drawRoom } from '../../rooms/ui/drawRoom.js';
import { FloorBoard, stageOf } from '../../rooms/ui/FloorBoard.js';
import { CARD } from '../../rooms/ui/sprites.js';
import type { CardRoom } from '../CardRoom.js';
import { DEPTHS, termOf } from '../FloorPlan.js';
import type { Run } from '../Run.js';
import { TERM_NAMES } from '../wording.js';
import { sightOfLoss } from './LossReview.js';
import { drawPanel, figuresOf, PANEL_WIDTH, panelLine, WIDE_PANEL } from './panel.js';
import type { Sight } from './Sight.js';
import { tipFor } from './tips.js';

/** A screen so wide has room for the wide panel. */
const WIDE_SCREEN = 130;
/** The rows that the wide panel may need. */
const WIDE_ROWS = 40;
const THEMES = ['autumn', 'winter', 'spring'] as const;

/** Shows the floor that the last input lost, if it lost one, and otherwise the floor in play. */
export class RunPainter implements Painter {
  protected drawn: FloorBoard | undefined;
  private readonly motion: Motion;

  constructor(
    app: App,
    protected readonly run: Run,
  ) {
    this.motion = new Motion(app);
  }

  /** The term and the floor. */
  get heading(): string {
    const { place } = this.run.progress;
    return `The Degree · ${TERM_NAMES[termOf(place.depth)]} · Floor ${place.depth + 1} of ${DEPTHS}`;
  }

  /** It keeps nothing of its own. */
  witness(_result: StepResult): void {}

  /** The heading and the message get two rows each where the floor leaves them. */
  draw(canvas: Canvas, log: MessageLog): void {
    const { progress } = this.run;
    const sight = this.sight(log.fresh);
    const { room } = sight;
    const panel =
      canvas.width >= WIDE_SCREEN
        ? WIDE_PANEL
        : canvas.width >= PANEL_WIDTH + 5 + 2 * room.width
          ? PANEL_WIDTH
          : 0;
    const textRows = canvas.height - 6 >= 2 * room.height ? 2 : 1;
    const stage = stageOf(canvas, room, panel + 4, panel === WIDE_PANEL ? WIDE_ROWS : 0);
    const top = { ...stage, height: panel > 0 ? 1 : textRows };
    const bottom = { ...top, y: stage.y + stage.height - textRows, height: textRows };
    const body = {
      ...stage,
      y: top.y + top.height,
      height: Math.max(1, bottom.y - top.y - top.height),
    };
    const area = { ...body, x: body.x + panel + 3, width: body.width - panel - 4 };
    // The frame has a row above the floor, and below it the first of the message's two.
    const rim = panel > 0 ? textRows - 1 : 0;
    const board = this.drawFloor(
      canvas,
      { ...area, y: area.y + rim, height: area.height - rim },
      sight,
    );
    board.drawFrame({ ...area, height: area.height + rim });
    if (panel > 0) {
      const y = Math.min(
        board.rect.y,
        body.y + Math.max(0, (body.height - (panel === WIDE_PANEL ? WIDE_ROWS : 18)) >> 1),
      );
      const side = {
        x: Math.max(1, board.rect.x - panel - 4),
        y,
        width: panel,
        height: body.y + body.height - y,
      };
      drawPanel(canvas, side, sight, progress, (index) => this.onCard(index));
    }
    drawLines(canvas, top, panel > 0 ? sight.heading : panelLine(sight, progress), {
      fg: 'accent',
    });
    drawLines(
      canvas,
      bottom,
      sight.message,
      sight.isAlarm ? { fg: 'enemy', reverse: true, bold: true } : { fg: 'bright', bold: true },
    );
  }

  /** The hand is a row of buttons. */
  board(log: MessageLog): Board {
    const sight = this.sight(log.fresh);
    const { room, heading, message, isAlarm } = sight;
    return {
      cells: room,
      grain: PAGE_GRAIN,
      draw: (canvas) => this.drawFloor(canvas, canvas.bounds, sight, true).drawFrame(canvas.bounds),
      figures: figuresOf(sight, this.run.progress),
      goal: heading,
      news: isAlarm ? [] : [message],
      alarm: isAlarm ? message : undefined,
      items: room.hand.map(({ name }, index) => ({ label: name, run: () => this.onCard(index) })),
    };
  }

  /** The floor in its term's colours, as large as an area allows. On a page the cards' names are in capitals, which are drawn in pixels. */
  private drawFloor(canvas: Canvas, area: Rect, sight: Sight, isPage = false): FloorBoard {
    const theme = THEMES[termOf(this.run.progress.place.depth)];
    this.drawn = new FloorBoard(canvas, area, sight.room, sight.room.here, theme);
    drawPieces(this.drawn, sight, this.motion);
    nameCards(this.drawn, sight.room, isPage);
    return this.drawn;
  }

  /** What to show. `news` is what the last input brought about. */
  protected sight(news: string): Sight {
    const { run } = this;
    return run.loss
      ? sightOfLoss(run.loss, '', news)
      : { room: run.room, bell: run.bell, marks: {}, heading: tipFor(run), message: news };
  }

  /** Hears of a click on the card with an index. */
  protected onCard(_index: number): void {}
}

/** The room, with its cards, and its decoy with the turns that it has left. */
export function drawPieces(
  board: FloorBoard,
  { room, marks, origin }: Pick<Sight, 'room' | 'marks' | 'origin'>,
  motion?: Motion,
): void {
  const is = (at: Position, other: Position | undefined): boolean =>
    other !== undefined && stepsApart(at, other) === 0;
  drawRoom(board, room, {
    ...marks,
    motion,
    dress: ({ symbols, tint, ...look }, at) => ({
      ...look,
      symbols:
        symbols[0] + (is(at, room.decoy) ? DECOY : '') + symbols.slice(1).replace(SKILL, CARD),
      tint: tint ?? (is(at, origin) ? ['risky', ','] : undefined),
    }),
  });
  if (room.decoy)
    board.label(room.decoy, String(room.decoyTurns), { fg: 'ground', bg: 'prize', bold: true });
}

/** Writes its name by each card that lies in a room. */
function nameCards(board: FloorBoard, { lying, skills }: CardRoom, inCapitals: boolean): void {
  if (board.cellRows === 1) return;
  lying.forEach(({ name }, index) => {
    // Two shades keep the names of neighbours apart.
    const style = {
      fg: 'ground',
      bg: skills[index][1] % 2 ? 'prize' : 'bright',
      bold: true,
    } as const;
    board.label(skills[index], inCapitals ? name.toUpperCase() : name, style);
  });
}

/** Some text in the middle of an area's last rows, which it clears, or in a reversed style fills. */
function drawLines(canvas: Canvas, area: Rect, text: string, style: Style): void {
  const lines =
    area.height > 1 ? wrapParagraphs([text], area.width - 2).slice(0, area.height) : [text];
  lines.forEach((line, row) => {
    const y = area.y + area.height - lines.length + row;
    canvas.fill({ ...area, y, height: 1 }, { ...style, bg: 'ground' });
    canvas.centredText(area, y, line, style);
  });
}
