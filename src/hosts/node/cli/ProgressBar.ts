// A progress bar on standard error, for work that turns out to be long.
import { isatty } from '../pipe/descriptors.js';
import { printAside, STDERR } from './messages.js';

const QUIET_MS = 300;
const COLUMNS = 30;

/** Shows only on a terminal, and only once the work has gone on for a moment. */
export class ProgressBar {
  private readonly started = performance.now();
  private shown = '';

  constructor(private readonly label: string) {}

  /** `share` is from 0 to 1. */
  readonly update = (share: number): void => {
    if (!isatty(STDERR) || performance.now() - this.started < QUIET_MS) return;
    const line = `${this.label} [${'='.repeat(Math.round(share * COLUMNS)).padEnd(COLUMNS)}] ${Math.floor(share * 100)}%`;
    if (line !== this.shown) printAside(`\r${line}`);
    this.shown = line;
  };

  /** Wipes the bar away. */
  clear(): void {
    if (this.shown) printAside(`\r${' '.repeat(this.shown.length)}\r`);
  }
}
