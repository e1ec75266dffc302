// What the reading of a file needs besides its bytes.
import type { PictureCodec } from '../pictures/pixels.js';

/** The files next to a game's own, which it may name. */
export interface Neighbours {
  /** One in or under its folder, or that of the neighbour which has named it. Throws an InputError that names the cause. */
  read(name: string, namedBy?: string): Uint8Array;
  /** That of any which is not Unicode, if the user has named one. */
  readonly encoding?: string;
  /** Without it, a picture is kept at its size, and one that must be turned or cropped is refused. */
  readonly codec?: PictureCodec;
}
