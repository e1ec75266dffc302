// Taking out of a PNG or JPEG file all that is not its picture, such as where it was taken or what it is called.
import { joined } from '../../core/bytes.js';
import { InputError } from '../../core/text/InputError.js';
import { idOfImage, imageOf, latin1Of, ORIGINAL } from './image.js';

/** The chunks that decide how a PNG looks. */
const PNG_KEPT = /^(IHDR|PLTE|IDAT|IEND|tRNS|gAMA|cHRM|sRGB|iCCP)$/;
const [JFIF, PROFILE, ADOBE, COMMENT, SCAN, END] = [0xe0, 0xe2, 0xee, 0xfe, 0xda, 0xd9];
/** The signature, and the header chunk. */
const PNG_HEAD_BYTES = 33;
const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  for (let bit = 0; bit < 8; bit++) byte = (byte >>> 1) ^ (byte & 1 ? 0xedb88320 : 0);
  return byte;
});

/** A file with only its picture, and its note of an original if that is still true. Throws an InputError if it is damaged. */
export function stripped(bytes: Uint8Array): Uint8Array {
  const bare = joined(bytes[0] === 0xff ? jpegSegments(bytes) : pngChunks(bytes));
  const [, original, own] =
    new RegExp(`${ORIGINAL}(\\w+) (\\w+);`).exec(latin1Of(bytes.subarray(0, 150))) ?? [];
  // A drawing program may keep the note in a picture that it has changed.
  return own && own === idOfImage(imageOf(bare)) ? withOriginal(bare, original) : bare;
}

/** A stripped file with a note of the picture that it was made from. */
export function withOriginal(bare: Uint8Array, id: string): Uint8Array {
  const note = `${ORIGINAL}${id} ${idOfImage(imageOf(bare))};`;
  const ascii = (text: string): Uint8Array => new TextEncoder().encode(text);
  const inserted = (at: number, ...parts: Uint8Array[]): Uint8Array =>
    joined([bare.subarray(0, at), ...parts, bare.subarray(at)]);
  if (bare[0] === 0xff) {
    const at = bare[3] === JFIF && bare[5] === 16 ? 20 : 2;
    return inserted(at, Uint8Array.of(0xff, COMMENT, 0, note.length + 2), ascii(note));
  }
  const chunk = ascii(`tEXtComment\0${note}`);
  return inserted(PNG_HEAD_BYTES, wordOf(chunk.length - 4), chunk, wordOf(crcOf(chunk)));
}

/** The parts of a PNG file that are kept. */
function pngChunks(bytes: Uint8Array): Uint8Array[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const kept = [bytes.subarray(0, 8)];
  for (let at = 8, end; at + 12 <= bytes.length; at = end) {
    end = at + 12 + view.getUint32(at);
    const name = latin1Of(bytes.subarray(at + 4, at + 8));
    if (!PNG_KEPT.test(name)) continue;
    if (end > bytes.length || crcOf(bytes.subarray(at + 4, end - 4)) !== view.getInt32(end - 4))
      break;
    kept.push(bytes.subarray(at, end));
    if (name === 'IEND') return kept;
  }
  throw damaged();
}

/** The parts of a JPEG file that are kept. A phone may put a second picture, or a film, after its end. */
function jpegSegments(bytes: Uint8Array): Uint8Array[] {
  const kept = [bytes.subarray(0, 2)];
  for (let at = 2, end; at >= 0 && at < bytes.length; at = bytes.indexOf(0xff, end)) {
    const marker = bytes[at + 1];
    if (marker === END) return [...kept, bytes.subarray(at, at + 2)];
    end = marker === 0xff ? at + 1 : at + 2 + 256 * bytes[at + 2] + bytes[at + 3];
    // Within a scan, 0xff is followed by a zero or by a mark of restart.
    if (marker === SCAN)
      while (
        end < bytes.length &&
        (bytes[end] !== 0xff || bytes[end + 1] === 0 || bytes[end + 1] >> 3 === 0xd0 >> 3)
      )
        end++;
    const isProfile = marker === PROFILE && bytes[at + 4] === 'I'.charCodeAt(0);
    if (marker <= JFIF || marker === ADOBE || isProfile) kept.push(bytes.subarray(at, end));
    if (!(end > at)) break;
  }
  throw damaged();
}

/** A number in four bytes, the highest first. */
function wordOf(number: number): Uint8Array {
  return Uint8Array.of(number >> 24, number >> 16, number >> 8, number);
}

/** PNG's checksum. */
function crcOf(bytes: Uint8Array): number {
  return ~bytes.reduce((crc, byte) => CRC_TABLE[(crc ^ byte) & 255] ^ (crc >>> 8), -1);
}

/** The refusal of a file that is not whole. */
function damaged(): InputError {
  return new InputError('the picture is damaged or cut off');
}
