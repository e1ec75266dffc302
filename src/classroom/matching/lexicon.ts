// Whether a word that has changed was a slip of the fingers, or another word.
import { withoutAccents } from '../../questions/marking/spelling.js';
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
  /** A slip's shape, but so has `Wüste` for `Würste`. */
  'likely',
  /** `captial` for `capital`: plainly no word, and so a typo whatever the answers. */
  'slip',
] as const;
export type Look = (typeof LOOKS)[number];

const PRONOUN = /^(s?he|him|his|hers?|[mw]e)$/;
/** These are short, but no question is about them, and they mark a text as English. */
const OF_QUESTIONS = /^(what|which|who|when|how|why|the|this|that|and|does|with|from|many|solve)$/;
const OF_SPANISH_QUESTIONS = /^(qué|cuál(es)?|quién(es)?|dónde|cuándo|cuánt[oa]s?)$/;
/** Words that get typed for each other, and of which only one makes a sentence. */
const MIXED_UP = /^(form from|than then|their there|which witch|were where|to too|lose loose)$/;
/** The lists have many of these, such as `la` and `en`. */
const ANY_LANGUAGE = /^(?!of|is|in|to|it)..$/;
const OF_LANGUAGE = /\b(mean(s|ing)?|translat\w+|spel[lt]\w*|words?|plural|english)\b/i;
const OF_PUNCTUATION = /\b(sentence|punctuat\w+|commas?|oraci[oó]n|puntuaci[oó]n)\b|标点|句子/i;
/** In English, a word so long seldom has another that is a letter longer or shorter inside. */
const LONE_WORD = 9;
const CAPITALS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
/** Those in which the names of countries are known. */
const LANGUAGES = 'en es fr de it pt nl pl cs sv tr id el ru uk ar he'.split(' ');

/** All in lower case. */
interface Lexicon {
  readonly common: ReadonlySet<string>;
  readonly all: ReadonlySet<string>;
}
let lexicon: Lexicon | undefined;
let countries: Map<string, string> | undefined;

/** How it looks that a word of a text was spelt otherwise; nothing if that is too far from a typo. */
export function lookOf(then: string, word: string, shape: Shape, text: string): Look | undefined {
  const [was, now] = [then.toLowerCase(), word.toLowerCase()];
  const look = lookInEnglish(was, now, shape);
  const isTopic = isAskedAbout(word, text);
  if (!isTopic && isEnglish(text)) {
    if (look === 'slip') return look;
    if (MIXED_UP.test([was, now].sort().join(' '))) return 'likely';
  }
  const isAsking = text.includes(`¿${word}`) && OF_SPANISH_QUESTIONS.test(now);
  if (isAsking && withoutAccents(was) === withoutAccents(now)) return 'slip';
  if ((look === 'word' && isTopic) || (look && areOpposed(was, now))) return 'contrast';
  // No list says that it is no word of another language.
  return look === 'slip' ? 'likely' : look;
}

/** How a change in a text's signs or small words looks, which is the point of a question on punctuation. */
export function lookIn(text: string, look: Look): Look {
  return look === 'slip' && OF_PUNCTUATION.test(text) ? 'likely' : look;
}

/** As `lookOf`, by English words in lower case. */
function lookInEnglish(was: string, now: string, shape: Shape): Look | undefined {
  const { common, all } = (lexicon ??= readLexicon());
  const isLong = now.length >= LONG_WORD;
  const isFamiliar = OF_QUESTIONS.test(now) || (isLong && common.has(now) && was[0] === now[0]);
  if (was === now) return OF_QUESTIONS.test(now) ? 'slip' : isLong ? 'likely' : 'unsure';
  if (was.split(' ').every((each) => all.has(each))) {
    if (shape === 'twofold') return undefined;
    return shape === 'joined' || all.has(now) ? 'word' : shape === 'swap' ? 'likely' : 'unsure';
  }
  if (shape === 'twofold') {
    const hasItsLetters = lettersOf(was) === lettersOf(now);
    return isFamiliar && hasItsLetters ? 'slip' : isFamiliar || hasItsLetters ? 'likely' : 'unsure';
  }
  if (isFamiliar || shape === 'joined' || (shape === 'swap' && isLong)) return 'slip';
  if (shape === 'loose') return 'unsure';
  return all.has(now) || now.length >= LONE_WORD ? 'slip' : 'likely';
}

/** Whether a text has a word that only English has, or mostly words that it has. */
function isEnglish(text: string): boolean {
  const words = text.toLowerCase().match(/\p{L}{2,}/gu) ?? [];
  const known = words.filter((each) => lexicon?.all.has(each) && !ANY_LANGUAGE.test(each)).length;
  return (
    words.some((each) => OF_QUESTIONS.test(each)) || 3 * known >= 2 * Math.max(2, words.length)
  );
}

/** Whether a question is about a word itself, which may then be foreign or misspelt on purpose. */
function isAskedAbout(word: string, text: string): boolean {
  const isQuoted = [...'"“‘\'«'].some((mark) => text.includes(mark + word));
  return isQuoted || OF_LANGUAGE.test(text.replace(word, ''));
}

/** Whether two words are two countries or two persons, or one denies the other as `never` and `atypical` do. */
function areOpposed(...words: [string, string]): boolean {
  const [short, long] = words.sort((a, b) => a.length - b.length);
  if (words.every((word) => PRONOUN.test(word))) return true;
  if (short.length > 2 && [`a${short}`, `n${short}`].includes(long)) return true;
  const codes = (countries ??= new Map(LANGUAGES.flatMap(countriesIn)));
  // Some languages give a name an ending.
  const [one, other] = words.map((word) => codes.get(word) ?? codes.get(word.slice(0, -1)));
  return one !== undefined && other !== undefined && one !== other;
}

/** Its different letters, in order. */
function lettersOf(word: string): string {
  return [...new Set(word)].sort().join('');
}

/** Each country's name in a language, in lower case, with its code. */
function countriesIn(language: string): [name: string, code: string][] {
  const names = new Intl.DisplayNames(language, { type: 'region', fallback: 'none' });
  return CAPITALS.flatMap((first) => CAPITALS.map((second) => first + second)).flatMap((code) => {
    const name = names.of(code);
    return name ? [[name.toLowerCase(), code]] : [];
  });
}

/** It takes some milliseconds, so only a sheet with a typo has it read. */
function readLexicon(): Lexicon {
  const common = [...englishWords('common'), ...countriesIn('en').map(([name]) => name)];
  return { common: new Set(common), all: new Set([...common, ...englishWords('rare')]) };
}
