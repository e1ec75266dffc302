// A folder of recorded speech beside a game's file.
import { clipNameOf } from '../core/text/clipName.js';
import { InputError } from '../core/text/InputError.js';
import type { Files } from './Files.js';

/** The clips of one game. Nothing outside the folder of the game's file is played or written. */
export class Clips {
  constructor(
    private readonly files: Files,
    private readonly gamePath: string,
    private readonly folder: string,
  ) {}

  /** The file of a piece of speech, if it has been recorded. */
  find(piece: string): string | undefined {
    try {
      const path = this.pathOf(piece);
      return this.files.isFile(path) ? path : undefined;
    } catch {
      return undefined;
    }
  }

  /** Gives a game at another path the clips of some pieces, but for those it has. Throws an InputError. */
  copyTo(gamePath: string, pieces: readonly string[]): void {
    const other = new Clips(this.files, gamePath, this.folder);
    for (const piece of pieces) {
      const clip = this.find(piece);
      if (clip && !other.find(piece)) other.store(piece, this.files.read(clip));
    }
  }

  /** Copies a WAV file in as a piece's clip. Throws an InputError if it is none, or cannot be copied. */
  attach(piece: string, source: string): void {
    const bytes = this.files.read(source);
    if (!/^RIFF....WAVE/s.test(String.fromCharCode(...bytes.subarray(0, 12))))
      throw new InputError('this is not a WAV file');
    this.store(piece, bytes);
  }

  /** Writes a piece's clip. */
  private store(piece: string, bytes: Uint8Array): void {
    this.files.write(new Map([[this.pathOf(piece), bytes]]));
  }

  /** Where a piece's clip is, or would be. */
  private pathOf(piece: string): string {
    return this.files.under(this.gamePath, `${this.folder}/${clipNameOf(piece)}`);
  }
}
