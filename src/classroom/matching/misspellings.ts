// The ways in which a word gets mistyped.

/** The digits and operators of Chinese. */
const NUMERAL = /[〇零一二两三四五六七八九十百千万亿加减乘除]/;
const ALPHABETS = [
  'abcdefghijklmnopqrstuvwxyz',
  'абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїє',
  'αβγδεζηθικλμνξοπρστυφχψως',
  'אבגדהוזחטיכךלמםנןסעפףצץקרשת',
  'ابتثجحخدذرزسشصضطظعغفقكلمنهويةىأإآ',
];
const ACCENTS = [...'\u0300\u0301\u0302\u0303\u0308\u030a\u030c\u0327\u0328'];
/** A letter more or less inside a word so long seldom makes another word. */
export const LONG_WORD = 5;
const VOWELS = [...'aeiouy'];
/** Characters that sound the same stand at most about so far apart in `commonHan`. */
const SAME_SOUND = 40;
/** Of two characters, one is half of the meaning, as in 北京 and 南京. */
const SHORTEST_HAN = 3;

let byPinyin: string | undefined;

/**
 * What happened to a word: two letters were swapped, one was lost, added or doubled inside it, it
 * had any other slip, it had two, or it ran into the next word.
 */
export type Shape = 'swap' | 'inside' | 'loose' | 'twofold' | 'joined';

/** Each spelling that is one slip from a word. With no known alphabet, it has the letters of `text`. */
export function misspellingsOf(word: string, text: string): Map<string, Shape> {
  const found = new Map<string, Shape>();
  const add = (was: string, shape: Shape = 'loose'): void => {
    if (shape !== 'loose' || !found.has(was)) found.set(was, shape);
  };
  const [lower, upper] = [word.toLowerCase(), word.toUpperCase()];
  const alphabet = ALPHABETS.find((each) => [...lower].some((letter) => each.includes(letter)));
  const letters = [...new Set((alphabet ?? text.replace(/\P{L}/gu, '')) + lower)]
    .filter((letter) => !NUMERAL.test(letter))
    .map((letter) => (word === upper ? letter.toUpperCase() : letter));
  const inside = word.length >= LONG_WORD ? 'inside' : 'loose';
  for (let at = 0; at <= word.length; at++) {
    const [head, letter, tail] = [word.slice(0, at), word.charAt(at), word.slice(at + 1)];
    for (const extra of letters)
      add(head + extra + letter + tail, head && letter ? inside : 'loose');
    if (!letter || NUMERAL.test(letter)) continue;
    const inCase = (other: string): string => (letter === lower[at] ? other : other.toUpperCase());
    const [bare] = letter.normalize('NFD');
    add(head + tail, head && tail ? inside : 'loose');
    if (tail) add(head + tail[0] + letter + tail.slice(1), word.length > 2 ? 'swap' : 'loose');
    if (head)
      for (const sign of " '’") add(head + sign + letter + tail, sign === ' ' ? 'inside' : 'loose');
    for (const other of letters) add(head + inCase(other) + tail);
    for (const accent of ['', ...ACCENTS]) add(head + (bare + accent).normalize() + tail);
  }
  for (const once of doublingsOf(word))
    for (const was of [once, ...doublingsOf(once)]) add(was, inside);
  for (const capitals of [0, 1, 2, word.length])
    add(upper.slice(0, capitals) + lower.slice(capitals));
  add(word.normalize('NFD').replace(/\p{M}/gu, ''));
  return found;
}

/** The spellings with any slip and one of the commonest, as `recieev` has. None has another first letter. */
export function twofoldOf(word: string, text: string): Set<string> {
  const found = new Set<string>();
  for (const once of word.length >= LONG_WORD ? commonSlipsOf(word) : [])
    for (const was of misspellingsOf(once, text).keys()) if (was[0] === word[0]) found.add(was);
  return found;
}

/** Each spelling of some Chinese with one character for another of like sound, as a keyboard offers them. */
export function homophonesOf(word: string): string[] {
  if (word.length < SHORTEST_HAN || !/\p{Script=Han}/u.test(word)) return [];
  const all = (byPinyin ??= commonHan());
  return word.split('').flatMap((letter, at) => {
    const place = NUMERAL.test(letter) ? -1 : all.indexOf(letter);
    const others = place < 0 ? '' : all.slice(Math.max(0, place - SAME_SOUND), place + SAME_SOUND);
    return [...others]
      .filter((other) => !NUMERAL.test(other))
      .map((other) => word.slice(0, at) + other + word.slice(at + 1));
  });
}

/** The 3,755 commonest Chinese characters, which the encoding GBK has in the order of their pinyin, 94 to a row. */
function commonHan(): string {
  const pairs = Array.from({ length: 3755 }, (_, at) => [
    0xb0 + Math.floor(at / 94),
    0xa1 + (at % 94),
  ]);
  return new TextDecoder('gbk').decode(Uint8Array.from(pairs.flat()));
}

/** A word with a letter after its first lost, doubled or swapped with the next, or with another vowel. */
function commonSlipsOf(word: string): Set<string> {
  const slips = [...word.slice(1)].flatMap((letter, place) => {
    const [head, tail] = [word.slice(0, place + 1), word.slice(place + 2)];
    if (NUMERAL.test(letter)) return [];
    const others = ['', letter + letter, ...(VOWELS.includes(letter) ? VOWELS : [])];
    return [
      head + tail.charAt(0) + letter + tail.slice(1),
      ...others.map((each) => head + each + tail),
    ];
  });
  return new Set(slips);
}

/** A word with one letter doubled, or with a double letter single. */
function doublingsOf(word: string): string[] {
  return [...word].map((letter, at, letters) =>
    letters.toSpliced(at, 1, letter === letters[at + 1] ? '' : letter + letter).join(''),
  );
}
