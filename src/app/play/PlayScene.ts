// Playing a game in turns.
import type { StepResult } from '../../core/Game.js';
import { clamp } from '../../core/geometry.js';
import { TIMER_KEY, type View } from '../../core/view.js';
import type { GameRenderer, PlaySession } from '../../engine/GameRenderer.js';
import type { Recorder } from '../../recording/Recorder.js';
import { Clips } from '../../store/Clips.js';
import type { Form } from '../../ui/Form.js';
import { PictureCache } from '../../ui/PictureCache.js';
import type { Canvas } from '../../ui/draw/Canvas.js';
import type { Mouse } from '../../ui/Host.js';
import { isClick } from '../../ui/InputGate.js';
import {
  BAR_MARGINS,
  told,
  crowdedOut,
  dispatch,
  drawHintBar,
  type Command,
} from '../../ui/widgets/commands.js';
import type { Item } from '../../ui/widgets/List.js';
import { offerRecord } from '../endings/endings.js';
import { navigatorFor } from '../menu/launcher.js';
import type { PlayRoute } from '../Route.js';
import type { GameApp } from '../GameApp.js';
import { Countdown } from './Countdown.js';
import { GameScene } from './GameScene.js';
import { GameScreen } from '../screen/GameScreen.js';
import { GridControls } from './GridControls.js';
import { cardHold, GO_ON_KEYS, interludeHold, rowsOf, setbackHold, type Hold } from './holds.js';
import { Narrator } from './Narrator.js';

/** After a setback, a key that follows the last within this time is taken to be held down. */
const HELD_KEY_MS = 800;
const ANSWER = /^[\p{L}1-9]$/u;

/** Passes the player's input to a game, and shows its pauses and its end. */
export class PlayScene extends GameScene {
  protected readonly screen: GameScreen;
  private readonly renderer: GameRenderer | undefined;
  private readonly session: PlaySession;
  private readonly controls: GridControls;
  private readonly narrator: Narrator;
  private readonly countdown = new Countdown(() => {
    this.play(TIMER_KEY);
    this.app.requestFrame(0);
  });
  private lastKeyTime = 0;
  private hasShownEnd = false;
  private isOnTop = false;

  constructor(app: GameApp, recorder: Recorder, route: PlayRoute) {
    super(app, recorder, route);
    const { prepared, view } = recorder;
    const [ui, { files }] = [app.modeUis.of(prepared), app.host];
    const { clips, language, images } = prepared.media?.() ?? {};
    this.renderer = ui.rendererFor(app, prepared, recorder.game);
    this.narrator = new Narrator(app, {
      language,
      clips: route.path && clips ? new Clips(route.files ?? files, route.path, clips) : undefined,
      onChange: () => {
        if (this.isOnTop) this.followTimer();
        app.requestFrame(0);
      },
    });
    this.screen = new GameScreen(app, prepared, recorder.game, this.renderer, {
      captionOf: (line) => this.narrator.captionOf(line),
      onPick: (number) => this.play(String(number)),
      onAnswer: (input) => (input === undefined ? this.moveOn() : this.play(input)),
      images: new PictureCache(app, route.path, this.closing.signal, images),
      showsRules: route.kind === 'test',
    });
    this.controls = new GridControls(app, recorder, this.screen.grid, this);
    this.session = this.openSession();
    const { log } = this.screen.grid;
    log.add(recorder.isBlank ? (route.greeting ?? 'Good luck!') : 'Welcome back.');
    if (recorder.base?.earlier.length) log.add('This game was begun under earlier rules.');
    // The log shows its end, and the first warning may be the cause of the rest.
    for (const { message } of prepared.warnings.toReversed()) log.add(`Warning: ${message}.`);
    const opening =
      view.kind === 'screen' && !recorder.isBlank
        ? view.captions.slice(-1)
        : (view.cues?.speech ?? []);
    for (const line of opening) log.add(this.narrator.captionOf(line));
    this.narrator.say(opening);
  }

  /** The game, and under it the keys in force. */
  draw(canvas: Canvas): void {
    const commands = this.hold?.commands ?? this.keyTable();
    this.screen.draw(canvas, this.remark, crowdedOut(commands, canvas.width - BAR_MARGINS));
    drawHintBar(canvas, commands);
    // A death's effect plays out before its dialog, unless a key comes first.
    if (!this.screen.isAnimating) this.showEndIfOver();
  }

  /** A setback or an interlude leaves the pad as it is, so that no button moves, and puts its own by the board. */
  form(): Form {
    const form = this.screen.form(this.remark, this.keyTable());
    if (this.screen.isAnimating) this.app.requestFrame();
    else this.showEndIfOver();
    const { hold } = this;
    if (!form.board || form.parts || !hold) return form;
    return { ...form, board: { ...form.board, items: rowsOf(hold) } };
  }

  /** The timer runs only while the game is on top. What closed the scene above answers no question. */
  onShow(): void {
    if (this.recorder.view.kind !== 'grid') this.app.gate.close(isClick);
    this.isOnTop = true;
    this.app.host.display.hearShiftEscape(this.exits.isLocked);
    this.followTimer();
  }

  /** Holds the timer. */
  onHide(): void {
    this.isOnTop = false;
    this.app.host.display.hearShiftEscape(false);
    this.countdown.pause();
  }

  /** A held-down key neither dismisses a setback nor walks on into the fresh level. */
  onKey(key: string): void {
    const { view, outcome } = this.recorder;
    const standard = this.app.preferences.keymap.standardFor(key);
    const isHeld = performance.now() - this.lastKeyTime < HELD_KEY_MS;
    this.lastKeyTime = performance.now();
    const { hold } = this;
    if (hold) {
      if (hold.onKey(key)) return;
      if (standard === 'Q') this.askToQuit();
      else if (standard === '?') this.help();
      else if (!isHeld) hold.dismiss?.();
    } else if (outcome !== 'playing') {
      if (!isHeld || GO_ON_KEYS.includes(key)) this.showEndIfOver();
    } else if (
      (key === 'escape' && this.controls.callOffRun()) ||
      dispatch(this.exits.commands(), key)
    ) {
      return;
    } else if (view.kind === 'grid') {
      this.controls.onKey(view, key);
    } else if (ANSWER.test(key)) {
      this.play(key.length === 1 && key < '~' ? key.toUpperCase() : key);
    }
  }

  /** Goes to a typed answer. */
  onPaste(text: string): void {
    this.screen.card?.onPaste(text);
  }

  /** A click on the map travels there. */
  onMouse({ action, button, x, y }: Mouse): void {
    if (action !== 'down' || button !== 'left') return;
    const { hold } = this;
    const cell = (this.renderer ?? this.screen.grid.viewport)?.cellAt(x, y);
    const input = this.recorder.outcome === 'playing' && this.renderer?.inputAt(x, y);
    if (input) this.controls.playUnlessInDoubt(input);
    else if (hold) hold.dismiss?.();
    else if (cell && this.recorder.outcome === 'playing') this.controls.travelTo(cell);
  }

  /** Stops the speech too. */
  override onClose(): void {
    this.narrator.stop();
    super.onClose();
  }

  /** Also speaks what comes of the input, and follows the game to its next screen, timer or end. */
  override play(input: string): StepResult {
    const { recorder } = this;
    const before = recorder.view;
    const prompts = before.kind === 'screen' ? before.question : [];
    const result = super.play(
      input,
      prompts.some((line) => line.givesAnswer && this.narrator.captionOf(line) === line.text),
    );
    if (recorder.view.cues?.isNewScreen && !this.screen.grid.setback) this.closeGateOn(before);
    else if (before.kind === 'screen') this.app.gate.ignoreRepeats();
    if (this.screen.grid.setback) this.app.gate.noteNewScreen();
    this.narrator.say(recorder.view.cues?.speech ?? []);
    this.followTimer();
    if (recorder.outcome === 'escaped') this.showEndIfOver();
    return result;
  }

  /** The keys of a mode with a renderer of its own. */
  ownAids(): Command[] | undefined {
    return this.renderer?.aids(this.session);
  }

  /** That mode's rows for the pause menu. */
  ownExits(): Item[] {
    return this.renderer?.exits(this.session) ?? [];
  }

  /** Shows the key table and the rules. */
  help(): void {
    this.showHelp(this.keyTable(), [
      this.app.host.display.isTouched
        ? 'Tap a cell to walk there, or swipe to take one step.'
        : '  Arrows    Step as well, as does the keypad; a click on a cell goes there',
    ]);
  }

  /** A mode with a renderer of its own has its own ending. */
  protected override showEnd(): void {
    if (this.renderer) this.renderer.showEnd(this.session);
    else super.showEnd();
  }

  /** What holds up play just now, if anything does. */
  private get hold(): Hold | undefined {
    const { card, grid } = this.screen;
    const isPlaying = this.recorder.outcome === 'playing';
    const interlude = this.renderer?.interlude?.(this.session);
    if (interlude) return interludeHold(interlude, this.app.preferences.keymap);
    if (card) return cardHold(card, isPlaying ? this.exits.commands() : []);
    return grid.setback && isPlaying ? setbackHold(() => this.moveOn()) : undefined;
  }

  /** This game, as a mode's renderer sees it. */
  private openSession(): PlaySession {
    const { app, recorder, route, autosave, exits } = this;
    return {
      ...navigatorFor(app, recorder.prepared, route),
      log: this.screen.grid.log,
      get isHinted() {
        return recorder.notes.hinted || recorder.notes.takenOver;
      },
      get usualExits() {
        return exits.sequels();
      },
      exitsTo: (modes, again) => exits.leadingTo(modes, again),
      play: (input) => this.controls.playUnlessInDoubt(input),
      atCostOfRank: (help, give) => this.atCostOfRank(help, give),
      offerRecord: (then) => offerRecord(app, recorder, () => [], then),
      markHinted: () => this.markHinted(),
      discardSave: () => void autosave?.discard(),
    };
  }

  /** Every key in force, as the player has bound them. Help and quit stay last. */
  private keyTable(): readonly Command[] {
    const { view } = this.recorder;
    if (this.screen.card) return this.hold?.commands ?? [];
    if (view.kind !== 'grid') {
      const count = view.kind === 'screen' ? clamp(view.elements.length, 1, 9) : 9;
      const answers = view.keys.map(({ keys, label }) =>
        told(keys.replace(/^1-9$/, `1-${count}`), label),
      );
      return [...answers, ...this.exits.commands()];
    }
    const bound = this.controls.asBound(view, (key) => this.onKey(key));
    return bound.toSpliced(-2, 0, ...this.exits.commands());
  }

  /** Shows the game as it now stands, in place of a setback or a marking. */
  private moveOn(): void {
    this.screen.moveOn();
    this.followTimer();
    if (this.recorder.view.kind !== 'grid' || this.recorder.outcome !== 'playing')
      this.app.gate.close(isClick);
    else this.app.gate.noteNewScreen();
  }

  /** Keeps the keys and clicks of a view that has just gone from acting on what has come. */
  private closeGateOn(gone: View): void {
    const { gate, preferences } = this.app;
    gate.close((key) => {
      if (isClick(key)) return this.recorder.outcome === 'playing';
      if (gone.kind !== 'grid') return ANSWER.test(key);
      const standard = preferences.keymap.standardFor(key);
      return gone.keys.some(({ keys }) => standard && keys.includes(standard));
    });
  }

  /** Keeps the clock in step with the game's timer, which waits while the game is hidden or over. */
  private followTimer(): void {
    if (this.hold || this.recorder.outcome !== 'playing') this.countdown.pause();
    else this.countdown.follow(this.recorder.view.timer, this.narrator.isSpeaking);
  }

  /** Opens the win or the game over, once. */
  private showEndIfOver(): void {
    if (this.recorder.outcome === 'playing' || this.hasShownEnd || this.hold) return;
    this.hasShownEnd = true;
    this.closeGateOn(this.recorder.view);
    this.conclude();
  }
}
