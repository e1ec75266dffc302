// Keeping a game in play on disk, without ever making the player wait.
import { messageOf } from '../core/text/InputError.js';
import { writeWholeLater } from '../hosts/node/disk/writeFile.js';
import type { Recorder } from './Recorder.js';
import { encodeRecording, encodeSpec, writeRecordTarget } from './recordingFiles.js';
import { fileAt, isInUse, removeFile, Shelf, type ShelfFile } from './Shelf.js';

const DELAY_MS = 400;
/** A longer gap between two keys is not counted as time played. */
const LONGEST_THOUGHT_SECONDS = 60;

/** Where a game came from, and where else it goes. */
export interface SaveOptions {
  /** The save that this game goes on from. It is removed once a newer one is safely written. */
  readonly predecessor?: ShelfFile;
  /** The real path of the file that the game was read from. */
  readonly path?: string;
  /** The file of `--record`, which has been checked. */
  readonly recordTo?: string;
}

/** Writes one game to a save file of its own, a moment after each change. */
export class Autosave {
  /** Whether the last try at writing the save failed. */
  hasFailed = false;
  /** The save's file. */
  readonly path = Shelf.saves.newPath();
  private predecessor: ShelfFile | undefined;
  private timer: NodeJS.Timeout | undefined;
  private writing = Promise.resolve();
  private lastChange = performance.now();
  private isDiscarded = false;
  private readonly warnings = new Set<string>();

  /** `warn` hears of each kind of failure once. The game goes on regardless. */
  constructor(
    private readonly recorder: Recorder,
    private readonly options: SaveOptions,
    private readonly warn: (message: string) => void,
  ) {
    this.predecessor = options.predecessor;
    // Done while the game loads, so that the first save of a huge maze holds up no key.
    encodeSpec(recorder.prepared.spec);
  }

  /** Call it after each input. It also counts the time played. */
  changed(): void {
    const now = performance.now();
    this.recorder.notes.seconds += Math.min(
      LONGEST_THOUGHT_SECONDS,
      (now - this.lastChange) / 1000,
    );
    this.lastChange = now;
    this.timer ??= setTimeout(() => void this.flush(), DELAY_MS);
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

  /** Brings both files up to date. A failure of one does not stop the other. */
  private async write(): Promise<void> {
    const { recorder } = this;
    const { recordTo, path: openedFrom } = this.options;
    this.hasFailed = !(await this.attempt(async () => {
      if (this.isDiscarded) removeFile(this.path);
      else if (recorder.isBlank) return;
      else
        await writeWholeLater(
          this.path,
          encodeRecording({ ...recorder.toRecording(), openedFrom }),
        );
      this.retirePredecessor();
    }));
    if (recordTo) await this.attempt(() => writeRecordTarget(recordTo, recorder));
  }

  /** A save stays if its game is still running, or has been played on since it was read. */
  private retirePredecessor(): void {
    const { predecessor } = this;
    if (
      predecessor &&
      !isInUse(predecessor) &&
      fileAt(predecessor.path)?.modified === predecessor.modified
    )
      removeFile(predecessor.path);
    this.predecessor = undefined;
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
