// Keeping a game in play on disk, without ever making the player wait.
import { messageOf } from '../core/text/InputError.js';
import { tickRateOf } from '../catalog/modes.js';
import type { DatedFile, Files } from '../store/Files.js';
import type { Recorder } from './Recorder.js';
import { encodeRecording, encodeSpec } from './recordingFiles.js';
import { Shelf } from './Shelf.js';

/** A game in real time never stops changing, so it is written less often. */
const DELAY_MS = { inTurns: 400, inRealTime: 3000 };
/** A longer gap between two keys is not counted as time played. */
const LONGEST_THOUGHT_SECONDS = 60;

/** Writes a game somewhere besides its save, as `--record` does. Rejects if it cannot. */
export type Mirror = (recorder: Recorder) => Promise<void>;

/** Where a game came from, and where else it goes. */
export interface SaveOptions {
  /** The save that this game goes on from. It is removed once a newer one is safely written. */
  readonly predecessor?: DatedFile;
  /** The real path of the file that the game was read from. */
  readonly path?: string;
  readonly mirror?: Mirror;
}

/** Writes one game to a save file of its own, a moment after each change. */
export class Autosave {
  /** Whether the last try at writing the save failed. */
  hasFailed = false;
  private readonly ownPath: string;
  private readonly shelf: Shelf;
  private predecessor: DatedFile | undefined;
  /** How far the game had got when it was last stored, if it has been. */
  private stored: string | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private writing = Promise.resolve();
  private lastChange = performance.now();
  private isDiscarded = false;
  private readonly warnings = new Set<string>();

  /** `warn` hears of each kind of failure once. The game goes on regardless. */
  constructor(
    private readonly files: Files,
    private readonly recorder: Recorder,
    private readonly options: SaveOptions,
    private readonly warn: (message: string) => void,
  ) {
    this.shelf = new Shelf(files, 'saves');
    this.ownPath = this.shelf.newPath();
    this.predecessor = options.predecessor;
    this.stored = options.predecessor && this.progress;
    // Done while the game loads, so that the first save of a huge maze holds up no key.
    encodeSpec(recorder.prepared.spec);
  }

  /** The file that holds the game, or that will. */
  get path(): string {
    return this.predecessor?.path ?? this.ownPath;
  }

  /** Whether there is anything to keep. A hint counts even before the first move, or leaving would shed its mark. */
  get isNeeded(): boolean {
    return !this.recorder.isBlank || this.recorder.notes.hinted;
  }

  /** Call it after each input. It also counts the time played. */
  changed(): void {
    const now = performance.now();
    this.recorder.notes.seconds += Math.min(
      LONGEST_THOUGHT_SECONDS,
      (now - this.lastChange) / 1000,
    );
    this.lastChange = now;
    const delay = DELAY_MS[tickRateOf(this.recorder.prepared.spec) ? 'inRealTime' : 'inTurns'];
    this.timer ??= setTimeout(() => void this.flush(), delay);
  }

  /** Saves now. Writes take turns, so an older one can never land on a newer. Never rejects. */
  flush(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    return (this.writing = this.writing.then(() => this.write()));
  }

  /** Removes the save of a game that is over and dealt with. Never rejects. */
  discard(): Promise<void> {
    this.isDiscarded = true;
    return this.flush();
  }

  /** A text that changes whenever the game does. */
  private get progress(): string {
    const { inputs, notes } = this.recorder;
    return `${inputs} ${notes.hinted} ${notes.name}`;
  }

  /** Brings both files up to date. A failure of one does not stop the other. */
  private async write(): Promise<void> {
    const { files, recorder, progress } = this;
    const { mirror, path: openedFrom } = this.options;
    this.hasFailed = !(await this.attempt(async () => {
      if (this.isDiscarded) files.remove(this.ownPath);
      // To write an unchanged game again would date it after one that has gone further in another tab or terminal.
      else if (!this.isNeeded || progress === this.stored) return;
      else
        await files.writeLater(
          this.ownPath,
          encodeRecording({ ...recorder.toRecording(), openedFrom }),
        );
      this.stored = progress;
      if (this.predecessor) this.shelf.retire(this.predecessor);
      this.predecessor = undefined;
    }));
    if (mirror) await this.attempt(() => mirror(recorder));
  }

  /** Turns a failure into a warning. Resolves to whether it worked. */
  private async attempt(action: () => Promise<void>): Promise<boolean> {
    try {
      await action();
      return true;
    } catch (error) {
      const message = `Not saved: ${messageOf(error)}`;
      if (!this.warnings.has(message)) this.warn(message);
      this.warnings.add(message);
      return false;
    }
  }
}
