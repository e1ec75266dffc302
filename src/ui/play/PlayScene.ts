// Playing any game in the terminal.
import type { StepResult } from '../../engine/Game.js';
import { Recorder } from '../../recording/Recorder.js';
import { Autosave } from '../../store/Autosave.js';
import type { App } from '../App.js';
import type { Canvas } from '../draw/Canvas.js';
import type { PlayRoute, Scene } from '../Scene.js';
import type { Mouse } from '../terminal/InputDecoder.js';
import { dispatch, drawHintBar, helpLines, type Command } from '../widgets/commands.js';
import { confirm, Dialog } from '../widgets/Dialog.js';
import type { Item } from '../widgets/List.js';
import { Reader } from '../widgets/Reader.js';
import { showEnd, showWin } from './endings.js';
import { GameScreen } from './GameScreen.js';
import { GridControls } from './GridControls.js';
import { RULES } from './rulesText.js';

/** After a setback, a key that follows the last within this time is taken to be held down. */
const HELD_KEY_MS = 800;

/** Passes the player's input to a game, saves it, and shows its pauses and its end. */
export class PlayScene implements Scene {
  private readonly screen: GameScreen;
  private readonly controls: GridControls;
  private readonly autosave: Autosave;
  private readonly closing = new AbortController();
  private lastKeyTime = 0;
  private hasShownEnd = false;
  private lastWords = '';

  constructor(
    private readonly app: App,
    private readonly recorder: Recorder,
    private readonly route: PlayRoute,
  ) {
    const { prepared } = recorder;
    // `--record` follows the first game of a run, and its restarts.
    const recordTo = route.recordTo ?? (app.lastGame ? undefined : app.preferences.flags.recordTo);
    this.autosave = new Autosave(
      recorder,
      { predecessor: route.predecessor, recordTo },
      (message) => app.warn(message),
    );
    this.screen = new GameScreen(app, prepared, recorder);
    this.controls = new GridControls(app, recorder, this.screen, this);
    app.lastGame = recorder;
    this.screen.log.add(recorder.isBlank ? (route.greeting ?? 'Good luck!') : 'Welcome back.');
    if (recorder.base) this.screen.log.add('This game was begun under earlier rules.');
    for (const { message } of prepared.warnings) this.screen.log.add(`Warning: ${message}.`);
  }

  /** The game, and under it the keys in force. */
  draw(canvas: Canvas): void {
    const { notes } = this.recorder;
    this.screen.draw(canvas, notes.takenOver ? 'Taken over' : notes.hinted ? 'Hinted' : '');
    drawHintBar(canvas, this.screen.setback ? this.setbackCommands() : this.keyTable());
  }

  /** A game that was won but never named opens at its end. */
  onShow(): void {
    this.showEndIfOver();
  }

  /** A held-down key neither dismisses a setback nor walks on into the fresh level. */
  onKey(key: string): void {
    const standard = this.app.preferences.keymap.standardFor(key);
    const isHeld = performance.now() - this.lastKeyTime < HELD_KEY_MS;
    this.lastKeyTime = performance.now();
    if (this.screen.setback) {
      if (standard === 'Q') this.askToQuit();
      else if (!dispatch(this.setbackCommands(), key) && !isHeld) this.screen.setback = undefined;
    } else if (!dispatch(this.sceneCommands(), key)) {
      this.controls.onKey(this.recorder.view, standard);
    }
  }

  /** A click on the map travels there. */
  onMouse({ action, button, x, y }: Mouse): void {
    if (action !== 'down' || button !== 'left') return;
    const cell = this.screen.viewport?.cellAt(x, y);
    if (this.screen.setback) this.screen.setback = undefined;
    else if (cell) this.controls.travelTo(cell);
  }

  /** Writes the save now. */
  save(): Promise<void> {
    return this.autosave.flush();
  }

  /** Stops any search for par. */
  onClose(): void {
    this.closing.abort();
  }

  /** Gives the game one input. */
  play(input: string): StepResult {
    const result = this.screen.witness(() => this.recorder.step(input));
    const last = result.events.at(-1);
    if (last) this.lastWords = this.recorder.prepared.mode.describe(last);
    this.autosave.changed();
    this.showEndIfOver();
    return result;
  }

  /** Shows the key table and the rules. */
  help(): void {
    const keys = [
      ...helpLines(this.keyTable()),
      '  Arrows    Step as well; a click on a cell travels there',
    ];
    this.app.push(
      new Reader(this.app, 'Help', [
        'KEYS',
        ...keys,
        '',
        ...(RULES[this.recorder.prepared.spec.mode] ?? []),
      ]),
    );
  }

  /** Quits on a yes. */
  askToQuit(): void {
    const comfort = this.recorder.isBlank
      ? ''
      : ' It is saved, and "escape resume" goes on with it.';
    confirm(this.app, 'Quit?', `Leave this game?${comfort}`, () => this.app.exit());
  }

  /** Every key in force, as the player has bound them. Help and quit stay last. */
  private keyTable(): Command[] {
    const { keymap } = this.app.preferences;
    const bound = this.controls.commands(this.recorder.view).map((command): Command => {
      const pressed = keymap.pressedFor(command.keys.join(''));
      return {
        ...command,
        keys: [...pressed],
        shown: command.keys.length > 1 ? pressed : undefined,
        run: () => command.run(command.keys[0]),
      };
    });
    return bound.toSpliced(-2, 0, ...this.sceneCommands());
  }

  /** The keys that cannot be rebound. */
  private sceneCommands(): Command[] {
    return [
      {
        keys: ['escape'],
        label: 'pause',
        help: 'Pause: resume, restart or go to the menu',
        run: () => this.pause(),
      },
    ];
  }

  /** The keys while a setback is showing. */
  private setbackCommands(): Command[] {
    return [
      {
        keys: [' ', 'enter', 'escape'],
        label: 'try again',
        run: () => (this.screen.setback = undefined),
      },
    ];
  }

  /** The pause menu. */
  private pause(): void {
    const items = [{ label: 'Resume', run: () => undefined }, ...this.onward('Restart')];
    this.app.push(new Dialog(this.app, { title: 'Paused', width: 36, items: () => items }));
  }

  /** The ways to leave this game. An unfinished one stays saved. */
  private onward(restartLabel: string): Item[] {
    const { app, recorder, route } = this;
    const load = async (): Promise<Recorder> => {
      await this.save();
      const fresh = new Recorder(recorder.prepared);
      fresh.notes.name = recorder.notes.name;
      return fresh;
    };
    return [
      {
        label: restartLabel,
        run: () =>
          app.go({
            ...route,
            load,
            predecessor: undefined,
            recordTo: this.autosave.options.recordTo,
          }),
      },
      { label: 'Menu', run: () => app.go({ scene: 'menu' }) },
      { label: 'Quit', run: () => app.exit() },
    ];
  }

  /** Opens the win or the game over, once. */
  private showEndIfOver(): void {
    const { app, recorder } = this;
    if (recorder.outcome === 'playing' || this.hasShownEnd) return;
    this.hasShownEnd = true;
    const finished = {
      recorder,
      file: this.route.file,
      signal: this.closing.signal,
      onward: this.onward('Play it again'),
      discardSave: () => void this.autosave.discard(),
    };
    if (recorder.outcome === 'escaped') showWin(app, finished);
    else showEnd(app, finished, this.lastWords);
  }
}
