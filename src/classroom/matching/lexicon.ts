// Whether a word that has changed was a slip of the fingers, or another word.
import { englishWords } from './english.js';
import { LONG_WORD, type Shape } from './misspellings.js';

/** What a change looks like by itself, the least like a typo first. */
export const LOOKS = [
  /** `Iran` for `Iraq`, or `he` for `she`: another question, whatever the answers. */
  'contrast',
  /** `desert` for `dessert`: a word, which yet may be a typo. */
  'word',
  /** `nitrite` for `nitrate`: it is not known, but such a change often makes another word. */
  'unsure',
  /** A slip's shape, in a word that is not known. */
  'likely',
  /** `captial` for `capital`: a typo, whatever the answers. */
  'slip',
] as const;
export type Look = (typeof LOOKS)[number];

const PRONOUN = /^(s?he|him|his|hers?|[mw]e)$/;
/** These are short, but no question is about them. */
const OF_QUESTIONS = /^(what|who|when|how|why|the|this|that|and|does|with|from|many|name)$/;
/** In any language, a word so long seldom has another that is a letter longer or shorter inside. */
const LONE_WORD = 10;
const CAPITALS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

/** All in lower case. */
interface Lexicon {
  readonly countries: ReadonlySet<string>;
  readonly common: ReadonlySet<string>;
  readonly all: ReadonlySet<string>;
}
let lexicon: Lexicon | undefined;

/** How it looks that a word was spelt otherwise; nothing if that is too far from a typo. */
export function lookOf(then: string, word: string, shape: Shape): Look | undefined {
  const { countries, common, all } = (lexicon ??= readLexicon());
  const [was, now] = [then.toLowerCase(), word.toLowerCase()];
  const isLong = now.length >= LONG_WORD;
  const isFamiliar = OF_QUESTIONS.test(now) || (isLong && common.has(now) && was[0] === now[0]);
  if (was === now) return isFamiliar ? 'slip' : isLong ? 'likely' : 'unsure';
  if (all.has(was)) {
    if (shape === 'twofold') return undefined;
    if (!all.has(now)) return shape === 'swap' ? 'slip' : 'unsure';
    return (countries.has(was) && countries.has(now)) || areOpposed(was, now) ? 'contrast' : 'word';
  }
  if (shape === 'twofold') {
    const hasItsLetters = lettersOf(was) === lettersOf(now);
    return isFamiliar && hasItsLetters ? 'slip' : isFamiliar || hasItsLetters ? 'likely' : 'unsure';
  }
  if (isFamiliar || (shape === 'swap' && (isLong || all.has(now)))) return 'slip';
  if (shape === 'loose') return 'unsure';
  const isName = word !== now;
  return (isLong && (all.has(now) || isName)) || now.length >= LONE_WORD ? 'slip' : 'likely';
}

/** Whether two words are two persons, or one denies the other as `never` and `atypical` do. */
function areOpposed(...words: [string, string]): boolean {
  const [short, long] = words.sort((a, b) => a.length - b.length);
  return (
    words.every((word) => PRONOUN.test(word)) ||
    (short.length > 2 && [`a${short}`, `n${short}`].includes(long))
  );
}

/** Its different letters, in order. */
function lettersOf(word: string): string {
  return [...new Set(word)].sort().join('');
}

/** It takes some milliseconds, so only a sheet with a typo has it read. */
function readLexicon(): Lexicon {
  const names = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });
  const countries = CAPITALS.flatMap((first) =>
    CAPITALS.flatMap((second) => names.of(first + second)?.toLowerCase() ?? []),
  );
  const common = [...englishWords('common'), ...countries];
  return {
    countries: new Set(countries),
    common: new Set(common),
    all: new Set([...common, ...englishWords('rare')]),
  };
}
