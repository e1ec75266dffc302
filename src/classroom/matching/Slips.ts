// Finding, from its fingerprint, the typo that a text had before it was mended. Every likely slip
// is tried on the text as it is now, so what is found is the very text that was played.
import { grouped } from '../../core/grouped.js';
import { fingerprintOf, sumOf, SUMS, type Fingerprint } from '../code/fingerprints.js';

/** A word of prose. One that touches a digit, an operator or a backtick may be code, and is none. */
const BEFORE_WORD = /([\s"'“‘«„¿¡，、。]|\s\(|\p{L}{2}[-’])$/u;
const WORD = /[\p{L}\p{M}]+(?=$|[\s"'”’»]|-\p{L}{2}|\)?[.,;:?!]*(?:$|[\s"”»])|[，、。？])/gu;
/** Another of these is another thing, not another spelling: a letter, an acronym or a numeral. */
const NAME = /^(.|\p{Lu}{1,4}|[IVXLCDM]+|[ivx]+)$/u;
const NUMERAL = /[〇一二三四五六七八九十百千万]/;
const ALPHABETS = [
  'abcdefghijklmnopqrstuvwxyz',
  'абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїє',
  'αβγδεζηθικλμνξοπρστυφχψως',
  'אבגדהוזחטיכךלמםנןסעפףצץקרשת',
  'ابتثجحخدذرزسشصضطظعغفقكلمنهويةىأإآ',
];
const ACCENTS = [...'\u0300\u0301\u0302\u0303\u0308\u030a\u030c\u0327\u0328'];
/** Words that get lost, or slip in, and change no meaning. */
const SMALL_WORDS = ['a', 'an', 'the', 'of', 'to', 'is', 'in'];
const ENDINGS = ['', '?', '.', ':', '??', '..', ' ?', '?.'];
/** A letter more or less inside a word so long seldom makes another word. */
const LONG_WORD = 5;
const LONGEST_WORD = 40;
/** Two letters of any script, and a sign. */
const LOOK_BACK = 5;
/** Past so many slips, a text is too long to try each two of them. */
const MOST_PAIRED = 40_000;

/** What a text was, before one or two typos were mended. */
export interface Typo {
  readonly was: string;
  /** Each piece that changed, then and now. */
  readonly mends: readonly (readonly [was: string, now: string])[];
  /** Whether it looks like a slip of the fingers, as `captial` does, and not like another word, as `Iran` for `Iraq` does. */
  readonly isSlip: boolean;
}

/** Other characters in the place of some of a text's. */
interface Slip {
  readonly from: number;
  readonly to: number;
  readonly was: string;
  readonly isSlip: boolean;
}

/** The typos that one text may have had. None is in its digits, its operators or its code. */
export class Slips {
  private readonly text: string;
  private readonly slips: Slip[] = [];
  /** By how much each moves the sum of the text's words. */
  private readonly byShift: Map<number, Slip[]>;

  constructor(
    text: string,
    private readonly exhibit = '',
  ) {
    this.text = text.normalize();
    const prose = this.text.replace(/`[^`]*`/g, (quoted) => '`'.repeat(quoted.length));
    for (const { 0: word, index } of matchesIn(prose, WORD, BEFORE_WORD)) this.addFor(word, index);
    // A sign after anything but a word or a number may be an operator.
    const [, ending] = /[\p{L}\p{M}\p{N})"”]( ?[?.:]{0,2})$/u.exec(prose) ?? [];
    if (ending !== undefined)
      for (const was of ENDINGS) this.add(prose.length - ending.length, prose.length, was, true);
    for (const [signs, others, before] of SIGNS)
      for (const { 0: sign, index } of matchesIn(prose, signs, before))
        for (const was of others) this.add(index, index + sign.length, was, true);
    const sums = new Map<string, number>();
    const sumNow = (piece: string): number =>
      sums.get(piece) ?? sums.set(piece, sumOf(piece)).get(piece) ?? 0;
    this.byShift = grouped(this.slips, ({ from, to, was }) =>
      wrapped(sumOf(was) - sumNow(this.text.slice(from, to))),
    );
  }

  /** The typos, at most so many, that give this text a fingerprint, if any do. */
  find(print: Fingerprint, most = 2): Typo | undefined {
    const wanted = wrapped((print % SUMS) - sumOf(this.text));
    for (const slips of this.thatShiftBy(wanted, most)) {
      const was = slips.reduceRight(
        (text, { from, to, was }) => text.slice(0, from) + was + text.slice(to),
        this.text,
      );
      if (fingerprintOf(was, this.exhibit) !== print) continue;
      const mends = slips.map(({ from, to, was }) => [was, this.text.slice(from, to)] as const);
      return { was, mends, isSlip: slips.every(({ isSlip }) => isSlip) };
    }
    return undefined;
  }

  /** Each slip, and then each two in different places, that moves the sum by so much. */
  private *thatShiftBy(wanted: number, most: number): Generator<Slip[]> {
    for (const slip of this.byShift.get(wanted) ?? []) yield [slip];
    if (most < 2 || this.slips.length > MOST_PAIRED) return;
    for (const [shift, firsts] of this.byShift)
      for (const second of this.byShift.get(wrapped(wanted - shift)) ?? [])
        for (const first of firsts) if (first.to <= second.from) yield [first, second];
  }

  /** Adds the slips of one word, and of the space after it. */
  private addFor(word: string, from: number): void {
    const to = from + word.length;
    const [after, next = ''] =
      /^ (?=([\p{L}\p{M}]+))/u.exec(this.text.slice(to, to + LONGEST_WORD)) ?? [];
    const add = (was: string, isSlip: boolean): void => this.add(from, to, was, isSlip);
    if (word.length > LONGEST_WORD) return;
    if (after) {
      for (const between of ['', '  ', '-', ', ', ` ${word} `])
        this.add(from, to + 1 + next.length, word + between + next, true);
      for (const small of SMALL_WORDS) add(`${word} ${small}`, false);
    }
    const [joined] = /^['’-][\p{L}\p{M}]+/u.exec(this.text.slice(to, to + LONGEST_WORD)) ?? [];
    if (joined) this.add(from, to + joined.length, word + joined.slice(1), false);
    if (SMALL_WORDS.includes(word)) {
      if (after) this.add(from, to + 1, '', false);
      for (const small of SMALL_WORDS.slice(0, 3)) add(small, false);
    }
    if (NAME.test(word)) return;
    for (const [was, isSlip] of misspellingsOf(word, this.text)) add(was, isSlip);
  }

  /** Adds a slip, unless it changes nothing. */
  private add(from: number, to: number, was: string, isSlip: boolean): void {
    if (was !== this.text.slice(from, to)) this.slips.push({ from, to, was, isSlip });
  }
}

/** Signs of prose, what may have stood in their place, and what they must follow. */
const SIGNS: [RegExp, string[], RegExp?][] = [
  [/, (?=\p{L})/gu, [' ', ',', ' , '], /\p{L}{2}$/u],
  [/-(?=\p{L}{2})/gu, [' '], /\p{L}{2}$/u],
  [/['’]/g, ["'", '’']],
  [/["“”]/g, ['"', '“', '”']],
  [/^[¿¡]/g, ['']],
];

/** The matches that come right after what `before` fits, as Safari 15 cannot look behind. A text's start counts as a space. */
function matchesIn(text: string, pattern: RegExp, before = /$/): RegExpExecArray[] {
  return [...text.matchAll(pattern)].filter(({ index }) =>
    before.test(` ${text.slice(Math.max(0, index - LOOK_BACK), index)}`),
  );
}

/** The ways in which a word gets mistyped, each with whether it is a plain slip of the fingers. */
function misspellingsOf(word: string, text: string): Map<string, boolean> {
  const found = new Map<string, boolean>();
  const add = (was: string, isSlip = false): void =>
    void found.set(was, isSlip || found.get(was) === true);
  const [lower, upper] = [word.toLowerCase(), word.toUpperCase()];
  const alphabet = ALPHABETS.find((each) => [...lower].some((letter) => each.includes(letter)));
  const letters = [...new Set((alphabet ?? text.replace(/\P{L}/gu, '')) + lower)]
    .filter((letter) => !NUMERAL.test(letter))
    .map((letter) => (word === upper ? letter.toUpperCase() : letter));
  const isLong = word.length >= LONG_WORD;
  for (let at = 0; at <= word.length; at++) {
    const [head, letter, tail] = [word.slice(0, at), word.charAt(at), word.slice(at + 1)];
    const isInside = isLong && at > 0 && at < word.length;
    for (const extra of letters) add(head + extra + letter + tail, isInside);
    if (!letter || NUMERAL.test(letter)) continue;
    const inCase = (other: string): string => (letter === lower[at] ? other : other.toUpperCase());
    const [bare] = letter.normalize('NFD');
    add(head + tail, isInside && tail !== '');
    if (tail) add(head + tail[0] + letter + tail.slice(1), word.length > 2);
    if (at > 0) for (const sign of " '’") add(head + sign + letter + tail, sign === ' ');
    for (const other of letters) add(head + inCase(other) + tail);
    for (const accent of ['', ...ACCENTS]) add(head + (bare + accent).normalize() + tail);
  }
  for (const once of doublingsOf(word))
    for (const was of [once, ...doublingsOf(once)]) add(was, isLong);
  for (const capitals of [0, 1, 2, word.length])
    add(upper.slice(0, capitals) + lower.slice(capitals));
  add(word.normalize('NFD').replace(/\p{M}/gu, ''));
  return found;
}

/** A word with one letter doubled, or with a double letter single. */
function doublingsOf(word: string): string[] {
  return [...word].map((letter, at, letters) =>
    letters.toSpliced(at, 1, letter === letters[at + 1] ? '' : letter + letter).join(''),
  );
}

/** A sum or a difference of sums, in their range. */
function wrapped(sum: number): number {
  return ((sum % SUMS) + SUMS) % SUMS;
}
