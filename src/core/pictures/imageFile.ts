// What can be told of a PNG, JPEG or GIF file without decoding it.
import { InputError } from '../text/InputError.js';
import { withCommas } from '../text/phrases.js';

const MAX_PIXELS = 25_000_000;
/** By a file's first two bytes. */
const READERS = new Map([
  [0x8950, pngFacts],
  [0xffd8, jpegFacts],
  [0x4749, gifFacts],
]);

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
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const read = READERS.get(256 * bytes[0] + bytes[1]);
  if (!read) throw new InputError('this is neither a PNG nor a JPEG picture');
  try {
    return read(view);
  } catch (cause) {
    throw cause instanceof RangeError
      ? new InputError('the picture is damaged or cut off', { cause })
      : cause;
  }
}

/** Throws an InputError for a size that is past the limit, or is none. */
function checked(width: number, height: number): { width: number; height: number } {
  if (width * height > 0 && width * height <= MAX_PIXELS) return { width, height };
  throw new InputError(
    `the picture is ${width} by ${height}; the limit is ${withCommas(MAX_PIXELS)} pixels`,
  );
}

/** Walks the chunks to the last, and so throws a RangeError if that is missing. */
function pngFacts(view: DataView): ImageFacts {
  const [size, end] = [checked(view.getUint32(16), view.getUint32(20)), 0x49454e44];
  for (let at = 8; view.getUint32(at + 4) !== end;) at += 12 + view.getUint32(at);
  return { type: 'png', ...size, orientation: 1 };
}

/** Its size is all that its head says. */
function gifFacts(view: DataView): ImageFacts {
  const size = checked(view.getUint16(6, true), view.getUint16(8, true));
  return { type: 'gif', ...size, orientation: 1 };
}

/** Walks the segments to the frame's, and then on to the mark of the end. */
function jpegFacts(view: DataView): ImageFacts {
  const isFrame = (marker: number): boolean =>
    marker >> 4 === 0xffc && ![0xffc4, 0xffc8, 0xffcc].includes(marker);
  let [at, orientation] = [2, 1];
  for (; !isFrame(view.getUint16(at)); at += 2 + view.getUint16(at + 2)) {
    if (view.getUint16(at) === 0xffe1 && view.getUint32(at + 4) === 0x45786966)
      orientation = orientationAt(view, at + 10);
  }
  const size = checked(view.getUint16(at + 7), view.getUint16(at + 5));
  while (view.getUint16(at) !== 0xffd9) at++;
  return { type: 'jpeg', ...size, orientation };
}

/** The orientation in the EXIF data that begins at an offset. */
function orientationAt(view: DataView, start: number): number {
  const isLittle = view.getUint8(start) === 0x49;
  const table = start + view.getUint32(start + 4, isLittle);
  for (let entry = 0; entry < view.getUint16(table, isLittle); entry++) {
    const at = table + 2 + 12 * entry;
    if (view.getUint16(at, isLittle) === 0x112) return view.getUint16(at + 8, isLittle);
  }
  return 1;
}
