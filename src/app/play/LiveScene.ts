// Playing a game in real time.
import { TIMER_KEY } from '../../core/view.js';
import type { RealTimeControls } from '../../engine/GameRenderer.js';
import type { Recorder } from '../../recording/Recorder.js';
import type { Canvas } from '../../ui/draw/Canvas.js';
import type { Form } from '../../ui/Form.js';
import type { Mouse } from '../../ui/Host.js';
import { Metronome } from '../../ui/Metronome.js';
import { dispatch, drawHintBar, nameOf, type Command } from '../../ui/widgets/commands.js';
import type { Item } from '../../ui/widgets/List.js';
import type { PlayRoute } from '../Route.js';
import type { GameApp } from '../GameApp.js';
import { GameScene } from './GameScene.js';
import { GameScreen } from '../screen/GameScreen.js';
import { quitCommand } from './quitCommand.js';

/** If the clock is this far behind, the machine was asleep, and nobody saw that time pass. */
const LONGEST_LAG_SECONDS = 2;
/** The last blow or flash plays out before the ending covers it. */
const EPILOGUE_SECONDS = 1;
/** Under the title bar and a panel, and clear of the player in the middle. */
const INVITATION_ROW = 4;

/**
 * From the player's first key, click or touch, gives the game a tick at each beat while it is on
 * top, and then draws one frame, however many ticks were due.
 */
export class LiveScene extends GameScene {
  readonly isSelfPaced = true;
  protected readonly screen: GameScreen;
  private readonly controls: RealTimeControls;
  private readonly metronome = new Metronome((count) => this.beat(count));
  /** Whether the clock has yet to be started by the player, who may not be looking. */
  private awaitsPlayer: boolean;
  private isOnTop = false;
  private beatsSinceEnd = 0;

  /** The UI of the recorder's mode must have real-time controls. */
  constructor(
    app: GameApp,
    recorder: Recorder,
    route: PlayRoute,
    private readonly ticksPerSecond: number,
  ) {
    super(app, recorder, route);
    const { prepared, game } = recorder;
    const controls = app.modeUis.of(prepared).controlsFor(app, game, (input) => this.play(input));
    if (!controls) throw new Error(`${prepared.spec.mode} is in real time, but has no controls`);
    this.controls = controls;
    this.screen = new GameScreen(app, prepared, game, controls.painter);
    // A choice holds the clock by itself, and making it shows that the player is there.
    this.awaitsPlayer = this.isPlaying && !controls.isWaiting;
    app.gate.ignoreRepeats();
  }

  /** The hints are no buttons here, as a click on them is a shot downwards. */
  draw(canvas: Canvas): void {
    this.screen.draw(canvas, this.remark);
    if (this.invitation) this.drawInvitation(canvas);
    const commands = [...this.controls.commands(), ...this.commands()];
    drawHintBar(
      canvas,
      commands.map((command) => ({ ...command, shown: nameOf(command) })),
    );
  }

  /** A button is a key like any other, and so starts the clock too. */
  form(): Form {
    const commands = [...this.controls.commands(), ...this.commands()].map((command) => ({
      ...command,
      run: (key: string) => this.onKey(key),
    }));
    const form = this.screen.form(this.remark, commands);
    const board = form.board && { ...form.board, alarm: this.invitation ?? form.board.alarm };
    return { ...form, ...this.controls.choice(), board };
  }

  /** What is not the scene's own key goes to the controls. One that opens another scene starts no clock. */
  onKey(key: string): void {
    if (!this.isPlaying) return;
    const isStart = this.awaitsPlayer && key === ' ';
    if (isStart || !dispatch(this.commands(), key)) this.controls.onKey(key);
    if (this.isOnTop) this.begin();
  }

  /** As the controls say. */
  onRelease(key: string): void {
    if (this.isPlaying) this.controls.onRelease(key);
  }

  /** As the controls say. A press starts the clock, and a mere move does not. */
  onMouse(mouse: Mouse): void {
    if (!this.isPlaying) return;
    this.controls.onMouse(mouse);
    if (mouse.action === 'down') this.begin();
  }

  /** Pauses, if the clock has started. */
  onInterrupt(): void {
    if (this.isPlaying && !this.awaitsPlayer) this.exits.pause();
  }

  /** Starts the beat. */
  onShow(): void {
    this.isOnTop = true;
    this.app.host.display.setLive(this.isPlaying);
    this.metronome.start(this.ticksPerSecond);
  }

  /** Stops the beat, and saves. */
  onHide(): void {
    this.isOnTop = false;
    this.metronome.stop();
    this.app.host.display.setLive(false);
    if (this.isPlaying && !this.awaitsPlayer) this.controls.letGo();
    void this.save();
  }

  /** As the controls say. */
  ownExits(): Item[] {
    return this.controls.exits();
  }

  /** Whether the game is not over. */
  private get isPlaying(): boolean {
    return this.recorder.outcome === 'playing';
  }

  /** Starts the clock from now, if it was waiting. */
  private begin(): void {
    if (!this.awaitsPlayer) return;
    this.awaitsPlayer = false;
    this.metronome.start(this.ticksPerSecond);
  }

  /** While the clock waits to be started: how to do that. */
  private get invitation(): string | undefined {
    if (!this.awaitsPlayer || !this.isOnTop) return undefined;
    const deed = this.app.host.display.isTouched ? 'Touch the screen' : 'Press a key or click';
    return `${deed} to ${this.recorder.isBlank ? 'start' : 'go on'}`;
  }

  /** Shows the invitation. */
  private drawInvitation(canvas: Canvas): void {
    canvas.centredText(canvas.bounds, INVITATION_ROW, ` ${this.invitation} `, {
      fg: 'bright',
      bg: 'ground',
      bold: true,
      reverse: true,
    });
  }

  /** Plays the ticks that are due. */
  private beat(count: number): void {
    const { controls, ticksPerSecond } = this;
    if (!this.isPlaying) this.wind(count);
    else if (count > LONGEST_LAG_SECONDS * ticksPerSecond) this.onInterrupt();
    else if (!this.awaitsPlayer) {
      for (let tick = 0; tick < count && this.isPlaying && !controls.isWaiting; tick++) {
        controls.beforeTick();
        this.play(TIMER_KEY);
      }
    }
    this.app.draw();
  }

  /** Counts down to the ending, which takes no key or click that was meant for the game. */
  private wind(count: number): void {
    this.beatsSinceEnd += count;
    if (this.beatsSinceEnd < EPILOGUE_SECONDS * this.ticksPerSecond) return;
    this.app.gate.close(() => true);
    this.conclude(2);
  }

  /** The keys that every game in real time has. */
  private commands(): Command[] {
    const bound = (key: string): string[] => [this.app.preferences.keymap.pressedFor(key)];
    const more = this.app.host.display.isTouched
      ? ['Hold a finger on the board to fire there.']
      : [];
    const help = (): void => this.showHelp([...this.controls.commands(), ...this.commands()], more);
    return [
      {
        keys: ['escape', ' '],
        label: 'pause',
        help: `Pause${this.app.host.display.isTouched ? '' : ', as does Space'}: resume, restart or go to the menu`,
        run: () => this.exits.pause(),
      },
      { keys: bound('?'), label: 'help', help: 'Show this help', run: help },
      quitCommand(this.app.host, bound('Q'), () => this.askToQuit()),
    ];
  }
}
