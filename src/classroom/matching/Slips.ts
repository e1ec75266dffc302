// Finding, from its fingerprint, the typo that a text had before it was mended. Every likely slip
// is tried on the text as it is now, so what is found is the very text that was played.
import { grouped } from '../../core/grouped.js';
import { sumOf, SUMS, type Fingerprint } from '../code/fingerprints.js';
import { lookOf, LOOKS, type Look } from './lexicon.js';
import { misspellingsOf, twofoldOf, type Shape } from './misspellings.js';

/** A word of prose. One that touches a digit, an operator or a backtick may be code, and is none. */
const BEFORE_WORD = /([\s"'“‘«„¿¡，、。]|\s\(|\p{L}{2}[-’])$/u;
const WORD = /[\p{L}\p{M}]+(?=$|[\s"'”’»]|-\p{L}{2}|\)?[.,;:?!]*(?:$|[\s"”»])|[，、。？])/gu;
/** Another of these is another thing, not another spelling: a letter, an acronym or a numeral. */
const NAME = /^(.|\p{Lu}{1,4}|[IVXLCDM]+|[ivx]+)$/u;
/** Words that get lost, or slip in, and change no meaning. */
const SMALL_WORDS = ['a', 'an', 'the', 'of', 'to', 'is', 'in'];
const ENDINGS = ['', '?', '.', ':', '??', '..', ' ?', '?.'];
const [SLIP, LIKELY] = [{ look: 'slip' }, { look: 'likely' }] as const;
const LONGEST_WORD = 40;
const LONGEST_TWOFOLD = 16;
/** Two letters of any script, and a sign. */
const LOOK_BACK = 5;
/** Past so many slips, a text is too long to try each two of them. */
const MOST_PAIRED = 40_000;

/** What a text was, before one or two typos were mended. */
export interface Typo {
  readonly was: string;
  /** Each piece that changed, then and now. */
  readonly mends: readonly (readonly [was: string, now: string])[];
  /** That of the piece which is least like a typo. */
  readonly look: Look;
}

/** Other characters in the place of some of a text's. */
interface Slip {
  readonly from: number;
  readonly to: number;
  readonly was: string;
  /** How it looks or, for a word's spelling, what that follows from. */
  readonly kind: { readonly look: Look } | { readonly shape: Shape };
}

/** How far a search goes. Each takes some ten times as long as the one before. */
export type Depth = 'one slip' | 'two words' | 'one word twice';

/** The typos that one text may have had. None is in its digits, its operators or its code. */
export class Slips {
  private readonly text: string;
  private readonly slips: Slip[] = [];
  /** Those that may be misspelt. */
  private readonly words: { word: string; from: number }[] = [];
  /** By how much each moves the sum of the text's words. */
  private readonly byShift: Map<number, Slip[]>;

  /** `printOf` gives the fingerprint that a text would have in this one's place. */
  constructor(
    text: string,
    private readonly printOf: (text: string) => Fingerprint,
  ) {
    this.text = text.normalize();
    const prose = this.text.replace(/`[^`]*`/g, (quoted) => '`'.repeat(quoted.length));
    for (const { 0: word, index } of matchesIn(prose, WORD, BEFORE_WORD)) this.addFor(word, index);
    // A sign after anything but a word or a number may be an operator.
    const [, ending] = /[\p{L}\p{M}\p{N})"”]( ?[?.:]{0,2})$/u.exec(prose) ?? [];
    if (ending !== undefined)
      for (const was of ENDINGS) this.add(prose.length - ending.length, prose.length, was, SLIP);
    for (const [signs, others, before] of SIGNS)
      for (const { 0: sign, index } of matchesIn(prose, signs, before))
        for (const was of others) this.add(index, index + sign.length, was, SLIP);
    const sums = new Map<string, number>();
    const sumNow = (piece: string): number =>
      sums.get(piece) ?? sums.set(piece, sumOf(piece)).get(piece) ?? 0;
    this.byShift = grouped(this.slips, ({ from, to, was }) =>
      wrapped(sumOf(was) - sumNow(this.text.slice(from, to))),
    );
  }

  /** The typos that give this text a fingerprint, if any do. */
  find(print: Fingerprint, depth: Depth): Typo | undefined {
    const wanted = wrapped((print % SUMS) - sumOf(this.text));
    for (const slips of this.thatShiftBy(wanted, depth)) {
      const was = slips.reduceRight(
        (text, { from, to, was }) => text.slice(0, from) + was + text.slice(to),
        this.text,
      );
      if (this.printOf(was) !== print) continue;
      const mends = slips.map(({ from, to, was }) => [was, this.text.slice(from, to)] as const);
      const looks = slips.map(({ kind }, at) =>
        'look' in kind ? kind.look : lookOf(...mends[at], kind.shape, this.text),
      );
      const look = LOOKS.find((each) => looks.includes(each));
      return look && { was, mends, look };
    }
    return undefined;
  }

  /** The slips, alone or two in different places, that move the sum by so much. The likeliest come first. */
  private *thatShiftBy(wanted: number, depth: Depth): Generator<Slip[]> {
    for (const slip of this.byShift.get(wanted) ?? []) yield [slip];
    if (depth === 'one slip' || this.slips.length > MOST_PAIRED) return;
    for (const [shift, firsts] of this.byShift)
      for (const second of this.byShift.get(wrapped(wanted - shift)) ?? [])
        for (const first of firsts) if (first.to <= second.from) yield [first, second];
    if (depth === 'two words') return;
    for (const { word, from } of this.words.filter(({ word }) => word.length <= LONGEST_TWOFOLD)) {
      const sum = wrapped(sumOf(word) + wanted);
      for (const was of twofoldOf(word, this.text))
        if (sumOf(was) === sum)
          yield [{ from, to: from + word.length, was, kind: { shape: 'twofold' } }];
    }
  }

  /** Adds the slips of one word, and of the space after it. */
  private addFor(word: string, from: number): void {
    if (word.length > LONGEST_WORD) return;
    const to = from + word.length;
    const rest = this.text.slice(to, to + LONGEST_WORD);
    const [, next] = /^ ([\p{L}\p{M}]+)/u.exec(rest) ?? [];
    if (next) {
      const end = to + 1 + next.length;
      this.add(from, end, word + next, { shape: 'joined' });
      for (const between of ['  ', '-', ', ', ` ${word} `])
        this.add(from, end, word + between + next, SLIP);
      for (const small of SMALL_WORDS) this.add(from, to, `${word} ${small}`, LIKELY);
    }
    const [joined] = /^['’-][\p{L}\p{M}]+/u.exec(rest) ?? [];
    if (joined) this.add(from, to + joined.length, word + joined.slice(1), LIKELY);
    if (SMALL_WORDS.includes(word)) {
      if (next) this.add(from, to + 1, '', LIKELY);
      for (const small of SMALL_WORDS.slice(0, 3)) this.add(from, to, small, LIKELY);
    }
    if (NAME.test(word)) return;
    this.words.push({ word, from });
    for (const [was, shape] of misspellingsOf(word, this.text)) this.add(from, to, was, { shape });
  }

  /** Adds a slip, unless it changes nothing. */
  private add(from: number, to: number, was: string, kind: Slip['kind']): void {
    if (was !== this.text.slice(from, to)) this.slips.push({ from, to, was, kind });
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

/** A sum or a difference of sums, in their range. */
function wrapped(sum: number): number {
  return ((sum % SUMS) + SUMS) % SUMS;
}
