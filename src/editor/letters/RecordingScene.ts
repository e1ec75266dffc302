// Recording clips, one after another.
import { messageOf } from '../../core/text/InputError.js';
import type { App } from '../../ui/App.js';
import { centred, type Canvas } from '../../ui/draw/Canvas.js';
import { drawBox } from '../../ui/draw/frame.js';
import type { Take } from '../../ui/Host.js';
import type { Scene } from '../../ui/Scene.js';
import { dispatch, drawHints, type Command } from '../../ui/widgets/commands.js';
import { inform } from '../../ui/widgets/Dialog.js';
import { wrapParagraphs } from '../../ui/widgets/paragraphs.js';

/** Space starts a take and ends it; then the next piece is shown. */
export class RecordingScene implements Scene {
  readonly isOverlay = true;
  private index = 0;
  private take: Take | undefined;

  /** `pieces` are the words to say. `keep` copies the finished take of one, and may throw an InputError. */
  constructor(
    private readonly app: App,
    private readonly pieces: readonly string[],
    private readonly keep: (index: number, file: string) => void,
  ) {}

  /** The words to say. */
  draw(canvas: Canvas): void {
    const lines = wrapParagraphs([`"${this.pieces[this.index]}"`], Math.min(64, canvas.width) - 4);
    const inner = drawBox(
      canvas,
      centred(canvas.bounds, 64, lines.length + 7),
      `Clip ${this.index + 1} of ${this.pieces.length}`,
      this.take ? 'enemy' : 'accent',
    );
    canvas.centredText(
      inner,
      inner.y + 1,
      this.take ? 'RECORDING. Say:' : 'Press Space, and then say:',
      { fg: this.take ? 'enemy' : 'soft' },
    );
    lines.forEach((line, row) =>
      canvas.centredText(inner, inner.y + 2 + row, line, { fg: 'bright', bold: true }),
    );
    drawHints(canvas, { ...inner, y: inner.y + inner.height - 1 }, this.commands());
  }

  /** Starts, stops, skips or leaves. */
  onKey(key: string): void {
    dispatch(this.commands(), key);
  }

  /** Throws away a take that is under way. */
  onClose(): void {
    this.dropTake();
  }

  /** The keys in force. */
  private commands(): Command[] {
    return [
      {
        keys: [' ', 'enter'],
        label: this.take ? 'done' : 'record',
        run: () => (this.take ? this.take.finish() : this.start()),
      },
      { keys: ['S'], label: 'skip', run: () => this.advance() },
      { keys: ['escape'], label: 'stop', run: () => this.app.remove(this) },
    ];
  }

  /** Begins a take. When the recorder ends, it is kept, or the user is told why not. */
  private start(): void {
    const take = (this.take = this.app.host.sound.record());
    take.recorded
      .then((file) => {
        if (this.take !== take) return;
        this.keep(this.index, file);
        this.advance();
      })
      .catch((error: unknown) => {
        if (this.take !== take) return;
        this.app.remove(this);
        inform(this.app, 'Nothing was recorded', messageOf(error));
      });
  }

  /** Goes on to the next piece, or closes after the last. */
  private advance(): void {
    this.dropTake();
    if (++this.index === this.pieces.length) this.app.remove(this);
    this.app.requestFrame(0);
  }

  /** Ends the take, if there is one, and deletes its file. */
  private dropTake(): void {
    this.take?.discard();
    this.take = undefined;
  }
}
