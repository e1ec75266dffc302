// A floor on the full screen: the board, its panel, the danger marks and the hint.
import type { StepResult } from '../../../core/Game.js';
import { directionOf, type Position } from '../../../core/geometry.js';
import { messageOf } from '../../../core/text/InputError.js';
import { positionOf } from '../../../maze/movement.js';
import { CLIMB_KEY } from '../../../maze/rules.js';
import type { App } from '../../../ui/App.js';
import type { Canvas, Rect, Style } from '../../../ui/draw/Canvas.js';
import type { Board } from '../../../ui/Form.js';
import { Motion } from '../../../ui/grid/Motion.js';
import { PAGE_GRAIN } from '../../../ui/grid/TileView.js';
import type { Command } from '../../../ui/widgets/commands.js';
import type { Item } from '../../../ui/widgets/List.js';
import type { MessageLog } from '../../../ui/widgets/MessageLog.js';
import { wrapParagraphs } from '../../../ui/widgets/paragraphs.js';
import type { GameRenderer, PlaySession } from '../../../engine/GameRenderer.js';
import { RESTART_KEY, UNDO_KEY, type Attempt } from '../Attempt.js';
import { gradeOf, type Standing } from '../grades.js';
import type { PreparedSemester } from '../rules.js';
import { describeAdvice } from '../solver/advise.js';
import type { Answer } from '../solver/solveFloor.js';
import { runTask } from '../tasks.js';
import { drawSymbol, FloorBoard, stageOf } from '../../rooms/ui/FloorBoard.js';
import { inputFor } from '../../rooms/ui/inputFor.js';
import { drawRoom } from '../../rooms/ui/drawRoom.js';
import { describeBest, showReport, transcriptOf } from './report.js';
import { kindsOn, spriteOf } from '../../rooms/ui/sprites.js';
import { drawPanel } from './floorPanel.js';
import type { Result } from './Transcript.js';

const PANEL_WIDTH = 19;

/** Finds the floor's par on a worker while the player looks at it. */
export class FloorRenderer implements GameRenderer {
  /** Missing until the solver has answered. */
  private par: Answer | undefined;
  private readonly parFound: Promise<void>;
  private readonly before: Standing<Result>;
  private readonly closing = new AbortController();
  private thinking: AbortController | undefined;
  private drawn: FloorBoard | undefined;
  private readonly motion: Motion;
  private showsDanger = false;
  /** The key of the hint for the present position. */
  private hinted: string | undefined;
  /** Whether the latest line is a greeting or a refusal, which a catch takes the place of. */
  private isNewsIdle = true;

  constructor(
    private readonly app: App,
    private readonly prepared: PreparedSemester,
    private readonly attempt: Attempt,
  ) {
    this.motion = new Motion(app);
    this.before = transcriptOf(app).standingIn(prepared.semester);
    this.parFound = runTask(app.host.workers, 'solve', [prepared.floor.rows], this.closing)
      .catch((): Answer[] => ['unknown'])
      .then(([par]) => {
        this.par = par;
        app.requestFrame(0);
      });
  }

  /** A hint is for one position. */
  witness({ accepted }: StepResult): void {
    this.isNewsIdle = !accepted;
    if (!accepted) return;
    this.thinking?.abort();
    this.hinted = undefined;
  }

  /** The note on top, the panel and the board, and a line of what has just happened. */
  draw(canvas: Canvas, log: MessageLog, moreKeys: readonly Command[]): void {
    const { attempt } = this;
    const { room, floor } = attempt;
    const stage = stageOf(canvas, room, PANEL_WIDTH + 1);
    const spare = stage.height - 2 - 2 * room.height;
    const note = wrapParagraphs([floor.note ?? ''], stage.width - 2).slice(0, spare > 0 ? 2 : 1);
    note.forEach((line, row) => canvas.centredText(stage, stage.y + row, line, { fg: 'accent' }));
    const body = {
      ...stage,
      y: stage.y + note.length,
      height: Math.max(1, stage.height - 1 - note.length),
    };
    // On an upright screen the panel goes under the board.
    const below = canvas.width < 2 * body.height ? body.height >> 2 : 0;
    const panel =
      !below && canvas.width >= PANEL_WIDTH + 4 * Math.min(room.width, 10) ? PANEL_WIDTH : 0;
    const area = {
      ...body,
      x: body.x + panel,
      width: body.width - panel - 1,
      height: body.height - below,
    };
    if (below)
      drawPanel(
        canvas,
        { x: 1, y: area.y + area.height + 1, width: PANEL_WIDTH - 3, height: below - 1 },
        attempt,
        this.figures(),
        [],
      );
    const board = this.drawFloor(canvas, area);
    if (panel) {
      const top = Math.min(board.rect.y, body.y + Math.max(0, (body.height - 20) >> 1));
      const x = Math.max(1, board.rect.x - PANEL_WIDTH - 4);
      drawPanel(
        canvas,
        { x, y: top, width: PANEL_WIDTH - 3, height: body.y + body.height - top },
        attempt,
        this.figures(),
        moreKeys,
      );
    }
    this.drawMessage(canvas, { ...stage, y: stage.y + stage.height - 1, height: 1 }, log.fresh);
  }

  /** The note is the goal. */
  board(log: MessageLog): Board {
    const { room, floor, isCaught } = this.attempt;
    return {
      cells: room,
      grain: PAGE_GRAIN,
      draw: (canvas) => this.drawFloor(canvas, canvas.bounds),
      figures: this.figures().map(([label, value]) => ({ label, value })),
      goal: floor.note,
      news: [this.message(log.fresh).join(' ').trim()],
      alarm: isCaught ? 'Caught!' : undefined,
      legend: kindsOn(floor.rows).map((symbols) => ({
        name: spriteOf(symbols)?.name ?? '',
        picture: (canvas, area) => drawSymbol(canvas, { ...area, width: PAGE_GRAIN }, symbols),
      })),
    };
  }

  /** The danger marks and the hint. */
  aids(session: PlaySession): Command[] {
    return [
      {
        keys: ['H'],
        label: 'hint',
        help: 'Show the next best move; the grade is then marked',
        run: () => {
          session.markHinted();
          this.hint(session.log);
        },
      },
      {
        keys: ['O'],
        label: 'danger',
        help: 'Mark (x) each step, and the wait, that gets you caught',
        run: () => {
          this.showsDanger = !this.showsDanger;
          this.say(
            session.log,
            `Steps that get you caught are ${this.showsDanger ? 'now marked with an x' : 'no longer marked'}.`,
          );
        },
      },
    ];
  }

  /** As GameRenderer says. */
  cellAt(x: number, y: number): Position | undefined {
    return this.drawn?.cellAt(x, y);
  }

  /** As in any room. */
  inputAt(x: number, y: number): string | undefined {
    const at = this.cellAt(x, y);
    return at && inputFor(this.attempt.room, at);
  }

  /** The transcript, where there is more than this floor. */
  exits(session: PlaySession): Item[] {
    return this.before.floors.length > 1
      ? [{ label: 'Transcript', hotkey: 'T', run: () => session.goOn({}) }]
      : [];
  }

  /** The grade. */
  showEnd(session: PlaySession): void {
    const { prepared, attempt, before } = this;
    showReport(session, {
      prepared,
      attempt,
      before,
      par: () => this.par,
      parFound: this.parFound,
      exits: this.exits(session),
    });
  }

  /** Calls off the search for par, and for a hint. */
  stop(): void {
    this.closing.abort();
    this.thinking?.abort();
  }

  /** The floor, as large as an area allows. */
  private drawFloor(canvas: Canvas, area: Rect): FloorBoard {
    const { attempt } = this;
    const { room } = attempt;
    const board = (this.drawn = new FloorBoard(canvas, area, room, positionOf(room.student)));
    board.drawFrame(area);
    drawRoom(board, room, {
      isCaught: attempt.isCaught,
      showsDanger: this.showsDanger,
      hint: directionOf(this.hinted ?? null),
      motion: this.motion,
    });
    return board;
  }

  /** The panel's figures, by label. */
  private figures(): [string, string][] {
    const { par, attempt } = this;
    const { turn, held } = attempt.state;
    const best = this.before.floors[attempt.floor.number - 1].best;
    const known = typeof par === 'object' ? par : undefined;
    const figures: [string, string][] = [
      ['Turn', String(turn)],
      ['Par', known ? String(known.turns) : par === 'none' ? 'no escape' : par ? 'unknown' : '...'],
      ['Skills', String(held)],
      ['To keep', known ? String(known.kept) : ''],
    ];
    if (best) figures.push(['Your best', describeBest(best)]);
    if (best?.unhinted) figures.push(['No hints', gradeOf(best.unhinted, best.par)]);
    return figures;
  }

  /** What has just happened, and what can be done here. */
  private message(fresh: string): [news: string, prompt: string] {
    const { room, isCaught } = this.attempt;
    const pressed = (key: string): string => this.app.preferences.keymap.pressedFor(key);
    const prompt = isCaught
      ? `${pressed(UNDO_KEY)} takes it back, ${pressed(RESTART_KEY)} restarts.`
      : room.isOnLadder && this.attempt.outcome === 'playing'
        ? `Press ${pressed(CLIMB_KEY)} to climb.`
        : room.appeased > 0
          ? `Safe moves left: ${room.appeased}.`
          : '';
    return [isCaught && this.isNewsIdle ? 'You are caught.' : fresh, prompt];
  }

  /** The message, or as much of it as fits a row. A catch fills the row. */
  private drawMessage(canvas: Canvas, row: Rect, fresh: string): void {
    const { isCaught } = this.attempt;
    const style: Style = isCaught
      ? { fg: 'enemy', reverse: true, bold: true }
      : { fg: 'bright', bold: true };
    const [news, prompt] = this.message(fresh);
    if (isCaught) canvas.fill(row, style);
    const both = `${news} ${prompt}`.trim();
    canvas.centredText(row, row.y, both.length <= row.width ? both : news, style);
  }

  /** Replaces the line of what has just happened. */
  private say(log: MessageLog, text: string): void {
    log.age();
    log.add(text);
    this.isNewsIdle = false;
    this.app.requestFrame(0);
  }

  /** Asks a worker, so that the keys go on working. */
  private hint(log: MessageLog): void {
    const { app, attempt } = this;
    this.thinking?.abort();
    const { signal } = (this.thinking = new AbortController());
    const say = (text: string): void => this.say(log, text);
    say('Thinking...');
    runTask(
      app.host.workers,
      'advise',
      { rows: attempt.floor.rows, stands: attempt.path },
      { signal },
    ).then(
      (advice) => {
        if (signal.aborted) return;
        this.hinted = advice.key;
        say(describeAdvice(advice, (key) => app.preferences.keymap.pressedFor(key)));
      },
      (error: unknown) => signal.aborted || say(`No hint: ${messageOf(error)}`),
    );
  }
}
