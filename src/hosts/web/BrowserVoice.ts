// Speech in a browser: the game's clips, and the browser's own voice for its language.
import { InputError } from '../../core/text/InputError.js';
import type { Files } from '../../store/Files.js';
import type { Line, Sound, Voice, VoiceOptions } from '../../ui/Host.js';
import { stretchesOf, type Stretch } from '../../ui/stretches.js';

const RATE = 0.85;
/** Some browsers never say that a line has ended, which would hold the game's timer for ever. */
const LONGEST_MS = 20_000;
const NO_RECORDING = 'A shared game cannot record.';

/** Sound for a page whose clips are among `files`. */
export function browserSound(files: Files): Sound {
  // Asking is what makes a browser load its list of voices.
  globalThis.speechSynthesis?.getVoices();
  // An iPhone's silent switch mutes Web Audio, but not an audio element, nor a page that says it plays.
  const audio = new Audio();
  if ('audioSession' in navigator)
    Object.assign(navigator.audioSession as object, { type: 'playback' });
  // There an element may play by itself only once a touch has loaded it.
  addEventListener('touchend', () => audio.paused && audio.load(), { once: true, capture: true });
  return {
    voice: (options) => new BrowserVoice(files, audio, options),
    canPlay: () => true,
    whyNoRecording: NO_RECORDING,
    record() {
      throw new InputError(NO_RECORDING);
    },
  };
}

/** Says one stretch at a time. A browser is silent until the page is first touched, so each new line tries afresh. */
class BrowserVoice implements Voice {
  isSpeaking = false;
  hasFailed = false;
  private hush = new AbortController();

  constructor(
    private readonly files: Files,
    private readonly audio: HTMLAudioElement,
    private readonly options: VoiceOptions,
  ) {}

  /** Whether every piece of a line would be heard, as far as can be told. */
  canSay({ pieces }: Line): boolean {
    return (
      !this.hasFailed &&
      (this.voices.some(isLocal) || pieces.every((piece) => this.options.clips?.find(piece)))
    );
  }

  /** Cuts short what is being said. */
  say(lines: readonly Line[]): void {
    this.stop();
    this.hasFailed = false;
    void this.speak(
      lines.flatMap((line) => stretchesOf(line, (piece) => this.options.clips?.find(piece))),
      (this.hush = new AbortController()).signal,
    );
  }

  /** Falls silent. */
  stop(): void {
    this.hush.abort();
    this.isSpeaking = false;
  }

  /** The voices for the game's language, of its own region if there are any. */
  private get voices(): SpeechSynthesisVoice[] {
    const wanted = (this.options.language ?? 'en').toLowerCase();
    const named = (code: string): SpeechSynthesisVoice[] =>
      (globalThis.speechSynthesis?.getVoices() ?? []).filter(({ lang }) =>
        `${lang.toLowerCase().replace('_', '-')}-`.startsWith(`${code}-`),
      );
    return named(wanted).some(isLocal) ? named(wanted) : named(wanted.split('-')[0]);
  }

  /** Works through some stretches, unless it is hushed. */
  private async speak(stretches: readonly Stretch[], signal: AbortSignal): Promise<void> {
    this.isSpeaking = true;
    for (const stretch of stretches) {
      const isHeard = await new Promise<boolean>((done) => {
        setTimeout(() => done(true), LONGEST_MS);
        signal.addEventListener('abort', () => done(true));
        (typeof stretch === 'string'
          ? this.play(stretch, signal)
          : this.utter(stretch, signal)
        ).then(done, () => done(false));
      });
      if (signal.aborted) return;
      this.hasFailed ||= !isHeard;
    }
    this.isSpeaking = false;
    this.options.onChange?.();
  }

  /** Says some words. Resolves to whether they were heard. */
  private async utter(parts: Exclude<Stretch, string>, signal: AbortSignal): Promise<boolean> {
    const { voices } = this;
    const utterance = new SpeechSynthesisUtterance(
      parts.map(({ text, spelling = text }) => spelling).join(''),
    );
    // With no voice listed, the browser may still have one for the language.
    if (!voices.some(isLocal) && speechSynthesis.getVoices().length > 0) return false;
    const voice = voiceAmong(voices);
    Object.assign(utterance, { lang: this.options.language ?? 'en', rate: RATE });
    if (voice) Reflect.set(utterance, 'voice', voice);
    signal.addEventListener('abort', () => speechSynthesis.cancel());
    return new Promise((done) =>
      speechSynthesis.speak(
        Object.assign(utterance, { onend: () => done(true), onerror: () => done(false) }),
      ),
    );
  }

  /** Plays a clip. Resolves to whether it was heard. */
  private async play(path: string, signal: AbortSignal): Promise<boolean> {
    const { audio } = this;
    URL.revokeObjectURL(audio.src);
    audio.src = URL.createObjectURL(
      new Blob([this.files.read(path) as BlobPart], { type: 'audio/wav' }),
    );
    signal.addEventListener('abort', () => audio.pause());
    await audio.play();
    return new Promise((done) =>
      Object.assign(audio, { onended: () => done(true), onerror: () => done(false) }),
    );
  }
}

/** One on a server is never used, as the page makes no request. */
function isLocal({ localService }: SpeechSynthesisVoice): boolean {
  return localService !== false;
}

/**
 * The system's default among a language's voices. Where none is marked so, or as on an iPhone all are,
 * the choice is left to the system, unless it might take one on a server.
 */
function voiceAmong(voices: readonly SpeechSynthesisVoice[]): SpeechSynthesisVoice | undefined {
  const local = voices.filter(isLocal);
  const defaults = local.filter((voice) => voice.default);
  if (defaults.length === 1) return defaults[0];
  if (local.length === voices.length) return undefined;
  return local.find(({ lang }) => navigator.languages.includes(lang)) ?? local[0];
}
