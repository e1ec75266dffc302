// A scenario's speech: spoken where it can be, and always as a caption.
import type { Speech } from '../../core/view.js';
import type { Clips } from '../../store/Clips.js';
import type { App } from '../../ui/App.js';
import type { Voice } from '../../ui/Host.js';

/** Applies the sound settings to one game. */
export class Narrator {
  private speaker: Voice | undefined;

  constructor(
    private readonly app: App,
    private readonly clips?: Clips,
  ) {}

  /** Queues lines, unless the sound is off. */
  say(lines: readonly Speech[]): void {
    for (const line of lines) this.voice()?.say(line);
  }

  /** A line's caption. The answer is left out only if the setting asks and the line can be heard. */
  captionOf(line: Speech): string {
    return this.app.preferences.settings.hidesAnswer && this.voice()?.canSay(line)
      ? line.secretText
      : line.text;
  }

  /** Falls silent. */
  stop(): void {
    this.speaker?.stop();
  }

  /** The speaker, if the sound is on. It is made when first needed, as that searches the PATH. */
  private voice(): Voice | undefined {
    return this.app.preferences.hasSound
      ? (this.speaker ??= this.app.host.sound.voice(this.clips, () => this.app.requestFrame(0)))
      : undefined;
  }
}
