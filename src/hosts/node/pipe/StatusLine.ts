// The status line as bytes, kept from one frame to the next.
import { describeFigure } from '../../../core/text/wording.js';
import type { HudField } from '../../../core/view.js';

const ZERO = 48;
const NINE = 57;

/** Rewrites only the digits that changed: building the line afresh took a fifth of piped play. */
export class StatusLine {
  private bytes = new Uint8Array(0);
  private shown: readonly HudField[] = [];
  /** Where each field's value begins, and where it ends. */
  private spans: { start: number; end: number }[] = [];

  /** The fields, two spaces apart, with a line end. Valid until the next call. */
  bytesOf(hud: readonly HudField[]): Uint8Array {
    let isPatched = hud.length === this.shown.length;
    for (let index = 0; isPatched && index < hud.length; index++)
      isPatched = hud[index] === this.shown[index] || this.patch(hud[index], index);
    if (!isPatched) this.rebuild(hud);
    this.shown = hud;
    return this.bytes;
  }

  /** Brings one field up to date in place. Returns false if it no longer has the same shape. */
  private patch({ label, value, of }: HudField, index: number): boolean {
    const before = this.shown[index];
    if (label !== before.label || of !== before.of) return false;
    if (value === before.value) return true;
    if (typeof value !== 'number' || !Number.isInteger(value) || value < 0) return false;
    const { start, end } = this.spans[index];
    // Counting on by one is the usual change, and seldom touches more than the last digit.
    if (value > 0 && value - 1 === before.value && this.bytes[end - 1] < NINE) {
      this.bytes[end - 1]++;
      return true;
    }
    let at = end;
    let rest = value;
    do {
      this.bytes[--at] = ZERO + (rest % 10);
      rest = Math.floor(rest / 10);
    } while (rest > 0 && at > start);
    return rest === 0 && at === start;
  }

  /** Writes the whole line. */
  private rebuild(hud: readonly HudField[]): void {
    let line = '';
    this.spans = hud.map((field) => {
      line += `${line && '  '}${field.label} `;
      const start = line.length;
      line += describeFigure(field);
      return { start, end: start + String(field.value).length };
    });
    this.bytes = new TextEncoder().encode(`${line}\n`);
  }
}
