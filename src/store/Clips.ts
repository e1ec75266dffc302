// A folder of recorded speech beside a game's file.
import { clipNameOf } from '../core/text/clipName.js';
import { orNothing } from '../core/text/InputError.js';
import type { Files } from './Files.js';

/** The name of a piece's clip, counted from the folder of the game's file. */
export function clipIn(folder: string, piece: string): string {
  return `${folder}/${clipNameOf(piece)}`;
}

/** The path of a clip, or of another file that a game names, if it is there and may be read. */
export function fileUnder(files: Files, gamePath: string, name: string): string | undefined {
  const path = orNothing(() => files.under(gamePath, name));
  return path && files.isFile(path) ? path : undefined;
}

/** The clips of one game. Nothing outside the folder of the game's file is played. */
export class Clips {
  constructor(
    private readonly files: Files,
    private readonly gamePath: string,
    private readonly folder: string,
  ) {}

  /** The file of a piece of speech, if it has been recorded. */
  find(piece: string): string | undefined {
    return fileUnder(this.files, this.gamePath, clipIn(this.folder, piece));
  }
}
