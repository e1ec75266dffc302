// All that the screens need of the machine. The terminal is one host, and a web page another.
import type { Speech } from '../core/view.js';
import type { Workers } from '../core/Workers.js';
import type { Clips } from '../store/Clips.js';
import type { Files } from '../store/Files.js';
import type { Canvas } from './draw/Canvas.js';
import type { Palette } from './draw/palette.js';
import type { Form } from './Form.js';

/** Where the app runs. It gives the app its input by calling `App.handle`. */
export interface Host {
  readonly display: CellDisplay | FormDisplay;
  readonly files: Files;
  readonly sound: Sound;
  readonly workers: Workers;
  /** Where there is a command line: what the player types to start the game, such as `npx escape`. */
  readonly command?: string;
  /** Whether there is no quitting, as on a page, so that `exit` only leads back to the menu. */
  readonly staysOpen?: boolean;
  /** Where games can be shared: the script of a page that plays a mode. */
  readonly pageProgram?: (mode: string) => string;
  /** Where the player has no paths to name: hands them a file. */
  readonly download?: (name: string, bytes: Uint8Array) => void;
  /** The player wants to leave, or, with a `failure`, cannot go on. */
  exit(failure?: { error: unknown }): void;
}

/** What every screen has. */
interface Display {
  /** Whether, while it is live, a key that comes up is reported. It may take a moment to find out. */
  readonly reportsReleases: boolean;
  /** Whether it is played with fingers, and has no keyboard. */
  readonly isTouched?: boolean;
  /** Tries to put a text on the clipboard. Returns what to tell the player, as it cannot know that it worked. */
  copy(text: string): string;
  /** While it is live, the host also reports hovering, releases and the loss of focus, as far as it can. */
  setLive(isLive: boolean): void;
  /** While this is on, the host reports `shift-escape` if it can. */
  hearShiftEscape(isOn: boolean): void;
}

/** A screen that shows whole frames of characters. */
export interface CellDisplay extends Display {
  readonly width: number;
  readonly height: number;
  /** Whether it can show more than ASCII. */
  readonly unicode: boolean;
  /** 0, 16 or 256. */
  readonly colours: number;
  /** Whether it is still taking in earlier frames, so that another would only queue up. */
  readonly isBusy: boolean;
  show(canvas: Canvas): void;
}

/** A screen with controls of its own. */
export interface FormDisplay extends Display {
  /** `warning` lies over the form, unless it is empty. */
  showForm(form: Form, palette: Palette, warning: string): void;
}

/** A button going down, moving while down or coming up, or a move with none down. `x` and `y` count from 0. */
export interface Mouse {
  readonly action: 'down' | 'drag' | 'up' | 'hover';
  readonly button: 'left' | 'right';
  readonly x: number;
  readonly y: number;
}

/** What a key and a click have in common. */
export interface Press {
  /** If it was made on a control of a form: what that does. The scene then does not hear of it. */
  readonly control?: () => void;
  /** If a finger made it: when that came down, by `performance.now()`. */
  readonly touchedAt?: number;
}

/** A key is its character, or a name longer than that, such as `up`, `enter` or `ctrl-e`. */
export type Input =
  | ({ readonly key: string } & Press)
  | { readonly release: string }
  | { readonly blur: true }
  | ({ readonly mouse: Mouse } & Press)
  | { readonly paste: string };

/** Speech, clips and the microphone. */
export interface Sound {
  voice(options: VoiceOptions): Voice;
  canPlay(file: string): boolean;
  /** Why nothing can be recorded here, if that is so. */
  readonly whyNoRecording: string | undefined;
  /** Starts to record. */
  record(): Take;
}

/** What a voice is to be. */
export interface VoiceOptions {
  readonly language?: string;
  readonly clips?: Clips;
  /** Called when it has said something, or has failed to. */
  readonly onChange?: () => void;
}

/** What a voice needs of a line. */
export type Line = Pick<Speech, 'text' | 'pieces' | 'parts'>;

/** Speech in the background. Nothing here ever waits, so sound cannot hold up a key. */
export interface Voice {
  readonly isSpeaking: boolean;
  /** Whether something could not be played, as with no sound device. */
  readonly hasFailed: boolean;
  /** Whether every piece of a line would be heard, as far as can be told. */
  canSay(line: Line): boolean;
  /** Says some lines in place of whatever it was saying. */
  say(lines: readonly Line[]): void;
  /** Falls silent, and forgets what was waiting. */
  stop(): void;
}

/** One recording from the microphone. */
export interface Take {
  /** Resolves to its file when it ends. Rejects with an InputError if it got nothing. */
  readonly recorded: Promise<string>;
  finish(): void;
  /** Stops it, and deletes its file. */
  discard(): void;
}
