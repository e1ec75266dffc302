// What a game in real time needs of a terminal: more reports, and output that never holds the game up.
import type { Writable } from 'node:stream';

/** Hovering, and the loss of focus. */
const REPORTS_ON = '\x1b[?1003h\x1b[?1004h';
/** The end of hovering ends all reports of the mouse, so clicks and drags are asked for again. */
const REPORTS_OFF = '\x1b[?1003l\x1b[?1004l\x1b[?1000h\x1b[?1002h';
/** The kitty keyboard protocol. Its flags ask for every key as a sequence, with releases and shifted keys. */
const KITTY = { ask: '\x1b[?u', push: '\x1b[>15u', pop: '\x1b[<u', releasesFlag: 2 };
/** A request for the terminal's status. It answers once it has dealt with all that came before. */
const PING = '\x1b[5n';
const PONG = '[0n';
const MOST_FRAMES_UNDER_WAY = 3;
/** After this long, an answer is taken to be lost. */
const PATIENCE_MS = 3000;

/** A terminal's stream, whose writes wait for the terminal unless it is told otherwise. */
type TerminalStream = Writable & { _handle?: { setBlocking?(isBlocking: boolean): void } };

/** Whatever it switches on when it opens, it switches off when it closes. */
export class LiveLink {
  reportsReleases = false;
  private isOpen = false;
  private hasPushedFlags = false;
  private unanswered = 0;
  /** When the terminal was last heard from, or last had nothing to answer. Unset until it has answered once. */
  private heard: number | undefined;
  private onAnswer: (() => void) | undefined;

  constructor(private readonly output: TerminalStream) {}

  /** Whether frames are still on their way: in this process, or beyond it, as over ssh. */
  get isBusy(): boolean {
    return this.output.writableLength > 0 || this.awaited >= MOST_FRAMES_UNDER_WAY;
  }

  /** Opens or closes the link. */
  setOpen(isOpen: boolean): void {
    if (isOpen === this.isOpen) return;
    this.isOpen = isOpen;
    if (isOpen) this.output._handle?.setBlocking?.(false);
    this.output.write(
      isOpen ? REPORTS_ON + KITTY.ask : (this.hasPushedFlags ? KITTY.pop : '') + REPORTS_OFF,
    );
    this.hasPushedFlags = false;
    this.ping();
    if (!isOpen) this.output._handle?.setBlocking?.(true);
  }

  /** Call it after each frame has been written. */
  afterFrame(): void {
    if (this.isOpen) this.ping();
  }

  /** Takes a sequence, without its Escape, that the terminal sent and that is no input. */
  onReply(sequence: string): void {
    const flags = /^\[\?(\d+)u$/.exec(sequence)?.[1];
    if (sequence === PONG) {
      this.unanswered = Math.max(0, this.unanswered - 1);
      this.heard = performance.now();
      this.onAnswer?.();
    } else if (flags !== undefined && this.isOpen) {
      // Some terminals know the protocol but not its releases, so the answer after the push decides.
      if (this.hasPushedFlags) this.reportsReleases ||= (Number(flags) & KITTY.releasesFlag) !== 0;
      else this.output.write(KITTY.push + KITTY.ask);
      this.hasPushedFlags = true;
    }
  }

  /** Closes the link. Resolves when nothing is left to write, and no answer can still reach the shell. */
  async settle(): Promise<void> {
    this.setOpen(false);
    if (this.output.writableLength > 0)
      await new Promise((resolve) => this.output.write('', resolve));
    while (this.awaited > 0 && !this.output.destroyed) {
      let timer: NodeJS.Timeout | undefined;
      await new Promise<void>((resolve) => (timer = setTimeout((this.onAnswer = resolve), 100)));
      clearTimeout(timer);
    }
  }

  /** The answers that are still to be expected. */
  private get awaited(): number {
    if (this.heard === undefined) return 0;
    if (performance.now() - this.heard > PATIENCE_MS) this.unanswered = 0;
    return this.unanswered;
  }

  /** Asks the terminal to say when it has got this far. */
  private ping(): void {
    if (this.heard !== undefined && this.awaited === 0) this.heard = performance.now();
    this.unanswered++;
    this.output.write(PING);
  }
}
