// A folder of recordings: the saves, the records or the hand-ins.
import { messageOf, orNothing } from '../core/text/InputError.js';
import { latestIn, type DatedFile, type Files } from '../store/Files.js';
import type { Recording } from './Recording.js';
import { readRecording } from './recordingFiles.js';

/** A file's recording, or why it cannot be read. */
export type Shelved = DatedFile &
  ({ recording: Recording; problem?: never } | { recording?: never; problem: string });

/** Every game has a file of its own and there is no index, so two programs never collide. */
export class Shelf {
  constructor(
    private readonly files: Files,
    private readonly name: 'saves' | 'records' | 'hand-ins',
  ) {}

  /** Whether it is known to hold a file. */
  get isStocked(): boolean {
    return Boolean(orNothing(() => this.list().length));
  }

  /** A path that no other game has or will have. It ends in the number of this run. */
  newPath(): string {
    const moment = new Date().toISOString().replace(/\D/g, '').slice(0, 14);
    const chance = Math.floor(Math.random() * 2 ** 32)
      .toString(16)
      .padStart(8, '0');
    return this.files.home(this.name, `${moment}-${chance}-${this.files.runId}.json`);
  }

  /** The files, the latest first. Throws an InputError if the folder is there but unreadable. */
  list(): DatedFile[] {
    return latestIn(this.files, this.name);
  }

  /** The files with their contents. One that cannot be read is listed, and left as it is. */
  read(): Shelved[] {
    return this.list().map((file) => {
      try {
        return { ...file, recording: readRecording(this.files, file.path) };
      } catch (error) {
        return { ...file, problem: messageOf(error) };
      }
    });
  }

  /** Deletes a file, unless its game may still be running, or has written it since it was listed. */
  retire({ path, modified }: DatedFile): void {
    const { files } = this;
    const writer = Number(/-[\da-f]{8}-(\d+)\.json$/.exec(path)?.[1]);
    if (!files.isOtherRunning(writer) && files.modified(path) === modified) files.remove(path);
  }
}
