// Speaking lines one after another, in the background.
import { spawn, type ChildProcess } from 'node:child_process';
import type { Speech } from '../../../core/view.js';
import type { Clips } from '../../../store/Clips.js';
import type { Voice } from '../../../ui/Host.js';
import { findPlayer, findVoice, type Invocation } from './programs.js';

/** A child who hammers the keys must not hear stale lines for minutes: the oldest are dropped. */
const MOST_WAITING = 6;

/** One run of a program, and the text to give it. */
interface Utterance extends Invocation {
  readonly text?: string;
}

/** Runs one program at a time. */
export class Speaker implements Voice {
  /** Whether a program has failed, as it does with no sound device. */
  private hasFailed = false;
  private readonly voice = findVoice();
  private lines: Utterance[][] = [];
  private child: ChildProcess | undefined;

  /** `onFailure` is called when a program fails. */
  constructor(
    private readonly clips?: Clips,
    private readonly onFailure?: () => void,
  ) {}

  /** Whether every piece of a line would be heard, as far as can be told. */
  canSay({ pieces }: Pick<Speech, 'pieces'>): boolean {
    return (
      !this.hasFailed && (this.voice !== undefined || pieces.every((piece) => this.clipOf(piece)))
    );
  }

  /** Queues a line: its clips, with the voice for pieces that have none; or, with no clip at all, the voice. */
  say({ text, pieces }: Pick<Speech, 'text' | 'pieces'>): void {
    const spoken = (words: string): Utterance[] =>
      this.voice ? [{ ...this.voice, text: words }] : [];
    const clips = pieces.map((piece) => this.clipOf(piece));
    const line = clips.some(Boolean)
      ? pieces.flatMap((piece, index) => clips[index] ?? spoken(piece))
      : spoken(text);
    if (line.length > 0 && this.lines.push(line) > MOST_WAITING) this.lines.splice(1, 1);
    this.next();
  }

  /** Falls silent, and forgets what was waiting. */
  stop(): void {
    this.lines = [];
    this.child?.kill();
  }

  /** How to play a piece's clip, if it has one and the system has a player. */
  private clipOf(piece: string): Utterance | undefined {
    const file = this.clips?.find(piece);
    return file === undefined ? undefined : findPlayer(file);
  }

  /** Starts the next utterance, unless one is being spoken. */
  private next(): void {
    const utterance = this.child ? undefined : this.lines[0]?.shift();
    if (!utterance) return;
    if (this.lines[0].length === 0) this.lines.shift();
    const child = (this.child = spawn(utterance.program, utterance.args, {
      stdio: ['pipe', 'ignore', 'ignore'],
    }));
    // Brackets would switch a synthesizer to phonemes or commands, and so would control codes.
    child.stdin
      .on('error', () => undefined)
      .end(`${(utterance.text ?? '').replace(/[[\]\p{C}]/gu, ' ')}\n`);
    child.on('error', () => undefined);
    child.on('close', (status) => {
      this.child = undefined;
      if (status) {
        this.hasFailed = true;
        this.onFailure?.();
      }
      this.next();
    });
  }
}
