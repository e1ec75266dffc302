// From the pictures that a teacher's file names or holds to those that its questions carry.
import type { Neighbours } from '../../core/files/Neighbours.js';
import { staysInside } from '../../core/files/staysInside.js';
import { inspectImage } from '../../core/pictures/imageFile.js';
import { framed, pixelsOf, type Framing } from '../../core/pictures/pixels.js';
import { sha256 } from '../../core/sha256.js';
import { InputError } from '../../core/text/InputError.js';
import { bytesOf, idOfImage, imageOf } from './image.js';
import { stripped, withOriginal } from './segments.js';

/** A picture with more pixels a side, or more bytes, is scaled down. */
const MOST_SIDE = 1600;
const MOST_BYTES = 300_000;
/** Of all the different pictures of one file, as they are carried. */
const MOST_MIB = 24;

/** A picture as a reader finds it. */
export interface Picture extends Framing {
  /** Its file; or a path, or a data URL. */
  readonly source: Uint8Array | string;
  /** What to call it in a warning. */
  readonly name?: string;
}

/** The pictures of one file. Each is made once, however many questions share it. */
export class Gallery {
  private readonly made = new Map<Picture['source'], Map<string, Promise<string>>>();
  private readonly images = new Set<string>();
  private length = 0;

  constructor(private readonly beside: Partial<Neighbours>) {}

  /** A question's `image`. Rejects with an InputError that names the cause. */
  async imageOf(picture: Picture): Promise<string> {
    const { source, orientation, crop } = picture;
    const framings = this.made.get(source) ?? new Map<string, Promise<string>>();
    const key = String([orientation, crop]);
    const making = framings.get(key) ?? this.make(picture);
    this.made.set(source, framings.set(key, making));
    const image = await making;
    if (!this.images.has(image)) this.length += image.length;
    this.images.add(image);
    return image;
  }

  /** Throws an InputError if the pictures so far are past the limit. */
  checkRoom(): void {
    if (this.length > MOST_MIB << 20)
      throw new InputError(`too many pictures; the limit is ${MOST_MIB} MiB once they are scaled`);
  }

  /** A small, upright picture stays as it is, so one that was made here comes out the same again. */
  private async make({ source, ...asked }: Picture): Promise<string> {
    const file = typeof source === 'string' ? this.fileAt(source) : source;
    const { type, width, height, orientation: own } = inspectImage(file);
    // A spreadsheet turns a phone's photograph by as much as the file itself says.
    const { orientation = own, crop } = asked;
    const bare = type === 'gif' ? file : stripped(file);
    const mustChange = type === 'gif' || orientation > 1 || crop !== undefined;
    const isLarge = bare.length > MOST_BYTES || Math.max(width, height) > MOST_SIDE;
    const { codec } = this.beside;
    if (!mustChange && !(isLarge && codec)) return imageOf(bare);
    if (!codec) throw new InputError('it has to be redrawn, which cannot be done here');
    const pixels = await codec.decode(bare).catch((cause: unknown) => {
      throw new InputError('the picture is damaged, or of a kind that cannot be read', { cause });
    });
    const id = idOfImage(imageOf(bare));
    const original = mustChange ? sha256(String([id, orientation, crop])).slice(0, id.length) : id;
    // A diagram is sharper as a PNG, and a photograph smaller as a JPEG.
    const types = type === 'jpeg' ? [type] : (['png', 'jpeg'] as const);
    for (let side = MOST_SIDE; ; side = Math.floor(0.75 * side)) {
      const small = pixelsOf(framed(pixels, { orientation, crop }, side));
      for (const each of types) {
        const made = withOriginal(stripped(await codec.encode(small, each)), original);
        if (made.length <= MOST_BYTES) return imageOf(made);
      }
    }
  }

  /** The file that a path or a data URL names. */
  private fileAt(source: string): Uint8Array {
    if (/^data:/i.test(source)) return fileIn(source);
    if (/^(https?:|ftp:|www\.|\/\/)/i.test(source))
      throw new InputError('nothing is fetched from the web; save the picture beside this file');
    if (!staysInside(source) || /^file:/i.test(source))
      throw new InputError("a picture must be in or under this file's folder");
    if (!this.beside.read) throw new InputError('there is no folder to find it in');
    return this.beside.read(source);
  }
}

/** As `bytesOf`, but it throws an InputError. */
function fileIn(url: string): Uint8Array {
  try {
    return bytesOf(url);
  } catch (cause) {
    throw new InputError('the picture is damaged or cut off', { cause });
  }
}
