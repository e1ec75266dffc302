// Finding codes in a text that mail, a form or a web page has wrapped, quoted or encoded.
import { base32nopad } from '@scure/base';
import { decodeHTML } from 'entities';
import { InputError } from '../../core/text/InputError.js';
import { CHECK_DIGITS, checkOf, CODE_VERSION } from '../code/handInCode.js';

/** What wrapping, padding and quoting in a reply may put anywhere in a code. */
const FILLER = String.raw`[\s>=\u200b\xad\0]`;
const FILLERS = new RegExp(FILLER, 'g');
const loosely = (...parts: string[]): string => parts.join(`${FILLER}*`);
/** A code's start, with its version, or its end. Either may have lost its bracket. */
const MARKS = new RegExp(
  `${loosely(...'ESCAPE', String.raw`(\d\d?)`, ':')}|${loosely(...':END')}(${loosely('', '\\]')})?`,
  'gi',
);
const DIGITS = new RegExp(`^(?:[a-z\\d]+|${FILLER})*`, 'i');
/** The rest of a line that quoted-printable has broken, and what it makes of spaces and of a code's signs. */
const BROKEN_LINES = /=\n(.*=\n)*.*/g;
const ESCAPED = /(=(0[9AD]|20|3[ADE]|5[BD]|C2=A0))+/g;
const TAG = /<\/?[a-z][a-z\d]*(:[a-z]+)?([\s/][^<>]{0,500})?>|\\[nr]/gi;
const ENTITY = /&(#x?[\da-f]{1,6}|[a-z]{2,8});/gi;

/** A code in a text, or a piece of one. */
export interface Found {
  readonly line: number;
  /** Nothing if it has lost its start. */
  readonly version?: number;
  /** With their check, in upper case. */
  readonly digits: string;
}

/** Every code in a text whose lines end in LF. */
export function codesIn(source: string): Found[] {
  const text = unwrapped(source);
  const marks = [...text.matchAll(MARKS)];
  const found: Found[] = [];
  let [line, counted] = [1, 0];
  marks.forEach(({ 0: mark, 1: version, 2: bracket, index }, place) => {
    for (; counted < index; counted++) line += Number(text[counted] === '\n');
    if (!version) {
      const [before] = marks.slice(Math.max(0, place - 1), place);
      const isOwn = before?.[1] && !text.slice(before.index, index).includes('"');
      if (bracket && !isOwn) found.push({ line, digits: '' });
      return;
    }
    const [body] = DIGITS.exec(text.slice(index + mark.length, marks[place + 1]?.index)) ?? [''];
    found.push({ line, version: Number(version), digits: body.replace(FILLERS, '').toUpperCase() });
  });
  return found;
}

/** What `read` makes of a code's bytes. Throws an InputError that says what is wrong with the code. */
export function unpack<Content>(
  { version, digits: all }: Found,
  read: (bytes: Uint8Array) => Content,
): Content {
  if (version === undefined) throw new InputError('damaged: the code has lost its start');
  if (version > CODE_VERSION)
    throw new InputError('the code is from a newer version of the game; upgrade to read it');
  const digits = all.slice(0, -CHECK_DIGITS);
  try {
    if (all !== digits + checkOf(digits)) throw new Error('its check fails');
    return read(base32nopad.decode(digits));
  } catch (cause) {
    throw new InputError('damaged: a part of the code is missing or changed', { cause });
  }
}

/** A text without HTML or quoted-printable. Its lines keep their numbers. */
function unwrapped(text: string): string {
  const lineEndsOf = (piece: string): string => piece.replace(/[^\n]+/g, '');
  const decoded = (escapes: string): string =>
    decodeURIComponent(escapes.replaceAll('=', '%')).replaceAll('\n', ' ');
  // A soft break may fall inside a tag or an entity, so it is moved to the end of the line that it breaks.
  return text
    .replace(BROKEN_LINES, (lines) => lines.replaceAll('=\n', '') + lineEndsOf(lines))
    .replace(ESCAPED, decoded)
    .replace(TAG, lineEndsOf)
    .replace(ENTITY, (entity) => decodeHTML(entity).replaceAll('\n', ' '));
}
