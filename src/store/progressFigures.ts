// What a child's scores come to: each letter's share, trend and weight, and the pairs that are confused.
import type { Score } from './progress.js';

/** A trend needs this many tries, and this much between the shares of their two halves. */
const [LEAST_TRIES, LEAST_CHANGE] = [6, 0.2];
const HEAVIEST = 9;
/** One mix-up is a slip. */
const LEAST_MIX_UPS = 2;

/** By lower-case letter. */
export type Scores = Readonly<Record<string, Score>>;

/** The share of the first tries that were right and unaided. With none, it is that of the first release's counts, if there are any. */
export function shareOf({ unaided, helped, missed, earlier }: Score): number | undefined {
  const tries = unaided + helped + missed;
  return tries > 0
    ? unaided / tries
    : earlier?.answers
      ? earlier.right / earlier.answers
      : undefined;
}

/** How the later half of the recent tries compares with the earlier. */
export function trendOf({ recent }: Score): 'rising' | 'falling' | 'steady' | undefined {
  if (recent.length < LEAST_TRIES) return undefined;
  const half = recent.length >> 1;
  const change = (unaidedIn(recent.slice(-half)) - unaidedIn(recent.slice(0, half))) / half;
  return change >= LEAST_CHANGE ? 'rising' : change <= -LEAST_CHANGE ? 'falling' : 'steady';
}

/** How often each letter is to come up: from 1 for one that is known, through 5 for one never asked, to 9. */
export function weightsOf(scores: Scores, letters: readonly string[]): Record<string, number> {
  const weightOf = ({ recent = '', earlier }: Partial<Score> = {}): number => {
    const [right, tries] =
      recent || !earlier ? [unaidedIn(recent), recent.length] : [earlier.right, earlier.answers];
    // One try each way is imagined, so that a single answer decides little.
    return Math.round(HEAVIEST - ((HEAVIEST - 1) * (Math.min(right, tries) + 1)) / (tries + 2));
  };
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

/** How many of some results were unaided. */
function unaidedIn(results: string): number {
  return results.split('u').length - 1;
}
