// A run in play on the full screen: aiming cards, looking at losses, and making the next floors ahead.
import type { StepResult } from '../../../core/Game.js';
import { directionOf, stepsApart, type Position } from '../../../core/geometry.js';
import type { GameRenderer, PlaySession } from '../../../engine/GameRenderer.js';
import { CLIMB_KEY } from '../../../maze/rules.js';
import type { App } from '../../../ui/App.js';
import type { TimerId } from '../../../ui/timers.js';
import { told, type Command } from '../../../ui/widgets/commands.js';
import type { Item } from '../../../ui/widgets/List.js';
import { Reader } from '../../../ui/widgets/Reader.js';
import { inputFor } from '../../rooms/ui/inputFor.js';
import { PIECE_HELP } from '../../rooms/ui/pieceHelp.js';
import { FULL_HAND } from '../FloorPlan.js';
import type { PreparedDegree } from '../rules.js';
import type { Run } from '../Run.js';
import { Planner } from '../search/Planner.js';
import { isDoomed } from '../search/wayOut.js';
import { runTask } from '../tasks.js';
import { GIVE_UP_KEY } from '../types.js';
import { describeDegreeEvent, describeDoom, describeInput } from '../wording.js';
import { CardPreview } from './CardPreview.js';
import { Career } from './Career.js';
import { showEnding } from './ending.js';
import { LossReview } from './LossReview.js';
import { hasteOf } from './panel.js';
import { RunPainter } from './RunPainter.js';
import type { Interlude, Sight } from './Sight.js';
import { tipFor } from './tips.js';

/** The search for a lost position waits so long for the keys to rest, so that it holds none up. */
const REST_MS = 120;

/** Adds to the picture all that only a player needs. */
export class RunRenderer extends RunPainter implements GameRenderer {
  private readonly before: Career;
  private readonly closing = new AbortController();
  private held: Interlude | undefined;
  private showsDanger = true;
  /** The input of the hint for the present position. */
  private hinted: string | undefined;
  private isLost = false;
  private resting: TimerId | undefined;

  constructor(
    private readonly app: App,
    private readonly prepared: PreparedDegree,
    run: Run,
  ) {
    super(app, run);
    this.before = Career.of(app);
    this.makeAhead();
    this.watchForDoom();
  }

  /** Holds a lost floor on the screen, though the run has gone on to a fresh one. */
  override witness({ accepted, events }: StepResult): void {
    const { app, run } = this;
    if (!accepted) return;
    this.hinted = this.held = undefined;
    if (events.some(({ type }) => type === 'floor')) {
      this.isLost = false;
      this.makeAhead();
    }
    this.watchForDoom();
    if (!run.loss) return;
    const cause = events.filter(({ type }) => type === run.loss?.cause).map(describeDegreeEvent);
    const { lives } = run.progress;
    const news = `${cause.join(' ')} ${['No life is', 'One life is', 'Two lives are'][lives]} left.`;
    this.held = new LossReview(app, run.loss, news, this.closing.signal, () => this.release());
    app.gate.close();
  }

  /** The keys of a card that is being aimed, or of a loss. Another card's key turns to that one. */
  interlude(session: PlaySession): Command[] | undefined {
    const { held } = this;
    const others =
      held instanceof CardPreview
        ? this.cardKeys().map((each) => ({ ...each, label: undefined }))
        : [];
    return held && [...held.commands(session), ...others];
  }

  /** The cards, the list of what things do, the danger marks and the hint. */
  aids(session: PlaySession): Command[] {
    const hint = (): void => void (this.hinted = new Planner(this.run).nextKey());
    return [
      ...this.cardKeys(),
      {
        keys: ['X'],
        label: 'look',
        help: 'List what each card, habit and piece does',
        run: () => this.look(),
      },
      {
        keys: ['O'],
        label: 'danger',
        help: 'Mark (x) each move that gets you caught, or stop marking',
        run: () => (this.showsDanger = !this.showsDanger),
      },
      {
        keys: ['H'],
        label: 'hint',
        help: "Show the bot's next move; the run is then not ranked",
        run: () => session.atCostOfRank("Seeing the bot's move", hint),
      },
    ];
  }

  /** None while play is held up, so that a click then walks nowhere. */
  cellAt(x: number, y: number): Position | undefined {
    return this.held ? undefined : this.drawn?.cellAt(x, y);
  }

  /** As in any room, unless play is held up. */
  inputAt(x: number, y: number): string | undefined {
    const at = this.drawn?.cellAt(x, y);
    if (at && !this.held) return inputFor(this.run.room, at);
    if (at) this.held?.pointAt?.(at);
    return undefined;
  }

  /** It has none. */
  exits(): Item[] {
    return [];
  }

  /** How far the run came, and what it has opened. */
  showEnd(session: PlaySession): void {
    showEnding(session, this.prepared, this.run, this.before);
  }

  /** Calls off every search. */
  stop(): void {
    clearTimeout(this.resting);
    this.closing.abort();
  }

  /** What is held up or else the floor, with the most pressing news. */
  protected override sight(news: string): Sight {
    const { run, hinted, isLost } = this;
    if (this.held) return this.held.sight();
    if (!run.isOnFloor) return { ...super.sight(''), heading: '', isAlarm: false };
    const { room, bell } = run;
    const pressed = (key: string): string => this.app.preferences.keymap.pressedFor(key);
    const isFull =
      room.hand.length === FULL_HAND && room.skills.some((at) => stepsApart(at, room.here) === 0);
    const message = [
      hinted && `Hint: ${describeInput(hinted)}.`,
      isLost && describeDoom(pressed(GIVE_UP_KEY)),
      run.loss && 'A fresh floor, and the hand that you came with.',
      room.isOnLadder && `Press ${pressed(CLIMB_KEY)} to climb.`,
      news,
      isFull && 'Your hand is full, so this card stays.',
      room.appeased > 0 && `Safe moves left: ${room.appeased}.`,
      hasteOf(room, bell).spare < 0 &&
        'The bell will ring before a plain walk gets you out. Try a card.',
    ].find(Boolean);
    const marks = {
      showsDanger: this.showsDanger,
      hint: directionOf(hinted ?? null),
    };
    return {
      room,
      bell,
      marks,
      heading: tipFor(run),
      message: message || '',
      isAlarm: isLost && !hinted,
    };
  }

  /** Opens its preview, unless a loss is showing. */
  protected override onCard(index: number): void {
    const card = this.run.room.hand.at(index);
    if (card && this.run.isOnFloor && !(this.held instanceof LossReview))
      this.held = new CardPreview(this.run, card, String(index + 1), () => this.release());
  }

  /** A key for each card. The other digits do nothing, or they would step as on a keypad. */
  private cardKeys(): Command[] {
    const { length } = this.run.room.hand;
    const help = 'See what a card would do; then aim it, and Enter plays it';
    return [
      told(length > 1 ? `1-${length}` : '1', length > 0 ? 'card' : undefined, help),
      { keys: [...'123456789'], run: (digit) => this.onCard(Number(digit) - 1) },
    ];
  }

  /** Goes back to the floor in play. */
  private release(): void {
    this.held = undefined;
    this.app.gate.noteNewScreen();
  }

  /** Lists the rules of the cards and habits in view, and of the pieces. It takes no turn. */
  private look(): void {
    const { hand, lying, habits } = this.run.room;
    const section = (title: string, things: readonly { name: string; rule: string }[]): string[] =>
      things.length > 0
        ? [title, ...things.map(({ name, rule }) => `  ${name.padEnd(10)} ${rule}`), '']
        : [];
    const lines = [
      ...section('IN YOUR HAND', hand),
      ...section('ON THIS FLOOR', lying),
      ...section('YOUR HABITS', habits),
      'THE PIECES',
      ...PIECE_HELP,
    ];
    this.app.push(new Reader(this.app, 'What things do', lines));
  }

  /** Has a worker make each floor that may come next. One that is not ready in time is made on the spot. */
  private makeAhead(): void {
    const { campus, placesAhead } = this.run;
    const places = placesAhead.filter((place) => !campus.has(place));
    if (places.length === 0) return;
    runTask(
      this.app.host.workers,
      'makeFloors',
      { enrolment: campus.enrolment, places },
      this.closing,
    ).then(
      (plans) => plans.forEach((plan, index) => campus.stock(places[index], plan)),
      () => undefined,
    );
  }

  /** Soon after a key, finds out whether the floor can still be won. */
  private watchForDoom(): void {
    clearTimeout(this.resting);
    this.resting = setTimeout(() => {
      this.isLost ||= isDoomed(this.run);
      if (this.isLost) this.app.requestFrame(0);
    }, REST_MS);
  }
}
