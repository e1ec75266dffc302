// The file that a game is recorded to, and what it may replace.
import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { InputError, messageOf } from '../../../core/text/InputError.js';
import { isQuiz, type GameSpec } from '../../../engine/Rules.js';
import type { Mirror } from '../../../recording/Autosave.js';
import type { Recorder } from '../../../recording/Recorder.js';
import { encodeRecording, readRecording } from '../../../recording/recordingFiles.js';
import { resume } from '../../../recording/resume.js';
import { disk } from '../disk/disk.js';

/** What a run has leave to replace, besides what any may. */
export interface Leave {
  /** Any ordinary file. */
  readonly force?: boolean;
  /** A hand-in: the game goes on from this very file, or is a bot's. */
  readonly handIn?: boolean;
}

/** Replaces only an earlier recording of the same file and mode, whatever its seed, that is no hand-in. */
export class RecordTarget {
  /** Whether the last write failed. */
  private isBehind = false;
  /** When the file was modified, as of the last time that it was found free for the game, or written. */
  private cleared: number | undefined;

  constructor(
    readonly path: string,
    private readonly leave: Leave = {},
  ) {}

  /** Throws an InputError unless a game may be written here. With no `spec`, while it is not known which. */
  async check(spec?: GameSpec): Promise<void> {
    const { path } = this;
    const modified = disk.modified(path);
    if (path === '' || !existsSync(dirname(path))) throw this.refusal('no such folder');
    if (modified === undefined || modified === this.cleared) return;
    if (!disk.isFile(path)) throw this.refusal('it is not an ordinary file');
    if (disk.isReadOnly(path)) throw this.refusal('the file is read-only');
    const objection = this.leave.force ? undefined : await this.objectionTo(spec).catch(messageOf);
    if (objection) throw this.refusal(objection, ', or add --force to replace it');
    if (spec) this.cleared = modified;
  }

  /** Whether the file is left alone, as a game that has not begun is not worth what is there. */
  isSparedBy(recorder: Recorder): boolean {
    return !recorder.hasMoved && !recorder.base && existsSync(this.path);
  }

  /** Writes a game, unless the file is spared. Rejects if it cannot, or something else has taken its place. */
  readonly write: Mirror = async (recorder) => {
    if (this.isSparedBy(recorder)) return;
    this.isBehind = true;
    const bytes = encodeRecording(recorder.toRecording());
    await this.check(recorder.prepared.spec);
    await disk.writeLater(this.path, bytes);
    [this.cleared, this.isBehind] = [disk.modified(this.path), false];
  };

  /** Call it at the end of the run. Throws an InputError if the last write failed. */
  confirm(): void {
    if (this.isBehind) throw new InputError(`the game is not recorded in ${this.path}`);
  }

  /** Why the recording that is there must stay, if it must. Rejects if it is not a sound one. */
  private async objectionTo(spec: GameSpec | undefined): Promise<string | undefined> {
    const { prepared, notes, outcome } = await resume(readRecording(disk, this.path));
    const isHandIn = isQuiz(prepared) && (notes.name !== undefined || outcome !== 'playing');
    if (isHandIn && !this.leave.handIn)
      return `it holds ${notes.name ? `${notes.name}'s` : 'a'} hand-in of ${prepared.spec.title}`;
    if (!spec || isSameGame(prepared.spec, spec)) return undefined;
    return `it holds another game, of ${prepared.spec.title === spec.title ? 'a different ' : ''}${prepared.spec.title}`;
  }

  /** The error for a path that is not written. */
  private refusal(why: string, remedy = ''): InputError {
    return new InputError(`will not record to ${this.path}: ${why}; choose another name${remedy}`);
  }
}

/** Whether two games are of one mode, and of the same texts or both made from their seeds. */
function isSameGame(a: GameSpec, b: GameSpec): boolean {
  const originOf = ({ mode, generated, sources }: GameSpec): unknown => [
    mode,
    generated?.style ?? new Map(Object.entries(sources).filter(([, text]) => text !== undefined)),
  ];
  return isDeepStrictEqual(originOf(a), originOf(b));
}
