// A hand-in's code, alone on the screen, where no frame is copied along with it.
import type { App } from '../../ui/App.js';
import type { Canvas } from '../../ui/draw/Canvas.js';
import { drawTitleBar } from '../../ui/draw/frame.js';
import { textPart, type Form } from '../../ui/Form.js';
import type { Scene } from '../../ui/Scene.js';
import { dispatch, drawHintBar, type Command } from '../../ui/widgets/commands.js';
import { wrapParagraphs } from '../../ui/widgets/paragraphs.js';

/** Asks the host to copy the code as it opens. */
export class CodeScene implements Scene {
  private readonly commands: Command[] = [
    { keys: ['escape', 'enter'], label: 'back', run: () => this.app.remove(this) },
  ];
  private readonly advice: string;

  constructor(
    private readonly app: App,
    private readonly code: string,
  ) {
    this.advice = app.host.display.copy(code);
  }

  /** A code that does not fit is left out, as a part of it is of no use. */
  draw(canvas: Canvas): void {
    const advice = wrapParagraphs([this.advice], canvas.width - 2);
    const lines = this.code.match(new RegExp(`.{1,${Math.max(1, canvas.width)}}`, 'g')) ?? [];
    const top = advice.length + 3;
    drawTitleBar(canvas, 'Your code');
    advice.forEach((line, row) => canvas.text(1, 2 + row, line, { fg: 'soft' }));
    if (top + lines.length < canvas.height)
      lines.forEach((line, row) => canvas.text(0, top + row, line, { fg: 'bright' }));
    else
      canvas.text(1, top, 'It is too long to show here; make the window larger.', {
        fg: 'warning',
      });
    drawHintBar(canvas, this.commands);
  }

  /** A page shows a code of any length. */
  form(): Form {
    const { advice, code, commands } = this;
    return { title: 'Your code', parts: [textPart([advice, { copy: code }])], commands };
  }

  /** Closes. */
  onKey(key: string): void {
    dispatch(this.commands, key);
  }
}
