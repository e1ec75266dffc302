// The system's programs for speaking, playing and recording. None is ever run through a shell.
import { accessSync, constants } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';

/** A program that was found, and its arguments. */
export interface Invocation {
  readonly program: string;
  readonly args: readonly string[];
}

/** The most that one recording lasts. */
const RECORDING_SECONDS = 15;

/** A program that speaks. */
export interface Synthesizer extends Invocation {
  readonly takesPhonemes: boolean;
}

/** macOS has voices by name, not by language. */
const MAC_VOICES = new Map(
  Object.entries({
    de: 'Anna',
    el: 'Melina',
    es: 'Mónica',
    fr: 'Thomas',
    it: 'Alice',
    ru: 'Milena',
  }),
);

/** Each reads its text from standard input, so that no text can become an option. `language` is a code such as `es`. */
export function findVoice(language?: string): Synthesizer | undefined {
  const espeak = ['--stdin', '-s', '145', ...(language ? ['-v', language.toLowerCase()] : [])];
  const base = language?.toLowerCase().split('-')[0] ?? 'en';
  const mac = MAC_VOICES.get(base);
  const found = firstOf({
    'espeak-ng': espeak,
    espeak,
    ...((mac || base === 'en') && { say: [...(mac ? ['-v', mac] : []), '-f', '-'] }),
  });
  return found && { ...found, takesPhonemes: found.args === espeak };
}

/** `file` must be an absolute path, which cannot be taken for an option. */
export function findPlayer(file: string): Invocation | undefined {
  return firstOf({
    afplay: [file],
    paplay: [file],
    aplay: ['-q', file],
    play: ['-q', '-t', 'wav', file],
  });
}

/** Records to `file`, an absolute path, until it is interrupted. */
export function findRecorder(file: string): Invocation | undefined {
  const seconds = String(RECORDING_SECONDS);
  return firstOf({
    sox: ['-q', '-d', '-c', '1', '-b', '16', file, 'trim', '0', seconds],
    arecord: ['-q', '-f', 'S16_LE', '-r', '22050', '-d', seconds, file],
  });
}

/** The first of some programs that is on the PATH. */
function firstOf(candidates: Record<string, string[]>): Invocation | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter((folder) => isAbsolute(folder));
  for (const [name, args] of Object.entries(candidates)) {
    const program = folders
      .map((folder) => join(folder, process.platform === 'win32' ? `${name}.exe` : name))
      .find(isRunnable);
    if (program) return { program, args };
  }
  return undefined;
}

/** Whether a file is there and may be run. */
function isRunnable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
