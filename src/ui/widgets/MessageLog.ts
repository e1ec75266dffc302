// The last few things that happened.
import { clean } from '../../core/text/clean.js';
import { wrapped } from '../../core/text/width.js';
import type { Canvas, Rect } from '../draw/Canvas.js';

const KEPT = 20;

/** Shows the newest last, and brightest. A message that repeats is counted, not added. */
export class MessageLog {
  private messages: { text: string; times: number; isFresh: boolean }[] = [];

  /** The newest message, if it is of this turn. */
  get fresh(): string {
    const last = this.messages.at(-1);
    return last?.isFresh ? last.text : '';
  }

  /** Every message of this turn. */
  get news(): string[] {
    return this.messages.flatMap(({ text, times, isFresh }) =>
      isFresh ? [times > 1 ? `${text} (x${times})` : text] : [],
    );
  }

  /** Adds a message, which may hold users' text. */
  add(text: string): void {
    const last = this.messages.at(-1);
    if (last?.text === text) Object.assign(last, { times: last.times + 1, isFresh: true });
    else this.messages = [...this.messages.slice(-KEPT), { text, times: 1, isFresh: true }];
  }

  /** Fades what is there, as a new turn begins. */
  age(): void {
    for (const message of this.messages) message.isFresh = false;
  }

  /** Forgets everything. */
  clear(): void {
    this.messages = [];
  }

  /** Draws as many of the last lines as fit. */
  draw(canvas: Canvas, area: Rect): void {
    if (area.height <= 0) return;
    this.messages
      .slice(-area.height)
      .flatMap(({ text, times, isFresh }) =>
        wrapped(
          clean(times > 1 ? `${text} (x${times})` : text).slice(0, area.width * area.height),
          area.width,
        ).map((line) => ({ line, isFresh })),
      )
      .slice(-area.height)
      .forEach(({ line, isFresh }, row) =>
        canvas.text(
          area.x,
          area.y + row,
          line,
          isFresh ? { fg: 'bright', bold: true } : { fg: 'soft' },
        ),
      );
  }
}
