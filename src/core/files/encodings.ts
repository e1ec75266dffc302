// The encodings from before Unicode, in which Excel and older editors still save.
import { detectAll } from 'jschardet';
import { InputError } from '../text/InputError.js';

export const WESTERN = 'windows-1252';
/** What Excel saves a CSV in, round the world. With rarer ones among them, more short files are misjudged. */
const LATIN = [WESTERN, 'windows-1250', 'windows-1254', 'windows-1257'];
const OTHERS = [
  ...['windows-1251', 'windows-1253', 'windows-1255', 'windows-1256'],
  ...['cp874', 'cp932', 'gb18030', 'big5', 'cp949', 'macroman'],
];
/** Names that people and the detector use, and TextDecoder does not. */
const ALIASES = new Map([
  ['cp874', 'windows-874'],
  ['cp932', 'shift_jis'],
  ['cp936', 'gbk'],
  ['cp949', 'euc-kr'],
  ['cp950', 'big5'],
  ['macroman', 'macintosh'],
]);
/** By how much the detector must prefer another to a Western text that looks sound. Without this it takes `año` for `ańo`. */
const MARGIN = { times: 1.2, plus: 0.02 };
const SAMPLE_BYTES = 1 << 15;

/** The standard name of an encoding. Throws an InputError if there is none such. */
export function encodingNamed(name: string): string {
  try {
    return new TextDecoder(ALIASES.get(name.toLowerCase()) ?? name).encoding;
  } catch {
    throw new InputError(
      `there is no encoding "${name}"; some are windows-1250, windows-1251, windows-1252, shift_jis, gbk, big5 and euc-kr`,
    );
  }
}

/** Whether a text looks as other encodings do when they are taken for the Western one: Ìîñêâà, äà, ‚Ë‚±, Wis³a, baþkenti. */
function looksGarbled(text: string): boolean {
  return /[\x81\x8d\x8f\x90\x9dƒˆýþðÝÞ]|[¡-ÿ]{3}|(^|\P{L})[À-ÿ]{2}(?!\p{L})|‚[¡-ÿ]|\p{L}[¡-¬¯±³¶¸¹¼-¿Ž‡ˆ‰‹Ÿ]\p{Ll}/u.test(
    text,
  );
}

/** The encoding that some bytes most likely have, given that they are not Unicode. */
export function likeliestEncoding(bytes: Uint8Array): string {
  const first = bytes.findIndex((byte) => byte > 0x7f);
  const sample = bytes.subarray(Math.max(0, first - 1000), first + SAMPLE_BYTES);
  const isGarbled = looksGarbled(textIn(sample, WESTERN));
  const candidates = isGarbled ? [...LATIN, ...OTHERS] : LATIN;
  // The English of the headings would outweigh a few words of another language.
  const telling = String.fromCharCode(...sample)
    .split(isGarbled ? /[\0- ,;]/ : /[\0-\r]/)
    .filter((piece) => /[^\0-\x7f]/.test(piece));
  const guesses = detectAll(telling.join(' '), {
    detectEncodings: candidates,
    minimumThreshold: 0,
  });
  const scoreOf = (name: string): number => {
    const score = guesses.find(({ encoding }) => encoding?.toLowerCase() === name)?.confidence ?? 0;
    if (name !== WESTERN) return score;
    return isGarbled ? score / MARGIN.times : score * MARGIN.times + MARGIN.plus;
  };
  return encodingNamed(candidates.toSorted((a, b) => scoreOf(b) - scoreOf(a))[0]);
}

/** The text of some bytes, with U+FFFD for any that the encoding does not have. */
export function textIn(bytes: Uint8Array, encoding: string): string {
  const decoder = new TextDecoder(encoding);
  // Unless it is told to stream, Node 20 reads Windows-1252 as Latin-1.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}
