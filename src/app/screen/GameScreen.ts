// Showing any game, whichever kind of view it has. Play and the replay viewer share it.
import type { Game, StepResult } from '../../core/Game.js';
import { clean } from '../../core/text/clean.js';
import { wrapped } from '../../core/text/width.js';
import type { GridView, Marking, QuestionView, Speech } from '../../core/view.js';
import type { ModeUi } from '../../engine/ModeUi.js';
import { isSeedless, tickRateOf } from '../../catalog/modes.js';
import type { Painter } from '../../engine/GameRenderer.js';
import type { PreparedGame } from '../../engine/Rules.js';
import type { Canvas } from '../../ui/draw/Canvas.js';
import { drawTitleBar } from '../../ui/draw/frame.js';
import type { Form } from '../../ui/Form.js';
import { LARGE_HEIGHT } from '../../ui/grid/Viewport.js';
import type { Command } from '../../ui/widgets/commands.js';
import { QuestionCard } from '../../ui/widgets/QuestionCard.js';
import type { GameApp } from '../GameApp.js';
import { GridPainter } from './GridPainter.js';
import { ScreenPainter } from './ScreenPainter.js';
import { SetbackPicture } from './SetbackPicture.js';
import { describeStatus, describeSurroundings } from './surroundings.js';
import { PictureCache } from '../../ui/PictureCache.js';

/** What a game's screens need from whoever shows them. */
export interface ScreenOptions {
  /** By default, a line's whole text. */
  readonly captionOf?: (line: Speech) => string;
  readonly onPick?: (number: number) => void;
  /** Gets the input of an answer to a question, or nothing once its marking has been read. */
  readonly onAnswer?: (input?: string) => void;
  readonly images?: PictureCache;
  /** Whether to tell which rules fire. */
  readonly showsRules?: boolean;
}

/** Tells the painters what each input did, and draws the title bar over whichever is showing. */
export class GameScreen {
  readonly grid: GridPainter;
  private readonly screen: ScreenPainter;
  private readonly ui: ModeUi;
  private readonly captionOf: (line: Speech) => string;
  private readonly images: PictureCache;
  private firedNote = '';
  private shownCard: QuestionCard | undefined;
  /** What a question came up over. A large screen shows it round the card. */
  private lastGrid: GridView | undefined;

  /** `game` is only read. A `painter` is the mode's own, in place of the usual two. */
  constructor(
    private readonly app: GameApp,
    private readonly prepared: PreparedGame,
    private readonly game: Game,
    readonly painter: Painter | undefined,
    private readonly options: ScreenOptions = {},
  ) {
    this.ui = app.modeUis.of(prepared);
    this.captionOf = options.captionOf ?? (({ text }) => text);
    this.grid = new GridPainter(app, prepared.spec.seed, this.ui.art);
    this.images = options.images ?? new PictureCache(app, undefined);
    this.screen = new ScreenPainter(this.captionOf, options.onPick, options.images);
  }

  /** Whether an effect is running. */
  get isAnimating(): boolean {
    return this.grid.viewport !== undefined && this.grid.animations.isRunning;
  }

  /** The card of a marking that has not been read, or else of the question that is waiting. */
  get card(): QuestionCard | undefined {
    if (this.shownCard || tickRateOf(this.prepared.spec)) return this.shownCard;
    const { view } = this.game;
    return view.kind === 'question' ? this.putCard(view) : undefined;
  }

  /** Forgets what was held on the screen after the last input: a marking, a setback, or the figures of its harm. */
  moveOn(): void {
    this.shownCard = this.grid.setback = undefined;
    this.grid.notes = [];
  }

  /** Has `step` play one input, if it has one, and shows what came of it. */
  witness<Result extends StepResult | undefined>(step: () => Result): Result {
    // Ticks are too many to log, so in real time the painter chooses what to tell.
    const result = tickRateOf(this.prepared.spec) ? step() : this.witnessTurn(step);
    if (result) this.painter?.witness(result);
    return result;
  }

  /** Tells the log and the usual painters of a turn. */
  private witnessTurn<Result extends StepResult | undefined>(step: () => Result): Result {
    const {
      grid,
      prepared: { rules },
    } = this;
    const { view } = this.game;
    const before = view.kind === 'grid' ? { view, landmarks: view.grid.landmarks() } : undefined;
    this.lastGrid = view.kind === 'question' ? this.lastGrid : before?.view;
    const result = step();
    const events = result?.events ?? [];
    const after = this.game.view;
    const { speech = [], fired = [] } = after.cues ?? {};
    const setback = this.painter ? undefined : events.map(rules.setbackOf).find(Boolean);
    const marking = after.cues?.marking;
    this.moveOn();
    if (marking) this.putCard(marking.asked, marking);
    grid.log.age();
    grid.route = [];
    grid.setback = before && setback && new SetbackPicture(before, setback);
    if (speech.length > 0) this.screen.freshCaptions = speech.length;
    if (this.options.showsRules && fired.length > 0) this.firedNote = `Fired: ${fired.join(' ')}`;
    // One paragraph for the turn, so that a duel's blows are not pushed out by what follows them.
    const spoken = new Set(speech.map(({ text }) => text));
    const told = [
      // A card has said the rest.
      ...events
        .filter(({ type }) => type !== 'question' && type !== 'correction')
        .map(rules.describe)
        .filter((line) => !spoken.has(line)),
      ...speech.map(this.captionOf),
    ];
    if (told.length > 0) grid.log.add(told.join(' '));
    if (after.kind === 'grid') {
      const effects = events.flatMap(
        (event) => this.ui.effects[event.type]?.(event, after.student) ?? [],
      );
      grid.notes = effects.flatMap(({ notes = [] }) => notes);
      if (this.app.preferences.isAnimated)
        effects.forEach((effect) => grid.animations.start(effect));
    }
    return result;
  }

  /** Draws all but the last row. `remark` goes in the title bar, before the seed, and `moreKeys` under the legend. */
  draw(canvas: Canvas, remark: string, moreKeys: readonly Command[] = []): void {
    const { grid } = this;
    if (this.card && this.painter) {
      this.painter.draw(canvas, grid.log, []);
      canvas.dim();
    } else if (this.card && this.lastGrid && canvas.height >= LARGE_HEIGHT) {
      grid.draw(canvas, canvas.bounds, this.lastGrid, []);
      canvas.dim();
    }
    // The rule that fired takes two rows above the hints, which a level of full height gives up.
    const noteRows = this.firedNote ? 2 : 0;
    const area = { ...canvas.bounds, height: canvas.height - noteRows };
    wrapped(clean(this.firedNote), canvas.width - 2)
      .slice(0, noteRows)
      .forEach((line, row) => canvas.text(1, area.height - 1 + row, line, { fg: 'warning' }));
    drawTitleBar(canvas, this.heading, this.withSeed(remark));
    grid.viewport = undefined;
    if (this.painter && !this.card) return this.painter.draw(canvas, grid.log, moreKeys);
    const view = grid.setback?.view ?? this.game.view;
    const { card } = this;
    if (card) card.draw(canvas, { ...area, y: 1, height: area.height - 2 });
    else if (view.kind === 'screen') this.screen.draw(canvas, area, view);
    else if (view.kind === 'grid') grid.draw(canvas, area, view, moreKeys, remark);
  }

  /** The same as a form. A question lies over the board that it came up on. */
  form(remark: string, commands: readonly Command[]): Form {
    const { grid, card, painter, lastGrid } = this;
    const view = grid.setback?.view ?? this.game.view;
    const own = painter?.board(grid.log);
    const frame = { title: this.heading, remark: this.withSeed(remark), commands };
    if (card) {
      // The card's choices are their own buttons.
      const others = commands.filter(({ shown }) => !shown);
      const board = own ?? (lastGrid && grid.board(lastGrid));
      return { ...card.form(!this.options.onAnswer), remark, board, commands: others };
    }
    if (view.kind === 'screen') return { ...frame, parts: this.screen.parts(view) };
    if (view.kind !== 'grid' || tickRateOf(this.prepared.spec)) return { ...frame, board: own };
    const describe = (): string[] => {
      const now = this.game.view;
      return now.kind === 'grid' ? [describeStatus(now), ...describeSurroundings(now)] : [];
    };
    return { ...frame, board: { ...(own ?? grid.board(view)), describe } };
  }

  /** What the game is called. */
  private get heading(): string {
    return this.painter?.heading ?? this.ui.headingOf(this.prepared);
  }

  /** A remark, and after it the seed if the game has one. */
  private withSeed(remark: string): string {
    const { spec } = this.prepared;
    return [remark, !isSeedless(spec) && `Seed ${spec.seed}`].filter(Boolean).join(' · ');
  }

  /** Shows a question, or its marking. */
  private putCard(view: QuestionView, marking?: Marking): QuestionCard {
    return (this.shownCard = new QuestionCard(
      view,
      marking,
      (input) => this.options.onAnswer?.(input),
      this.images,
    ));
  }
}
