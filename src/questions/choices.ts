// The order in which a question's choices are shown, so that one which speaks of others stays true.
import type { RandomStream } from '../core/RandomStream.js';
import * as WORDS from './choiceWords.js';
import { folded, withoutAccents } from './marking/spelling.js';

const DIGITS = '123456789';
/** What an author may have called the choices. */
const ALPHABETS = [
  ...['ABCDEFGHI', 'АБВГДЕЖЗИ', 'ΑΒΓΔΕΖΗΘΙ'].flatMap((each) => [each, each.toLowerCase()]),
  DIGITS,
];
/** A choice with more words is a statement of its own. */
const MOST_WORDS = 14;

/** The parts of a question that decide how its choices stand. */
interface Choices {
  readonly text: string;
  readonly code: string;
  readonly answers: readonly string[];
  readonly wrong: readonly string[];
  readonly order?: readonly string[];
}

/** How one choice speaks of the others. */
interface Reference {
  /** Where it goes: below 0 before the plain choices, and above 0 after them. */
  readonly rank: number;
  /** Set if it names places, and is true only in the author's order. */
  readonly isByPlace?: boolean;
  /** Set if it is one word, such as `None`, which may as well be an answer of its own. */
  readonly isBare?: boolean;
  /** The alphabet whose letters it names. */
  readonly alphabet?: string;
  /** How many of them it names. */
  readonly named?: number;
}

/** A report replays one question for each of hundreds of students. */
const known = new WeakMap<Choices, ReadonlyMap<string, Reference>>();

/** Whether the file's order of a question's choices has to be kept. */
export function needsOrder(question: Choices): boolean {
  return [...referencesIn(question).values()].some(({ isBare }) => !isBare);
}

/** The letters that go before a question's choices; none unless one of them names others by letter. */
export function lettersOf(question: Choices): string[] {
  const { alphabet = DIGITS } =
    [...referencesIn(question).values()].find((each) => each.alphabet) ?? {};
  return alphabet === DIGITS
    ? []
    : [...alphabet].slice(0, question.answers.length + question.wrong.length);
}

/** The choices as they are shown: shuffled where that changes no meaning, with "True" before "False". */
export function arranged(question: Choices, random: RandomStream): string[] {
  const { answers, wrong, order } = question;
  const all = [...answers, ...wrong];
  if (haveOwnLetters(all)) return all.sort();
  const references = referencesIn(question);
  const isByPlace = [...references.values()].some((each) => each.isByPlace);
  if (order && isByPlace) return [...order];
  const rankOf = (choice: string): number =>
    references.get(choice)?.rank ?? Number(all.length === 2 && /^false$/i.test(choice));
  const start = order ?? (isByPlace ? all : random.sample(all, all.length));
  return [...start].sort((a, b) => rankOf(a) - rankOf(b));
}

/** The choices for an exam's paper: sorted, so that their order tells nothing of the key, unless they have letters that one of them names. */
export function withoutKey(question: Choices): { choices: string[]; isOrdered?: true } {
  const { answers, wrong, order } = question;
  const references = referencesIn(question);
  if (order && [...references.values()].some(({ isByPlace }) => isByPlace))
    return { choices: [...order], isOrdered: true };
  const plain = [...answers, ...wrong].filter((choice) => !references.has(choice));
  const rankOf = (choice: string): number => references.get(choice)?.rank ?? 0;
  const others = [...references.keys()].sort();
  return isLetteredByKey(question)
    ? { choices: [...plain, ...others].sort((a, b) => rankOf(a) - rankOf(b)), isOrdered: true }
    : { choices: [...plain.sort(), ...others] };
}

/** Whether a right choice would be A for no other reason than that it is right. */
export function showsKey(question: Choices): boolean {
  const references = referencesIn(question);
  return isLetteredByKey(question) && question.answers.some((answer) => !references.has(answer));
}

/** Whether a choice names some of the others by letters that only their columns give them, where a right one comes first. */
export function isLetteredByKey(question: Choices): boolean {
  const references = referencesIn(question);
  const plain = question.answers.length + question.wrong.length - references.size;
  return (
    !question.order &&
    [...references.values()].some(({ isByPlace, named }) => isByPlace && named !== plain)
  );
}

/** Whether each choice opens with a letter of its own, as in `A) Paris`, and they run from the first. */
function haveOwnLetters(choices: readonly string[]): boolean {
  const letters = choices
    .map((choice) => /^\(?(\p{L})[.):] /u.exec(choice)?.[1] ?? '?')
    .sort()
    .join('');
  return ALPHABETS.some((alphabet) => alphabet.startsWith(letters));
}

/** The choices that speak of others. */
function referencesIn(question: Choices): ReadonlyMap<string, Reference> {
  const references = known.get(question) ?? findReferences(question);
  known.set(question, references);
  return references;
}

/** As `referencesIn`, afresh. */
function findReferences(question: Choices): Map<string, Reference> {
  const all = [...question.answers, ...question.wrong];
  const references = new Map<string, Reference>();
  for (const choice of all.length > 2 && !haveOwnLetters(all) ? all : []) {
    const reference = byName(choice, question) ?? catchAll(choice, question.order);
    if (reference) references.set(choice, reference);
  }
  // One needs at least two others to speak of.
  return all.length - references.size >= 2 ? references : new Map();
}

/** A choice such as "Both A and B", unless the question itself has things of those names. */
function byName(choice: string, { text, code, answers, wrong }: Choices): Reference | undefined {
  const all = [...answers, ...wrong];
  const naming = namesIn(choice, all.length);
  if (!naming) return undefined;
  const plain = all.filter((each) => !namesIn(each, all.length));
  const known = new Set(wordsIn([text, code, ...plain].join(' ')));
  if (naming.alphabet === DIGITS && plain.some((each) => !/\p{L}/u.test(each))) return undefined;
  if (naming.names.every((name) => known.has(name))) return { rank: 1 };
  return { rank: 1, isByPlace: true, alphabet: naming.alphabet, named: naming.names.length };
}

/** The letters or numbers of choices with which a text opens, after words such as "both" and "answers". */
function namesIn(choice: string, count: number): { names: string[]; alphabet: string } | undefined {
  const words = wordsIn(choice);
  const { ALL, NONE, BOTH, ABOVE, AND, ANSWER, CORRECT, FILLER } = WORDS;
  for (const alphabet of words.some(({ length }) => length === 1) ? ALPHABETS : []) {
    const isName = (word: string): boolean =>
      word.length === 1 && alphabet.slice(0, count).includes(word);
    const end = words.findIndex(
      (word) =>
        !isName(word) && !isAmong(word, ALL, NONE, BOTH, ABOVE, AND, ANSWER, CORRECT, FILLER),
    );
    const opening = end < 0 ? words : words.slice(0, end);
    const names = [...new Set(opening.filter(isName))];
    const links = opening.filter((word) => !isName(word));
    // `a + b` and `1, 2` are sums and lists, but `A & B` and `(a), (b)` are names.
    const isMarked = links.length > 0 || /^[\p{Lu}\s,&+/.]+$|^(\(?\p{L}\)[\s,&+]*)+$/u.test(choice);
    const isLone =
      end < 0 && links.some((word) => word.length > 1 && isAmong(word, ANSWER, FILLER));
    if (names.length > 1 ? isMarked : names.length === 1 && isLone) return { names, alphabet };
  }
  return undefined;
}

/** A choice such as "None of the above" or "The first two". */
function catchAll(choice: string, order: Choices['order']): Reference | undefined {
  const { ALL, NONE, BOTH, SOME, ABOVE, BELOW, ORDINAL, AND, ANSWER, CORRECT, FILLER } = WORDS;
  const words = wordsIn(choice);
  const has = (...lists: RegExp[]): boolean => words.some((word) => isAmong(word, ...lists));
  const hasCount = has(ALL, NONE, BOTH, ORDINAL) || (has(SOME) && has(ABOVE));
  if (words.length > MOST_WORDS || !hasCount) return undefined;
  const unknown = words.filter(
    (word) => !isAmong(word, ALL, NONE, BOTH, ABOVE, BELOW, ORDINAL, AND, ANSWER, CORRECT, FILLER),
  );
  if (unknown.length > (has(ABOVE, BELOW) ? 3 : 0) || /^(no|two|dos|dois|due|deux)$/i.test(choice))
    return undefined;
  if (has(ORDINAL))
    return has(BOTH, AND) && unknown.length === 0 ? { rank: 1, isByPlace: true } : undefined;
  if (has(BELOW)) return { rank: -1 };
  const isPair = has(BOTH) && !has(ALL, NONE);
  return {
    // "All of the above" would be false under "None of the above".
    rank: has(NONE) || /^neither/i.test(choice) ? 3 : 2,
    isBare: words.length === 1,
    isByPlace: isPair && has(ABOVE) && order?.indexOf(choice) === 2,
  };
}

/** A text's runs of letters and digits. */
function wordsIn(text: string): string[] {
  // An abbreviation such as "N.D.A." is one word.
  const joined = text.normalize().replace(/^(\p{L}\.){3,}$/u, (all) => all.replaceAll('.', ''));
  return joined.match(/\d+(?:[.,]\d+)+|[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** Whether a word is in any of some lists. */
function isAmong(word: string, ...lists: RegExp[]): boolean {
  const bare = withoutAccents(folded(word));
  return lists.some((list) => list.test(bare));
}
