// A question's picture as it is carried: a PNG or JPEG file in a data URL.
import { sha256 } from '../../core/sha256.js';

/** Goes before the id of its original, near the start of a picture that was scaled down. */
export const ORIGINAL = 'escape-original ';
const ID_DIGITS = 16;
const OPENING = /^data:image\/(png|jpeg);base64,/;
/** As many arguments as every engine takes in one call. */
const CHUNK_BYTES = 1 << 13;

/** What has a picture, or the place of an earlier one in its list with the same picture. */
type Listed<Each> = Omit<Each, 'image'> & { readonly image?: string | number };

/** Whether a text is such a URL, and so safe to give to a browser. */
export function isImage(text: string): boolean {
  return OPENING.test(text) && /^[A-Za-z\d+/]+={0,2}$/.test(text.replace(OPENING, ''));
}

/** The URL of a PNG or JPEG file. */
export function imageOf(bytes: Uint8Array): string {
  return `data:image/${bytes[0] === 0xff ? 'jpeg' : 'png'};base64,${btoa(latin1Of(bytes))}`;
}

/** `png` or `jpeg`. */
export function typeOfImage(image: string): string {
  return OPENING.exec(image)?.[1] ?? '';
}

/** The file in a data URL, or in bare base64. Throws if it is not base64. */
export function bytesOf(image: string): Uint8Array {
  const text = atob(image.slice(image.indexOf(',') + 1));
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** A character for each byte. */
export function latin1Of(bytes: Uint8Array): string {
  let text = '';
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES)
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + CHUNK_BYTES));
  return text;
}

/** Tells one picture from another, whichever host scaled it down. Hand-in codes hang on it, so it must stay as it is. */
export function idOfImage(image: string): string {
  const opening = atob(image.replace(OPENING, '').slice(0, 200));
  const [, original] = opening.split(ORIGINAL);
  return (original ?? sha256(image)).slice(0, ID_DIGITS);
}

/** A list for storing, in which a picture that many share is there only once. */
export function withImagesOnce<Each extends { readonly image?: string }>(
  list: readonly Each[],
): Listed<Each>[] {
  const firsts = new Map<string, number>();
  return list.map((each, place) => {
    if (each.image === undefined) return each;
    const first = firsts.get(each.image);
    if (first === undefined) firsts.set(each.image, place);
    return { ...each, image: first ?? each.image };
  });
}

/** The inverse of `withImagesOnce`. Throws a SyntaxError unless each picture is one. */
export function withImagesBack<Each extends { readonly image?: string | number }>(
  list: readonly Each[],
): (Each & { readonly image?: string })[] {
  return list.map((each) => {
    const { image } = each;
    const own = typeof image === 'number' ? list[image]?.image : image;
    if (image !== undefined && (typeof own !== 'string' || (own === image && !isImage(own))))
      throw new SyntaxError('a picture is damaged');
    return (own === image ? each : { ...each, image: own }) as Each & { image?: string };
  });
}
