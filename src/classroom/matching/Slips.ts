// Finding, from its fingerprint, the typo that a text had before it was mended. Every likely slip
// is tried on the text as it is now, so what is found is the very text that was played.
import { grouped } from '../../core/grouped.js';
import { withoutAccents } from '../../questions/marking/spelling.js';
import { sumOf, SUMS, tagOf, type Fingerprint } from '../code/fingerprints.js';
import { lookIn, lookOf, LOOKS, type Look } from './lexicon.js';
import { homophonesOf, misspellingsOf, twofoldOf, type Shape } from './misspellings.js';
import { SIGNS } from './signs.js';

/** A word of prose. One that touches a digit, an operator or a backtick may be code, and is none. */
const BEFORE_WORD = /([\s"'“‘«„¿¡，、。]|\s\(|\p{L}{2}[-’])$/u;
const AFTER_WORD = /^($|[\s"'”’»]|-\p{L}{2}|\)?[.,;:?!]*($|[\s"”»])|[，、。？])/u;
/** This is prose whatever it touches, as it is written without spaces. */
const HAN = /\p{Script=Han}/u;
/** Another of these is another thing, not another spelling: a letter, an acronym or a numeral. */
const NAME = /^(.|\p{Lu}{1,4}|[IVXLCDM]+|[ivx]+)$/u;
/** Words that get lost, or slip in, and change no meaning. */
const SMALL_WORDS = ['a', 'an', 'the', 'of', 'to', 'is', 'in', 'de', 'la', 'el', 'le'];
/** The forms of a verb for one and for many. */
const AGREEING = ['is are', 'was were', 'has have', 'does do'].map((each) => each.split(' '));
const ENDINGS = ['', '?', '.', ':', '??', '..', ' ?', '?.', '？', '。'];
const [SLIP, LIKELY, UNSURE] = (['slip', 'likely', 'unsure'] as const).map((look) => ({ look }));
const LONGEST_WORD = 40;
const LONGEST_TWOFOLD = 16;
/** Two letters of any script, and a sign. */
const LOOK_BACK = 5;
/** Past so many slips, a text is too long to try each two of them. */
const MOST_PAIRED = 40_000;
/** Enough for each choice of a dozen habits. */
const MOST_HABIT_SETS = 4096;
const MOST_FOR_A_TAG = 8;

/** What a text was, before its typos were mended. */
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

/** Some habits in different places, in order, and by how much they move the sum of a text's words. */
interface HabitSet {
  readonly slips: Slip[];
  readonly shift: number;
}

/** How far a search goes. Each takes some ten times as long as the one before. */
export type Depth = 'one slip' | 'two words' | 'one word twice';

/** The typos that one text may have had. None changes a digit, an operator or what is in backticks. */
export class Slips {
  private readonly text: string;
  private readonly slips: Slip[] = [];
  /** Those that a hurried writer makes all through a text: in its accents, capitals, signs and spaces. */
  private readonly habits: Slip[] = [];
  /** Those that may be misspelt. */
  private readonly words: { word: string; from: number }[] = [];
  /** By how much each moves the sum of the text's words. */
  private readonly byShift: Map<number, Slip[]>;
  private readonly sums = new Map<string, number>();
  private habitSets?: HabitSet[];

  /** `printOf` gives the fingerprint that a text would have in this one's place. A choice may have a typo in its code too. */
  constructor(
    text: string,
    private readonly printOf: (text: string) => Fingerprint,
    { isChoice = false } = {},
  ) {
    this.text = text.normalize();
    const prose = this.text.replace(/`[^`]*`/g, (quoted) => '`'.repeat(quoted.length));
    for (const { 0: word, index } of prose.matchAll(/[\p{L}\p{M}]+/gu)) {
      if (word.length > LONGEST_WORD) continue;
      const to = index + word.length;
      const isProse = follows(prose, index, BEFORE_WORD) && AFTER_WORD.test(prose.slice(to));
      if (isProse || HAN.test(word)) this.addFor(word, index);
      else if (isChoice && !NAME.test(word))
        for (const was of misspellingsOf(word, this.text).keys()) this.add(index, to, was, UNSURE);
    }
    // A sign after anything but a word or a number may be an operator.
    const [, ending] = /[\p{L}\p{M}\p{N})"”]( ?[?.:？。：]{0,2})$/u.exec(prose) ?? [];
    if (ending !== undefined) {
      const from = prose.length - ending.length;
      this.addHabit(from, prose.length, ending ? '' : '.', SLIP);
      for (const was of ENDINGS) this.add(from, prose.length, was, SLIP);
    }
    this.addSigns(prose);
    if (this.words.length > 2) this.add(0, prose.length, this.text.toUpperCase(), LIKELY);
    this.byShift = grouped(this.slips, (slip) => this.shiftOf(slip));
  }

  /** The typos that give this text a fingerprint, if any do. */
  find(print: Fingerprint, depth: Depth): Typo | undefined {
    const wanted = wrapped((print % SUMS) - sumOf(this.text));
    return this.firstOf(this.thatShiftBy(wanted, depth), (each) => each === print);
  }

  /** The habits that give this text one of some tags. A tag is short, so only a few are tried. */
  findByTag(tags: readonly number[]): Typo | undefined {
    const few = this.setsOfHabits()
      .slice(0, MOST_FOR_A_TAG)
      .map(({ slips }) => slips);
    return this.firstOf(few, (print) => tags.includes(tagOf(print)));
  }

  /** The first of some sets of slips that gives a fingerprint which fits. */
  private firstOf(sets: Iterable<Slip[]>, fits: (print: Fingerprint) => boolean): Typo | undefined {
    for (const slips of sets) {
      const was = slips.reduceRight(
        (text, { from, to, was }) => text.slice(0, from) + was + text.slice(to),
        this.text,
      );
      if (!fits(this.printOf(was))) continue;
      const mends = slips.map(({ from, to, was }) => [was, this.text.slice(from, to)] as const);
      const looks = slips.map(({ kind }, at) =>
        'look' in kind ? lookIn(this.text, kind.look) : lookOf(...mends[at], kind.shape, this.text),
      );
      const look = LOOKS.find((each) => looks.includes(each));
      return look && { was, mends, look };
    }
    return undefined;
  }

  /** The slips, alone, two in different places or one among habits, that move the sum by so much. The likeliest come first. */
  private *thatShiftBy(wanted: number, depth: Depth): Generator<Slip[]> {
    for (const slip of this.byShift.get(wanted) ?? []) yield [slip];
    if (depth === 'one slip' || this.slips.length > MOST_PAIRED) return;
    for (const [shift, firsts] of this.byShift)
      for (const second of this.byShift.get(wrapped(wanted - shift)) ?? [])
        for (const first of firsts) if (first.to <= second.from) yield [first, second];
    for (const { slips, shift } of (this.habitSets ??= this.setsOfHabits()))
      for (const slip of this.byShift.get(wrapped(wanted - shift)) ?? [])
        if (slips.every(({ from, to }) => to <= slip.from || slip.to <= from))
          yield [...slips, slip].sort(inOrder);
    if (depth === 'two words') return;
    for (const { word, from } of this.words.filter(({ word }) => word.length <= LONGEST_TWOFOLD)) {
      const sum = wrapped(sumOf(word) + wanted);
      for (const was of twofoldOf(word, this.text))
        if (sumOf(was) === sum)
          yield [{ from, to: from + word.length, was, kind: { shape: 'twofold' } }];
    }
  }

  /** Each set of habits. */
  private setsOfHabits(): HabitSet[] {
    const sets: HabitSet[] = [{ slips: [], shift: 0 }];
    for (const habit of this.habits.sort(inOrder)) {
      if (sets.length >= MOST_HABIT_SETS) break;
      const more = this.shiftOf(habit);
      for (const { slips, shift } of sets.filter(
        ({ slips }) => (slips.at(-1)?.to ?? 0) <= habit.from,
      ))
        sets.push({ slips: [...slips, habit], shift: shift + more });
    }
    return sets.slice(1);
  }

  /** By how much a slip moves the sum of the text's words. */
  private shiftOf({ from, to, was }: Slip): number {
    const now = this.text.slice(from, to);
    if (!this.sums.has(now)) this.sums.set(now, sumOf(now));
    return wrapped(sumOf(was) - (this.sums.get(now) ?? 0));
  }

  /** Adds the slips of the signs and spaces between words. */
  private addSigns(prose: string): void {
    for (const { signs, before, others, look = 'slip' } of SIGNS)
      for (const { 0: sign, index } of prose.matchAll(signs)) {
        if (before && !follows(prose, index, before)) continue;
        const [usual, ...rest] = others(sign).filter((was) => was !== sign);
        this.addHabit(index, index + sign.length, usual, { look });
        for (const was of rest) this.add(index, index + sign.length, was, { look });
      }
  }

  /** Adds the slips of one word, and of the space after it. */
  private addFor(word: string, from: number): void {
    const to = from + word.length;
    const rest = this.text.slice(to, to + LONGEST_WORD);
    const [, next] = /^ ([\p{L}\p{M}]+)/u.exec(rest) ?? [];
    if (next) {
      const end = to + 1 + next.length;
      this.add(from, end, word + next, { shape: 'joined' });
      for (const between of ['  ', '-', ', ', ` ${word} `])
        this.add(from, end, word + between + next, SLIP);
      for (const small of SMALL_WORDS)
        if (small !== next) this.add(from, to, `${word} ${small}`, LIKELY);
    }
    const [joined] = /^['’-][\p{L}\p{M}]+/u.exec(rest) ?? [];
    if (joined) this.add(from, to + joined.length, word + joined.slice(1), LIKELY);
    if (SMALL_WORDS.includes(word)) {
      if (next) this.add(from, to + 1, '', LIKELY);
      for (const small of SMALL_WORDS.slice(0, 3)) this.add(from, to, small, LIKELY);
    }
    for (const forms of AGREEING.filter((each) => each.includes(word)))
      for (const was of forms) this.add(from, to, was, UNSURE);
    if (NAME.test(word)) {
      // `x` and `X` may be two things.
      const plain = word.length > 1 || word === 'I' ? word.toLowerCase() : withoutAccents(word);
      return this.addHabit(from, to, plain, UNSURE);
    }
    this.words.push({ word, from });
    const bare = withoutAccents(word).replaceAll('ß', 'ss');
    const capital = from === 0 ? word[0].toUpperCase() + word.slice(1) : word;
    for (const was of new Set([bare, word.toLowerCase(), bare.toLowerCase(), capital]))
      this.addHabit(from, to, was, { shape: 'loose' });
    for (const was of homophonesOf(word)) this.add(from, to, was, UNSURE);
    for (const [was, shape] of misspellingsOf(word, this.text)) this.add(from, to, was, { shape });
  }

  /** Adds a slip, unless it changes nothing. */
  private add(from: number, to: number, was: string, kind: Slip['kind']): void {
    if (was !== this.text.slice(from, to)) this.slips.push({ from, to, was, kind });
  }

  /** Adds a slip that may come with many like it. */
  private addHabit(from: number, to: number, was: string, kind: Slip['kind']): void {
    if (was !== this.text.slice(from, to)) this.habits.push({ from, to, was, kind });
    this.add(from, to, was, kind);
  }
}

/** Whether a place comes right after what `before` fits, as Safari 15 cannot look behind. A text's start counts as a space. */
function follows(text: string, index: number, before: RegExp): boolean {
  return before.test(` ${text.slice(Math.max(0, index - LOOK_BACK), index)}`);
}

/** Compares two slips by their places. */
function inOrder(a: Slip, b: Slip): number {
  return a.from - b.from || a.to - b.to;
}

/** A sum or a difference of sums, in their range. */
function wrapped(sum: number): number {
  return ((sum % SUMS) + SUMS) % SUMS;
}
