// The replay viewer.
import { clamp } from '../../core/geometry.js';
import { InputError } from '../../core/text/InputError.js';
import { TIMER_KEY } from '../../core/view.js';
import { spanOf, tickRateOf } from '../../catalog/modes.js';
import { lastTurnOf, type Recording } from '../../recording/Recording.js';
import type { Replay } from '../../recording/Replay.js';
import type { Canvas } from '../../ui/draw/Canvas.js';
import type { Form } from '../../ui/Form.js';
import { Metronome } from '../../ui/Metronome.js';
import type { Scene } from '../../ui/Scene.js';
import { dispatch, drawHintBar, helpLines, type Command } from '../../ui/widgets/commands.js';
import { Prompt } from '../../ui/widgets/Prompt.js';
import { Reader } from '../../ui/widgets/Reader.js';
import type { Recorded, GameApp } from '../GameApp.js';
import { GameScreen } from '../screen/GameScreen.js';

/** Inputs a second or, for a game in real time, multiples of its true speed. */
const SPEEDS = {
  inTurns: [1, 2, 4, 8, 16, 32, 128, 512],
  inRealTime: [0.1, 0.25, 0.5, 1, 2, 4, 8, 16],
};
const FIRST_SPEED = 3;
/** A setback or a question stays on screen for as long as this many inputs would. */
const SETBACK_INPUTS = 8;

/** Plays a recording by the clock, or a step at a time. A step is an input, or in real time a tick. */
export class ReplayScene implements Scene, Recorded {
  private readonly screen: GameScreen;
  private speed = FIRST_SPEED;
  private isPlaying = true;
  private readonly tickRate: number | undefined;
  private readonly speeds: readonly number[];
  private readonly metronome = new Metronome((count) => this.beat(count));
  /** The beats for which a setback has been showing. */
  private lingered = 0;
  private readonly commands: Command[] = [
    {
      keys: [' '],
      label: 'play/pause',
      help: 'Play or pause; at the end, start again',
      run: () => this.togglePlaying(),
    },
    {
      keys: ['left', 'A'],
      label: 'back',
      help: 'One step back',
      run: () => this.seek(() => this.back()),
    },
    { keys: ['right', 'D'], label: 'on', help: 'One step on', run: () => this.stepOnce() },
    { keys: ['+', '=', 'up'], label: 'fast', help: 'Faster', run: () => this.changeSpeed(1) },
    { keys: ['-', 'down'], label: 'slow', help: 'Slower', run: () => this.changeSpeed(-1) },
    {
      keys: ['J', 'G'],
      label: 'jump',
      help: 'Jump to a turn or a time',
      run: () => this.askForTurn(),
    },
    {
      keys: ['T'],
      label: 'take over',
      help: 'Play on from here yourself; such a game is not ranked',
      run: () => this.takeOver(),
    },
    { keys: ['home'], help: 'Go to the start', run: () => this.seek(() => this.replay.seek(0)) },
    {
      keys: ['end'],
      help: 'Go to the end',
      run: () => this.seek(() => this.replay.seek(Infinity)),
    },
    {
      keys: ['?'],
      help: 'Show this help',
      run: () => this.app.push(new Reader(this.app, 'Replay', helpLines(this.allCommands()))),
    },
    {
      keys: ['Q', 'escape'],
      label: 'quit',
      help: 'Leave the viewer',
      run: () => this.app.leave(this),
    },
  ];

  /** `replay` has been surveyed, and `difference` is what that found. */
  constructor(
    private readonly app: GameApp,
    private readonly replay: Replay,
    difference: string | undefined,
  ) {
    const { prepared, game } = replay;
    this.tickRate = tickRateOf(prepared.spec);
    this.speeds = SPEEDS[this.tickRate ? 'inRealTime' : 'inTurns'];
    this.screen = new GameScreen(
      app,
      prepared,
      game,
      app.modeUis.of(prepared).painterFor(app, prepared, game),
    );
    this.screen.grid.log.add(
      difference ? `Warning: ${difference}.` : 'This recording is verified.',
    );
  }

  /** The game as it stood, with the viewer's place in the title bar. */
  draw(canvas: Canvas): void {
    this.screen.draw(canvas, this.place);
    drawHintBar(canvas, this.commands);
  }

  /** The same, with buttons that say just what they do. */
  form(): Form {
    const [toggle, ...others] = this.commands.slice(0, -1);
    return this.screen.form(this.place, [
      { ...toggle, label: this.isPlaying ? 'pause' : 'play' },
      ...others,
      { keys: ['escape'], label: 'close', run: () => this.onKey('escape') },
    ]);
  }

  /** Whether it is playing, where it stands and how fast it goes. */
  private get place(): string {
    const { position, keys, game, recording } = this.replay;
    const speed = this.speeds[this.speed];
    const place = this.tickRate
      ? `${spanOf(recording.spec, game.state.turn)}/${spanOf(recording.spec, lastTurnOf(recording))} at ${speed}x`
      : `${position}/${keys.length} at ${speed}/s`;
    return `${this.isPlaying ? 'Playing' : 'Paused'} ${place}`;
  }

  /** All of it, wherever the viewer stands. */
  toRecording(): Recording {
    return this.replay.recording;
  }

  /** The viewer's keys are not rebound. */
  onKey(key: string): void {
    dispatch(this.allCommands(), key);
  }

  /** The viewer's own keys, and the board's. */
  private allCommands(): Command[] {
    return [...this.commands, ...(this.tickRate ? [] : this.screen.grid.commands())];
  }

  /** The clock runs only while the viewer is on top. */
  onShow(): void {
    this.app.host.display.setLive(this.tickRate !== undefined);
    this.schedule();
  }

  /** Stops the clock. */
  onHide(): void {
    this.metronome.stop();
    this.app.host.display.setLive(false);
  }

  /** Calls off whatever the mode is working out. */
  onClose(): void {
    this.screen.painter?.stop?.();
  }

  /** Starts or stops the clock, as the replay is playing or not. */
  private schedule(): void {
    this.isPlaying &&= !this.isAtEnd;
    if (this.isPlaying) this.metronome.start(this.speeds[this.speed] * (this.tickRate ?? 1));
    else this.metronome.stop();
  }

  /** Whether every input has been played. */
  private get isAtEnd(): boolean {
    return this.replay.position === this.replay.keys.length;
  }

  /** Takes the steps that are due. */
  private beat(count: number): void {
    for (let step = 0; step < count; step++) {
      this.lingered = (this.screen.grid.setback ?? this.screen.card) ? this.lingered + 1 : 0;
      if (this.lingered % SETBACK_INPUTS === 0) this.forward();
    }
    if (this.isAtEnd) this.schedule();
    this.app.draw();
  }

  /** Takes the next step, if there is one. */
  private forward(): void {
    const { replay } = this;
    while (!this.isAtEnd) {
      this.screen.witness(() => replay.forward());
      if (!this.tickRate || replay.keys[replay.position - 1] === TIMER_KEY) return;
    }
  }

  /** Takes one step back. */
  private back(): void {
    const { replay } = this;
    if (this.tickRate) replay.seekTurn(replay.game.state.turn - 1);
    else replay.seek(replay.position - 1);
  }

  /** Pauses, and takes one step. */
  private stepOnce(): void {
    this.isPlaying = false;
    this.schedule();
    this.forward();
  }

  /** Pauses and moves. What the log said no longer led to here. */
  private seek(move: () => void): void {
    this.isPlaying = false;
    this.schedule();
    move();
    this.screen.moveOn();
    this.screen.grid.log.clear();
  }

  /** At the end, starts again. */
  private togglePlaying(): void {
    if (this.isAtEnd) this.seek(() => this.replay.seek(0));
    this.isPlaying = !this.isPlaying;
    this.schedule();
  }

  /** Moves along the speeds. */
  private changeSpeed(by: number): void {
    this.speed = clamp(this.speed + by, 0, this.speeds.length - 1);
    this.schedule();
  }

  /** Jumps to a turn, or a time, that the player types. */
  private askForTurn(): void {
    const { tickRate, replay } = this;
    const last = lastTurnOf(replay.recording);
    const question = tickRate
      ? `Which time, from 0:00 to ${spanOf(replay.recording.spec, last)}?`
      : `Which turn, from 0 to ${last}?`;
    const onAccept = (text: string): void => {
      const [, minutes, number] = /^\s*(?:(\d+):)?(\d+)\s*$/.exec(text) ?? [];
      if (!number || (minutes && !tickRate))
        throw new InputError(tickRate ? 'Type a time, such as 1:30.' : 'Type a whole number.');
      this.seek(() =>
        replay.seekTurn((60 * Number(minutes ?? 0) + Number(number)) * (tickRate ?? 1)),
      );
    };
    this.app.push(
      new Prompt(this.app, { title: 'Jump', width: 40, text: () => [question], onAccept }),
    );
  }

  /** Leaves the viewer for a game that goes on from here. */
  private takeOver(): void {
    if (this.replay.game.outcome !== 'playing')
      this.screen.grid.log.add('The game is over here. Step back to take over.');
    else this.app.go({ scene: 'play', load: (pace) => this.replay.takeOver(pace) });
  }
}
