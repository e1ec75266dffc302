// The process's own terminal: raw input, signals and Ctrl-Z. Whatever happens, it is given back.
import type { Input } from '../../../ui/Host.js';
import { ENDING_SIGNALS } from '../cli/signals.js';
import { BlessedDisplay } from './BlessedDisplay.js';
import { InputDecoder } from './InputDecoder.js';

/** If no shell is there to stop us, the screen comes back after this long. */
const UNSTOPPED_MS = 300;

/** What the terminal reports. */
export interface TerminalListener {
  onInputs(inputs: readonly Input[]): void;
  /** The screen has a new size. */
  onResize(): void;
  /** The process is about to be stopped, and may never be continued. */
  onSuspend(): Promise<void>;
  /** It has been continued, and the screen is blank. */
  onWake(): void;
  onSignal(signal: NodeJS.Signals): void;
  onFault(error: unknown): void;
}

/** Owns standard input and output from its construction until `close`. */
export class Terminal {
  readonly display: BlessedDisplay;
  private isSuspended = false;
  private readonly decoder = new InputDecoder(
    (inputs) => this.deliver(inputs),
    (reply) => this.display.link.onReply(reply),
  );
  private readonly undo: (() => void)[] = [];
  private wakeTimer: NodeJS.Timeout | undefined;

  constructor(
    colour: boolean,
    private readonly listener: TerminalListener,
  ) {
    const { stdin, stdout } = process;
    // blessed exits with 0 on these unless somebody else is listening too.
    for (const signal of ENDING_SIGNALS)
      this.listen(process, signal, () => listener.onSignal(signal));
    this.listen(process, 'uncaughtException', (error) => listener.onFault(error));
    this.listen(process, 'SIGCONT', () => this.wake());
    process.on('SIGTSTP', this.suspend);
    // These stay, as a terminal that has hung up also fails the writes that would restore it.
    for (const stream of [stdin, stdout]) stream.on('error', () => listener.onSignal('SIGHUP'));
    this.listen(stdin, 'end', () => listener.onSignal('SIGHUP'));

    assumeSize();
    this.listen(stdout, 'resize', assumeSize);

    stdin.setRawMode(true).setEncoding('utf8');
    this.display = new BlessedDisplay(stdin, stdout, colour, () => listener.onResize());
    this.listen(stdin, 'data', (text) => this.decoder.read(String(text)));
  }

  /** Restores the screen and the terminal's modes, and stops listening. */
  async close(): Promise<void> {
    await this.display.link.settle();
    clearTimeout(this.wakeTimer);
    this.decoder.stop();
    this.display.close();
    process.stdin.setRawMode(false).pause();
    process.off('SIGTSTP', this.suspend);
    for (const undo of this.undo) undo();
  }

  /** In raw mode Ctrl-C and Ctrl-Z arrive as keys; the rest go to the listener. */
  private deliver(inputs: readonly Input[]): void {
    if (inputs.length === 0) return;
    if (inputs.some((input) => 'release' in input)) this.display.link.reportsReleases = true;
    const stop = inputs.findIndex(
      (input) => 'key' in input && ['ctrl-c', 'ctrl-z'].includes(input.key),
    );
    this.listener.onInputs(stop < 0 ? inputs : inputs.slice(0, stop));
    if (stop < 0) return;
    if ((inputs[stop] as { key: string }).key === 'ctrl-c') this.listener.onSignal('SIGINT');
    else if (process.platform !== 'win32') void this.suspend();
  }

  /** Stops the whole job, so that an `npx` above us stops too and the shell takes over. */
  private readonly suspend = async (): Promise<void> => {
    await this.listener.onSuspend();
    await this.display.link.settle();
    this.isSuspended = true;
    this.display.leave();
    process.stdin.setRawMode(false);
    process.off('SIGTSTP', this.suspend);
    this.wakeTimer = setTimeout(() => this.wake(), UNSTOPPED_MS);
    process.kill(0, 'SIGTSTP');
  };

  /** Takes the terminal back after `fg`. */
  private wake(): void {
    if (!this.isSuspended) return;
    clearTimeout(this.wakeTimer);
    this.isSuspended = false;
    process.on('SIGTSTP', this.suspend);
    process.stdin.setRawMode(true);
    this.display.enter();
    // The window may have been resized meanwhile, and only the shell was told.
    process.kill(process.pid, 'SIGWINCH');
    this.listener.onWake();
  }

  /** Adds a listener that `close` removes. */
  private listen(
    emitter: NodeJS.EventEmitter,
    event: string,
    handler: (value: unknown) => void,
  ): void {
    emitter.on(event, handler);
    this.undo.push(() => emitter.off(event, handler));
  }
}

/** A serial line or a container's terminal may report no size, and then counts as 80 by 24. */
function assumeSize(): void {
  process.stdout.columns ||= 80;
  process.stdout.rows ||= 24;
}
