// The scene machine: a stack of scenes, of which the top one gets the input.
import { clean } from '../core/text/clean.js';
import { InputError } from '../core/text/InputError.js';
import { asSentence } from '../core/text/phrases.js';
import { wrapped } from '../core/text/width.js';
import { Canvas } from './draw/Canvas.js';
import { paletteFor } from './draw/palette.js';
import type { Form } from './Form.js';
import type { CellDisplay, FormDisplay, Host, Input } from './Host.js';
import { InputGate } from './InputGate.js';
import type { Keymap } from './Keymap.js';
import { Preferences, type ScreenFlags } from './Preferences.js';
import type { Scene } from './Scene.js';
import type { TimerId } from './timers.js';

const FRAME_MS = 40;
const BUSY_MS = 10;
const BANNER_MS = 5000;

/** Draws only when something has changed or a scene asks for another frame, so idling is free. */
export class App {
  readonly preferences: Preferences;
  readonly gate = new InputGate();
  /** Everything that `warn` has shown, to be repeated once the screen is gone. */
  readonly warnings = new Set<string>();
  /** Lines to be printed once the screen is gone, where they can be copied. */
  readonly partingLines = new Set<string>();
  protected readonly scenes: Scene[] = [];
  private canvas: Canvas | undefined;
  /** The scene whose form is showing. */
  private formed: Scene | undefined;
  /** What that form is of. */
  private formId: Form['id'];
  /** The labels of the items that stand by its board. */
  private boardItems = '';
  private frameTimer: TimerId | undefined;
  private frameDue = Infinity;
  private saving: Promise<unknown> = Promise.resolve();
  private banner = { message: '', until: 0 };
  private isClosed = false;
  private isSuspended = false;

  /** `keys` are those that can be rebound. */
  constructor(
    readonly host: Host,
    flags: ScreenFlags,
    keys: Keymap['meanings'],
  ) {
    this.preferences = new Preferences(host.files, flags, keys, (message) => this.warn(message));
  }

  /** Whether no scene is open. */
  get isEmpty(): boolean {
    return this.scenes.length === 0;
  }

  /** Whether a board can be in tiles or in characters, as the player likes. A page has only tiles. */
  get hasBothBoards(): boolean {
    const { display } = this.host;
    return 'colours' in display && display.unicode && display.colours > 16;
  }

  /** Closes every scene. */
  clear(): void {
    this.remove(this.scenes[0]);
  }

  /** Puts a scene on top. */
  push(scene: Scene): void {
    if (this.isClosed) return;
    this.scenes.at(-1)?.onHide?.();
    this.scenes.push(scene);
    this.showTop();
  }

  /** Closes a scene, if it is open, and all above it. */
  remove(scene: Scene): void {
    const index = this.scenes.indexOf(scene);
    if (index < 0) return;
    this.scenes.at(-1)?.onHide?.();
    for (const closed of this.scenes.splice(index).reverse()) {
      this.saving = Promise.all([this.saving, closed.save?.()]);
      closed.onClose?.();
    }
    this.showTop();
  }

  /** Another scene is on top. Its clocks start, unless nobody can see it yet. */
  private showTop(): void {
    this.gate.noteNewScreen();
    if (!this.isSuspended) this.scenes.at(-1)?.onShow?.();
    this.requestFrame(0);
  }

  /** Closes a scene and returns to the one below it; with none there, the player leaves. */
  leave(scene: Scene): void {
    this.remove(scene);
    if (this.isEmpty) this.exit();
  }

  /** Asks the host to end the run. */
  exit(failure?: { error: unknown }): void {
    this.host.exit(failure);
  }

  /** Resolves when everything that the scenes hold, or held, is on disk. */
  async save(): Promise<void> {
    await Promise.all([this.saving, ...this.scenes.map((scene) => scene.save?.())]);
  }

  /** Tells the top scene that the player is not watching, and draws again. */
  interrupt(): void {
    this.scenes.at(-1)?.onInterrupt?.();
    this.requestFrame(0);
  }

  /** Stops the top scene's clocks and saves, as the program is hidden or about to be stopped. No other scene's start either. */
  suspend(): Promise<void> {
    this.isSuspended = true;
    this.interrupt();
    this.scenes.at(-1)?.onHide?.();
    return this.save();
  }

  /** Goes on after `suspend`. */
  wake(): void {
    this.isSuspended = false;
    this.showTop();
  }

  /** Closes every scene, stops drawing, and resolves when all is saved. */
  close(): Promise<void> {
    this.isClosed = true;
    this.clear();
    clearTimeout(this.frameTimer);
    return this.save();
  }

  /** Shows a problem for a few seconds, whatever the scene. Play goes on. */
  warn(message: string): void {
    this.warnings.add(message);
    this.banner = { message, until: performance.now() + BANNER_MS };
    this.requestFrame(0);
  }

  /** Asks for a frame within so many milliseconds. An animation does so each time it is drawn. */
  requestFrame(delay = FRAME_MS): void {
    if (this.isClosed || performance.now() + delay >= this.frameDue) return;
    clearTimeout(this.frameTimer);
    this.frameDue = performance.now() + delay;
    this.frameTimer = setTimeout(() => this.draw(), delay);
  }

  /** Hands inputs to the top scene, which may change between them, and then draws once. */
  handle(inputs: readonly Input[]): void {
    for (const [index, input] of inputs.entries()) {
      // A click is aimed at the frame that the inputs before it would have drawn.
      if (index > 0 && 'mouse' in input && input.mouse.action === 'down' && !this.isSelfPaced)
        this.paint();
      try {
        this.deliver(input);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        this.banner = { message: error.message, until: performance.now() + BANNER_MS };
      }
    }
    if (!this.isSelfPaced) this.draw();
  }

  /** Whether the top scene is. */
  private get isSelfPaced(): boolean {
    return this.scenes.at(-1)?.isSelfPaced === true;
  }

  /** Gives one input to a control, a hotspot or the top scene. Any may refuse it with an InputError. */
  private deliver(input: Input): void {
    const scene = this.scenes.at(-1);
    if ('control' in input && input.control && scene !== this.formed) return;
    if ('key' in input) {
      if (!this.gate.admits(input.key, input)) return;
      return input.control ? input.control() : scene?.onKey(input.key);
    }
    if ('release' in input) return scene?.onRelease?.(input.release);
    if ('blur' in input) return this.interrupt();
    if ('paste' in input) return scene?.onPaste?.(input.paste);
    const { action, button, x, y } = input.mouse;
    if (action === 'down' && !this.gate.admitsClick(x, y, input)) return;
    const hotspot =
      action === 'down' && button === 'left'
        ? (input.control ?? this.canvas?.hotspotAt(x, y))
        : undefined;
    if (hotspot) hotspot();
    else if (action !== 'hover' || this.isSelfPaced) scene?.onMouse?.(input.mouse);
  }

  /** Shows the player how things stand now. */
  draw(): void {
    this.gate.markSeen();
    this.paint();
  }

  /** Shows the topmost whole scene and the overlay above it, in the display's own way. */
  private paint(): void {
    clearTimeout(this.frameTimer);
    this.frameDue = Infinity;
    if (this.isClosed) return;
    const { display } = this.host;
    const left = this.banner.until - performance.now();
    const warning = left > 0 ? asSentence(clean(this.banner.message)) : '';
    if ('showForm' in display) this.showForm(display, warning);
    else this.showCells(display, warning);
    if (warning) this.requestFrame(left + 1);
  }

  /** The topmost scene that is no overlay. */
  private get backdrop(): Scene | undefined {
    return this.scenes.findLast((scene) => !scene.isOverlay);
  }

  /** A display that is behind gets no frame until it has caught up. A warning lies over the top rows. */
  private showCells(display: CellDisplay, warning: string): void {
    if (display.isBusy) return this.requestFrame(BUSY_MS);
    const palette = paletteFor(display.colours, this.preferences.settings.palette);
    const { board } = this.preferences.settings;
    const canvas = new Canvas(display.width, display.height, palette, display.unicode, board);
    const top = this.scenes.at(-1);
    this.backdrop?.draw(canvas);
    if (top?.isOverlay) {
      canvas.dim();
      top.draw(canvas);
    }
    const lines = warning ? wrapped(warning, canvas.width - 2) : [];
    lines.slice(0, Math.max(3, canvas.height >> 2)).forEach((line, y) => {
      canvas.fill({ x: 0, y, width: canvas.width, height: 1 }, { fg: 'warning', reverse: true });
      canvas.text(1, y, line, { fg: 'warning', reverse: true });
    });
    display.show((this.canvas = canvas));
  }

  /** Of what lies under an overlay, only a board still shows. */
  private showForm(display: FormDisplay, warning: string): void {
    const top = this.scenes.at(-1);
    const form = top?.form?.();
    if (!form) return;
    const board = form.board ?? (top?.isOverlay ? this.backdrop?.form?.()?.board : undefined);
    const palette = paletteFor(256, this.preferences.settings.palette);
    const boardItems = board?.items?.map(({ label }) => label).join() ?? '';
    const id = form.id ?? top;
    if (id !== this.formId || boardItems !== this.boardItems) this.gate.noteNewScreen();
    [this.formed, this.formId, this.boardItems] = [top, id, boardItems];
    display.showForm({ ...form, id, board }, palette, warning);
  }
}
