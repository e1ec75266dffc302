// What a child's scores come to: each letter's shares, trends and weight, the pairs that are confused, and what to practise.
import { listed } from '../../../core/text/phrases.js';
import { NO_TRIES, type Score, type Tally } from './progress.js';

/** With fewer tries than this, a share is mostly luck. */
export const LEAST_TRIES = 3;
/** A trend needs this many tries, and this much between the shares of their two halves. */
const TREND = { tries: 6, change: 0.2 };
/** From this share of its recent tries on, a letter needs no practice. */
const KNOWN = 0.8;
const LETTERS_TO_PRACTISE = 3;
const HEAVIEST = 9;
/** One mix-up is a slip. */
const LEAST_MIX_UPS = 2;

/** By lower-case letter. */
export type Scores = Readonly<Record<string, Score>>;

/** What some first tries come to. */
export interface Figures extends Omit<Tally, 'recent'> {
  /** Of those that were right and unaided. */
  readonly share: number | null;
  readonly trend: 'rising' | 'falling' | 'steady' | null;
  readonly tooFew: boolean;
}

/** A letter that needs work, and whether its name or its sound is known to. */
export interface Practice {
  readonly letter: string;
  readonly weak: readonly ('name' | 'sound')[];
}

/** With no tries, the share is that of the first release's counts, if there are any. */
export function figuresOf(tally: Tally & Pick<Score, 'earlier'>): Figures {
  const { unaided, helped, missed, earlier } = tally;
  const [right, tries] =
    triesIn(tally) > 0 || !earlier ? [unaided, triesIn(tally)] : [earlier.right, earlier.answers];
  const share = tries > 0 ? right / tries : null;
  return { unaided, helped, missed, share, trend: trendOf(tally), tooFew: tries < LEAST_TRIES };
}

/** A letter's figures by what was asked. `other` has words and pictures, and tries that were stored without their kind. */
export function figuresApart(score: Score): Record<'name' | 'sound' | 'other', Figures> {
  const { name = NO_TRIES, sound = NO_TRIES, earlier } = score;
  const rest = (result: 'unaided' | 'helped' | 'missed'): number =>
    Math.max(0, score[result] - name[result] - sound[result]);
  const recent = score.name || score.sound ? '' : score.recent;
  const other = { unaided: rest('unaided'), helped: rest('helped'), missed: rest('missed') };
  return {
    name: figuresOf(name),
    sound: figuresOf(sound),
    other: figuresOf({ ...other, recent, earlier }),
  };
}

/** Of the letters that have been asked and are not yet known, the three in most need, by their recent tries. */
export function practiceOf(scores: Scores): Practice[] {
  return Object.entries(scores)
    .map(([letter, score]) => {
      const { name = NO_TRIES, sound = NO_TRIES } = score;
      const needs = { name: needOf(name), sound: needOf(sound) };
      const weak = (['name', 'sound'] as const).filter((kind) => needs[kind] > 0);
      return { letter, weak, need: Math.max(needs.name, needs.sound, needOf(score)) };
    })
    .filter(({ need }) => need > 0)
    .sort((a, b) => b.need - a.need || a.letter.localeCompare(b.letter, 'en'))
    .slice(0, LETTERS_TO_PRACTISE)
    .map(({ letter, weak }) => ({ letter, weak }));
}

/** Those letters in words, as in "b (sound), d (name and sound), q". */
export function describePractice(scores: Scores): string {
  return practiceOf(scores)
    .map(({ letter, weak }) => (weak.length > 0 ? `${letter} (${listed(weak)})` : letter))
    .join(', ');
}

/** How often each letter is to come up: from 1 for one that is known, through 5 for one never asked, to 9. */
export function weightsOf(scores: Scores, letters: readonly string[]): Record<string, number> {
  const weightOf = (score: Score | undefined): number =>
    Math.round(HEAVIEST - (HEAVIEST - 1) * chanceOf(...latelyOf(score)));
  return Object.fromEntries(letters.map((letter) => [letter, weightOf(scores[letter])]));
}

/** The pairs of letters that were given for each other, either way round, the commonest first. */
export function confusionsOf(scores: Scores): { letters: string[]; times: number }[] {
  const pairs = new Map<string, { letters: string[]; times: number }>();
  for (const [letter, { confused }] of Object.entries(scores)) {
    for (const [given, times] of Object.entries(confused)) {
      const letters = [letter, given].sort();
      pairs.set(String(letters), {
        letters,
        times: times + (pairs.get(String(letters))?.times ?? 0),
      });
    }
  }
  return [...pairs.values()]
    .filter(({ times }) => times >= LEAST_MIX_UPS)
    .sort((a, b) => b.times - a.times);
}

/** The pairs in words, as in "b and d (5 times)". */
export function describeConfusions(scores: Scores): string {
  return confusionsOf(scores)
    .map(({ letters, times }) => `${letters.join(' and ')} (${times} times)`)
    .join(', ');
}

/** How the later half of the recent tries compares with the earlier. */
function trendOf({ recent }: Tally): Figures['trend'] {
  if (recent.length < TREND.tries) return null;
  const half = recent.length >> 1;
  const change = (countOf('u', recent.slice(-half)) - countOf('u', recent.slice(0, half))) / half;
  return change >= TREND.change ? 'rising' : change <= -TREND.change ? 'falling' : 'steady';
}

/** From 0, for what is known or was never asked, towards 1. Help counts as half a miss, as a game without sound always helps. */
function needOf(tally: Tally & Pick<Score, 'earlier'>): number {
  const [right, tries] = latelyOf(tally);
  if (tries === 0 || (tries >= LEAST_TRIES && right / tries >= KNOWN)) return 0;
  return 1 - chanceOf(right + countOf('h', tally.recent) / 2, tries);
}

/** The recent tries that were right and unaided, and all of them; or with none, the first release's counts. */
function latelyOf({ recent = '', earlier }: Partial<Score> = {}): [right: number, tries: number] {
  return recent || !earlier
    ? [countOf('u', recent), recent.length]
    : [earlier.right, earlier.answers];
}

/** The chance of a right answer. One try each way is imagined, so that a single answer decides little. */
function chanceOf(right: number, tries: number): number {
  return (Math.min(right, tries) + 1) / (tries + 2);
}

/** How many first tries a tally holds. */
function triesIn({ unaided, helped, missed }: Tally): number {
  return unaided + helped + missed;
}

/** How many of some results were unaided, or helped. */
function countOf(result: 'u' | 'h', results: string): number {
  return results.split(result).length - 1;
}
