// Speaking lines one after another, in the background.
import { spawn, type ChildProcess } from 'node:child_process';
import type { Voiced } from '../../../core/view.js';
import type { Line, Voice, VoiceOptions } from '../../../ui/Host.js';
import { stretchesOf } from '../../../ui/stretches.js';
import { findPlayer, findVoice, type Invocation, type Synthesizer } from './programs.js';

/** A program that has not ended by then is stuck, and would hold the game's timer for ever. */
const LONGEST_MS = 60_000;
/** With no sound device espeak-ng says this, and still exits with 0. */
const NO_DEVICE = /^error:|Unknown PCM default/m;

/** One run of a program, and the text to give it. */
interface Utterance extends Invocation {
  readonly text?: string;
}

/** Runs one program at a time. */
export class Speaker implements Voice {
  hasFailed = false;
  private readonly voice: Synthesizer | undefined;
  private waiting: Utterance[] = [];
  private child: ChildProcess | undefined;

  constructor(private readonly options: VoiceOptions = {}) {
    this.voice = findVoice(options.language);
  }

  /** Whether a program is running. */
  get isSpeaking(): boolean {
    return this.child !== undefined;
  }

  /** Whether every piece of a line would be heard, as far as can be told. */
  canSay({ pieces }: Line): boolean {
    return (
      !this.hasFailed && (this.voice !== undefined || pieces.every((piece) => this.clipOf(piece)))
    );
  }

  /** Cuts short what is being said, which is now out of date. */
  say(lines: readonly Line[]): void {
    this.stop();
    this.waiting = lines.flatMap((line) => this.utterancesOf(line));
    this.next();
  }

  /** Falls silent, and forgets what was waiting. */
  stop(): void {
    this.waiting = [];
    this.child?.kill();
  }

  /** The programs that say a line. */
  private utterancesOf(line: Line): Utterance[] {
    const { voice } = this;
    // Brackets would switch a synthesizer to phonemes or commands, and so would control codes.
    const written = ({ text, spelling = text, phonemes }: Voiced): string =>
      phonemes && voice?.takesPhonemes
        ? ` [[_${phonemes}_]] `.replace(/[^\w @'^:;#,.&*[\]-]/g, '')
        : spelling.replace(/[[\]\p{C}]/gu, ' ');
    return stretchesOf(line, (piece) => this.clipOf(piece)).flatMap<Utterance>((stretch) => {
      if (typeof stretch === 'string') return findPlayer(stretch) ?? [];
      const text = stretch.map(written).join('').replace(/ +/g, ' ');
      return voice ? { ...voice, text: text.replace(/ (?=[.,!?]( |$))/g, '').trim() } : [];
    });
  }

  /** A piece's clip, if it has one and the system has a player. */
  private clipOf(piece: string): string | undefined {
    const file = this.options.clips?.find(piece);
    return file && findPlayer(file) ? file : undefined;
  }

  /** Starts the next utterance, unless one is being spoken. */
  private next(): void {
    const utterance = this.child ? undefined : this.waiting.shift();
    if (!utterance) return;
    const child = (this.child = spawn(utterance.program, utterance.args, {
      stdio: ['pipe', 'ignore', 'pipe'],
    }));
    const limit = setTimeout(() => child.kill('SIGKILL'), LONGEST_MS).unref();
    let complaints = '';
    child.stderr.on('data', (data) => (complaints = (complaints + data).slice(-2000)));
    child.stdin.on('error', () => undefined).end(`${utterance.text ?? ''}\n`);
    child.on('error', () => undefined);
    // A program that was cut short may have left a child that holds the pipe open.
    child.on('exit', () => child.killed && child.stderr.destroy());
    child.on('close', (status) => {
      clearTimeout(limit);
      this.child = undefined;
      this.hasFailed ||= (Boolean(status) && !child.killed) || NO_DEVICE.test(complaints);
      this.next();
      this.options.onChange?.();
    });
  }
}
