// What playing any game has in common, in turns or in real time.
import type { StepResult } from '../../core/Game.js';
import type { Ledger } from '../../engine/ModeUi.js';
import type { Autosave } from '../../recording/Autosave.js';
import { playerOf } from '../../engine/playerNames.js';
import { isQuiz, isLetterGame } from '../../engine/Rules.js';
import { unrankedReason } from '../../recording/ranking.js';
import type { Recorder } from '../../recording/Recorder.js';
import type { Recording } from '../../recording/Recording.js';
import { keepWin } from '../../recording/wins.js';
import type { Canvas } from '../../ui/draw/Canvas.js';
import type { Scene } from '../../ui/Scene.js';
import { helpLines, type Command } from '../../ui/widgets/commands.js';
import { confirm } from '../../ui/widgets/Dialog.js';
import type { Item } from '../../ui/widgets/List.js';
import { Reader } from '../../ui/widgets/Reader.js';
import { rulesFor } from '../ModeUis.js';
import type { PlayRoute } from '../Route.js';
import type { Recorded, GameApp } from '../GameApp.js';
import { showReward } from '../endings/childScenes.js';
import { showEnd, showWin } from '../endings/endings.js';
import { Exits } from './Exits.js';
import { showHandIn } from '../endings/handInDialogs.js';
import type { GameScreen } from '../screen/GameScreen.js';

/** Keeps a game saved, and has its ways out and its usual ending. */
export abstract class GameScene implements Scene, Recorded {
  protected abstract readonly screen: GameScreen;
  protected readonly exits: Exits;
  /** A play-test or a guest has none: it leaves nothing on disk. */
  protected readonly autosave: Autosave | undefined;
  private readonly ledger: Ledger | undefined;
  protected readonly closing = new AbortController();
  private lastEvents: StepResult['events'] = [];

  constructor(
    protected readonly app: GameApp,
    protected readonly recorder: Recorder,
    protected readonly route: PlayRoute,
  ) {
    const { prepared } = recorder;
    if (!route.kind) {
      this.autosave = app.games.begin(recorder, route);
      this.ledger = app.modeUis
        .of(prepared)
        .ledger(app.host.files, (message) => app.warn(message), prepared);
    }
    this.exits = new Exits(app, this, recorder, route, this.autosave);
  }

  /** The game, and under it the keys in force. */
  abstract draw(canvas: Canvas): void;

  /** Takes a key as it was pressed. */
  abstract onKey(key: string): void;

  /** The mode's rows for the pause menu. */
  abstract ownExits(): Item[];

  /** The game so far. */
  toRecording(): Recording {
    return this.recorder.toRecording();
  }

  /** As Recorded says. */
  get canGoOn(): boolean {
    return this.recorder.outcome === 'playing' && this.autosave?.isNeeded === true;
  }

  /** Writes the save now. */
  async save(): Promise<void> {
    this.ledger?.flush();
    await this.autosave?.flush();
  }

  /** Stops any search for a hint or for par. */
  onClose(): void {
    this.screen.painter?.stop?.();
    this.closing.abort();
  }

  /** Gives the game one input. `wasAnswerShown` is for its ledger. */
  play(input: string, wasAnswerShown = false): StepResult {
    const result = this.screen.witness(() => this.recorder.step(input));
    this.lastEvents = result.events;
    this.autosave?.changed();
    this.ledger?.note(this.recorder, wasAnswerShown);
    this.app.flags.course?.follow(this.recorder);
    return result;
  }

  /** Gives help that costs the game its rank, after asking if it still has one. `help` is what to call it. */
  atCostOfRank(help: string, give: () => void): void {
    const { notes, base } = this.recorder;
    const accept = (): void => {
      this.markHinted();
      give();
    };
    if (this.route.kind || unrankedReason({ ...notes, base })) accept();
    else
      confirm(
        this.app,
        'Are you sure?',
        `${help} marks this game as hinted: a win will say so, and is not ranked. Go on?`,
        accept,
      );
  }

  /** Quits on a yes; a play-test just ends. */
  askToQuit(): void {
    this.exits.askToQuit();
  }

  /** What the title bar says of this game. */
  protected get remark(): string {
    const { notes, prepared } = this.recorder;
    const { takenOver, hinted } = notes;
    return [
      this.route.kind === 'test' && 'Play-test',
      playerOf({ ...notes, spec: prepared.spec }),
      takenOver ? 'Taken over' : hinted && 'Hinted',
    ]
      .filter(Boolean)
      .join(' · ');
  }

  /** Shows what some commands do, and `more` on them, and then the rules. A page, which may have no room for the legend by its board, has it here. */
  protected showHelp(commands: readonly Command[], more: readonly string[] = []): void {
    const { app } = this;
    const { display } = app.host;
    const legend = 'showForm' in display && this.screen.form('', []).board?.legend;
    app.push(
      new Reader(app, 'Help', [
        ...(legend && legend.length > 0 ? [{ legend }] : []),
        display.isTouched ? 'BUTTONS' : 'KEYS',
        ...helpLines(commands, display.isTouched),
        ...more,
        '',
        ...rulesFor(display, app.modeUis.of(this.recorder.prepared).help),
      ]),
    );
  }

  /** The mark is saved at once, so that it cannot be shed by ending the program. */
  protected markHinted(): void {
    this.recorder.notes.hinted = true;
    void this.save();
  }

  /** For a quiz that can be handed in, what giving up does. */
  get giveUp(): (() => void) | undefined {
    return isQuiz(this.recorder.prepared) && this.autosave ? () => this.showEnd() : undefined;
  }

  /** Call it once, when the game is over and all of it has been seen. It notes a win, and opens the ending. */
  protected conclude(mostEvents?: number): void {
    const { app, autosave, recorder } = this;
    if (autosave) keepWin(app.host.files, recorder, (message) => app.warn(message));
    this.showEnd(mostEvents);
  }

  /** Opens the win, the game over or the hand-in. It repeats at most so many of the last input's events. */
  protected showEnd(mostEvents = Infinity): void {
    const { app, recorder, autosave } = this;
    const { prepared } = recorder;
    const told = this.lastEvents.slice(-mostEvents).map(prepared.rules.describe).join(' ');
    const finished = {
      recorder,
      file: this.route.file ?? this.route.path,
      signal: this.closing.signal,
      lastWords: told ? [told] : [],
      sequels: this.exits.sequels(),
      discardSave: () => void autosave?.discard(),
    };
    if (isQuiz(prepared) && autosave) showHandIn(app, prepared, finished);
    else if (isLetterGame(prepared) && autosave) {
      finished.discardSave();
      showReward(app, prepared.lesson, () => this.exits.startAnew(), this.exits.editing());
    } else if (recorder.outcome === 'escaped' && autosave) showWin(app, finished);
    else showEnd(app, finished);
  }
}
