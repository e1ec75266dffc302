// A scenario's speech: spoken where it can be, and always as a caption.
import type { Speech } from '../../core/view.js';
import type { App } from '../../ui/App.js';
import type { Voice, VoiceOptions } from '../../ui/Host.js';

/** Applies the sound settings to one game. */
export class Narrator {
  private speaker: Voice | undefined;

  constructor(
    private readonly app: App,
    private readonly options: VoiceOptions,
  ) {}

  /** Whether a line is being said. */
  get isSpeaking(): boolean {
    return this.speaker?.isSpeaking === true;
  }

  /** Says some lines in place of any earlier ones, unless there are none or the sound is off. */
  say(lines: readonly Speech[]): void {
    if (lines.length > 0) this.voice()?.say(lines);
  }

  /** A line's caption. The answer is left out only while the line can be heard, if the line or the setting asks. */
  captionOf(line: Speech): string {
    const isSecret = line.givesAnswer || this.app.preferences.settings.hidesAnswer;
    return isSecret && this.voice()?.canSay(line) ? line.secretText : line.text;
  }

  /** Falls silent. */
  stop(): void {
    this.speaker?.stop();
  }

  /** The speaker, if the sound is on. It is made when first needed, as that searches the PATH. */
  private voice(): Voice | undefined {
    return this.app.preferences.hasSound
      ? (this.speaker ??= this.app.host.sound.voice(this.options))
      : undefined;
  }
}
