// What can be told of a PNG, JPEG or GIF file without decoding it.
import { imageMeta } from 'image-meta';
import { InputError } from '../text/InputError.js';
import { withCommas } from '../text/phrases.js';

const MAX_PIXELS = 25_000_000;
/** How each kind of file begins, and the mark that follows its pixels. */
const FORMATS = [
  { type: 'png', start: [0x89, 0x50], end: [0x49, 0x45, 0x4e, 0x44] },
  { type: 'jpeg', start: [0xff, 0xd8], end: [0xff, 0xd9] },
  { type: 'gif', start: [0x47, 0x49], end: [0x3b] },
] as const;

/** A picture's colours as 0xRRGGBB, row by row. */
export interface Raster {
  readonly width: number;
  readonly height: number;
  readonly colours: Int32Array;
}

/** The head of an image's file. */
export interface ImageFacts {
  readonly type: 'png' | 'jpeg' | 'gif';
  readonly width: number;
  readonly height: number;
  /** As EXIF numbers it: 1 is upright. A phone saves a photograph on its side, and says so here. */
  readonly orientation: number;
}

/** Throws an InputError unless the bytes are a whole PNG, JPEG or GIF file within the limit. */
export function inspectImage(bytes: Uint8Array): ImageFacts {
  const holds = (mark: readonly number[], at: number): boolean =>
    mark.every((byte, index) => bytes[at + index] === byte);
  const format = FORMATS.find(({ start }) => holds(start, 0));
  if (!format) throw new InputError('this is neither a PNG nor a JPEG picture');
  // A file that is cut off has no such mark after its header, and so is left with no header.
  const end = bytes.findLastIndex((byte, at) => byte === format.end[0] && holds(format.end, at));
  const { width, height, orientation = 1 } = headerOf(bytes.subarray(0, Math.max(0, end)));
  if (width * height > 0 && width * height <= MAX_PIXELS)
    return { type: format.type, width, height, orientation };
  throw new InputError(
    `the picture is ${width} by ${height}; the limit is ${withCommas(MAX_PIXELS)} pixels`,
  );
}

/** Throws an InputError if the bytes have no sound header. */
function headerOf(bytes: Uint8Array): ReturnType<typeof imageMeta> {
  try {
    return imageMeta(bytes);
  } catch (cause) {
    throw new InputError('the picture is damaged or cut off', { cause });
  }
}
