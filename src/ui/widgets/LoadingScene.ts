// A progress bar for work that turns out to take long.
import { InputError } from '../../core/text/InputError.js';
import { asSentence } from '../../core/text/phrases.js';
import type { Pace } from '../../core/Workers.js';
import type { App } from '../App.js';
import { centred, type Canvas } from '../draw/Canvas.js';
import { drawBox, drawGauge } from '../draw/frame.js';
import type { Form } from '../Form.js';
import type { Scene } from '../Scene.js';
import { giveWay } from '../timers.js';
import { drawHints, type Command } from './commands.js';
import { inform } from './Dialog.js';

/** Nothing is shown for work that is over within this time. */
const QUIET_MS = 200;
/** How long the work may run before the screen and the keyboard get a turn. */
const SLICE_MS = 40;

/** Takes the input while a task runs; Escape calls the task off. */
class LoadingScene implements Scene {
  readonly controller = new AbortController();
  /** Keys typed meanwhile, which belong to whatever opens next. */
  readonly typedAhead: { key: string }[] = [];
  private readonly started = performance.now();
  private lastPause = this.started;
  private share = 0;
  private readonly commands: Command[] = [
    { keys: ['escape'], label: 'cancel', run: () => this.onKey('escape') },
  ];

  readonly isOverlay = true;

  constructor(
    private readonly app: App,
    private readonly title: string,
  ) {}

  /** Notes the task's progress and, now and then, lets a frame be drawn. Throws once called off. */
  readonly pace: Pace = async (share) => {
    this.share = share;
    if (performance.now() - this.lastPause > SLICE_MS) {
      this.app.draw();
      await giveWay();
      this.lastPause = performance.now();
    }
    this.controller.signal.throwIfAborted();
  };

  /** Draws nothing at first. */
  draw(canvas: Canvas): void {
    if (this.keepsQuiet()) return;
    const { x, y, width } = drawBox(canvas, centred(canvas.bounds, 50, 6), this.title);
    drawGauge(canvas, x, y + 1, width - 5, this.share, 'accent');
    canvas.text(x + width - 4, y + 1, `${Math.floor(this.share * 100)}%`.padStart(4));
    drawHints(canvas, { x, y: y + 3, width, height: 1 }, this.commands);
  }

  /** None at first. */
  form(): Form | undefined {
    if (this.keepsQuiet()) return undefined;
    return {
      title: this.title,
      parts: [{ kind: 'progress', share: this.share }],
      commands: this.commands,
    };
  }

  /** Whether it is too soon to show anything. If so, it asks for a frame for when it no longer is. */
  private keepsQuiet(): boolean {
    const wait = this.started + QUIET_MS - performance.now();
    if (wait > 0) this.app.requestFrame(wait);
    return wait > 0;
  }

  /** Only Escape does anything now. */
  onKey(key: string): void {
    if (key === 'escape') this.app.leave(this);
    else if (performance.now() - this.started < QUIET_MS) this.typedAhead.push({ key });
  }

  /** However the scene is closed, the task stops. */
  onClose(): void {
    this.controller.abort();
  }
}

/** Runs a task and passes its result on, unless the player calls it off or it is refused. */
export function load<T>(
  app: App,
  title: string,
  task: (pace: Pace, signal: AbortSignal) => Promise<T>,
  onDone: (result: T) => void,
): void {
  const scene = new LoadingScene(app, title);
  const { signal } = scene.controller;
  app.push(scene);
  task(scene.pace, signal)
    .then(
      (result) => {
        if (signal.aborted) return;
        app.remove(scene);
        onDone(result);
        app.handle(scene.typedAhead);
      },
      (error: unknown) => {
        if (signal.aborted) return;
        app.remove(scene);
        if (!(error instanceof InputError) || app.isEmpty) throw error;
        inform(app, 'That did not work', asSentence(error.message));
      },
    )
    .catch((error: unknown) => app.exit({ error }));
}
