// Where an editor's new clips wait for a save. They are files, so that a player program can open them and a crash spares them.
import type { Files } from '../../store/Files.js';
import { drawSeed } from '../../store/seeds.js';
import { CrashCopy, WAITING_FOLDER } from './CrashCopy.js';

/** One editor's waiting files, in the game's own folder. Each name begins with the number of its run. */
export class PendingFiles {
  private readonly prefix: string;
  private count = 0;

  constructor(private readonly files: Files) {
    this.prefix = `${files.runId}-${drawSeed()}-`;
  }

  /** Keeps the bytes of a file that is to be called `name`, and returns their path. Throws an InputError. */
  hold(name: string, bytes: Uint8Array): string {
    const ending = /\.\w{1,4}$/.exec(name)?.[0] ?? '';
    const path = this.files.home(WAITING_FOLDER, `${this.prefix}${++this.count}${ending}`);
    this.files.write(new Map([[path, bytes]]));
    return path;
  }

  /** Deletes its files and those of runs that have ended, but for any that a crash copy names. Never throws. */
  clear(): void {
    const { files } = this;
    try {
      const idle = files.list(files.home(WAITING_FOLDER)).filter((name) => this.isIdle(name));
      const named = idle.length > 0 ? CrashCopy.waitingFilesIn(files) : [];
      for (const name of idle)
        if (!named.includes(name)) files.remove(files.home(WAITING_FOLDER, name));
    } catch {
      // A crash copy that cannot be read may need any of them.
    }
  }

  /** Whether a name is that of a waiting file which no other open editor has. */
  private isIdle(name: string): boolean {
    const run = Number(/^(\d+)-/.exec(name)?.[1] ?? this.files.runId);
    return (
      name.startsWith(this.prefix) || (run !== this.files.runId && !this.files.isOtherRunning(run))
    );
  }
}
