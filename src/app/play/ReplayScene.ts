// The replay viewer.
import { clamp } from '../../core/geometry.js';
import { InputError } from '../../core/text/InputError.js';
import { lastTurnOf } from '../../recording/Recording.js';
import type { Replay } from '../../recording/Replay.js';
import type { Canvas } from '../../ui/draw/Canvas.js';
import type { Scene } from '../../ui/Scene.js';
import type { TimerId } from '../../ui/timers.js';
import { dispatch, drawHintBar, helpLines, type Command } from '../../ui/widgets/commands.js';
import { Prompt } from '../../ui/widgets/Prompt.js';
import { Reader } from '../../ui/widgets/Reader.js';
import type { Shell } from '../Shell.js';
import { GameScreen } from './GameScreen.js';

/** Inputs a second. */
const SPEEDS = [1, 2, 4, 8, 16, 32, 128, 512];
const TICK_MS = 30;
/** A setback stays on screen for as long as this many inputs would. */
const SETBACK_INPUTS = 8;

/** Plays a recording by the clock, or a step at a time. */
export class ReplayScene implements Scene {
  private readonly screen: GameScreen;
  private speed = SPEEDS.indexOf(8);
  private isPlaying = true;
  private timer: TimerId | undefined;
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
      help: 'One key back',
      run: () => this.seek(() => this.replay.seek(this.replay.position - 1)),
    },
    { keys: ['right', 'D'], label: 'on', help: 'One key on', run: () => this.stepOnce() },
    { keys: ['+', '=', 'up'], label: 'fast', help: 'Faster', run: () => this.changeSpeed(1) },
    { keys: ['-', 'down'], label: 'slow', help: 'Slower', run: () => this.changeSpeed(-1) },
    { keys: ['J', 'G'], label: 'jump', help: 'Jump to a turn', run: () => this.askForTurn() },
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
      run: () => this.app.push(new Reader(this.app, 'Replay', helpLines(this.commands))),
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
    private readonly app: Shell,
    private readonly replay: Replay,
    difference: string | undefined,
  ) {
    this.screen = new GameScreen(app, replay.prepared, replay.game);
    this.screen.grid.log.add(
      difference ? `Warning: ${difference}.` : 'This recording is verified.',
    );
  }

  /** The game as it stood, with the viewer's place in the title bar. */
  draw(canvas: Canvas): void {
    const { position, keys } = this.replay;
    this.screen.draw(
      canvas,
      `${this.isPlaying ? 'Playing' : 'Paused'} ${position}/${keys.length} at ${SPEEDS[this.speed]}/s`,
    );
    drawHintBar(canvas, this.commands);
  }

  /** The viewer's keys are not rebound. */
  onKey(key: string): void {
    dispatch(this.commands, key);
  }

  /** The clock runs only while the viewer is on top. */
  onShow(): void {
    this.schedule();
  }

  /** Stops the clock. */
  onHide(): void {
    clearTimeout(this.timer);
  }

  /** Calls off whatever the mode is working out. */
  onClose(): void {
    this.screen.presenter?.stop();
  }

  /** Sets the timer for the next inputs, if the replay is playing. */
  private schedule(): void {
    clearTimeout(this.timer);
    this.isPlaying &&= this.replay.position < this.replay.keys.length;
    if (!this.isPlaying) return;
    const msPerInput = 1000 / SPEEDS[this.speed];
    const inputs = Math.ceil(TICK_MS / msPerInput);
    this.timer = setTimeout(
      () => {
        for (let input = 0; input < inputs; input++) this.forward();
        this.schedule();
        this.app.draw();
      },
      msPerInput * (this.screen.grid.setback ? SETBACK_INPUTS : inputs),
    );
  }

  /** Plays the next input, if there is one. */
  private forward(): void {
    if (this.replay.position < this.replay.keys.length)
      this.screen.witness(() => this.replay.forward());
  }

  /** Pauses, and plays one input. */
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
    this.screen.grid.setback = undefined;
    this.screen.grid.log.clear();
  }

  /** At the end, starts again. */
  private togglePlaying(): void {
    if (this.replay.position === this.replay.keys.length) this.seek(() => this.replay.seek(0));
    this.isPlaying = !this.isPlaying;
    this.schedule();
  }

  /** Moves along SPEEDS. */
  private changeSpeed(by: number): void {
    this.speed = clamp(this.speed + by, 0, SPEEDS.length - 1);
    this.schedule();
  }

  /** Jumps to a turn that the player types. */
  private askForTurn(): void {
    const question = `Which turn, from 0 to ${lastTurnOf(this.replay.recording)}?`;
    const onAccept = (text: string): void => {
      if (!/^\s*\d+\s*$/.test(text)) throw new InputError('Type a whole number.');
      this.seek(() => this.replay.seekTurn(Number(text)));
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
