// The letters in play, how they are said, and the words that go with them.
import { capitalized } from '../../core/text/phrases.js';
import { BUNDLED_WORDS } from './bundledWords.js';
import type { ElementType } from './elements.js';
import { baseOf, languageOf, type Pronunciation } from './languages.js';
import { hasNewRules, type LetterGame, type Word } from './LetterGame.js';

/** A text's letters in lower case, composed, each once. */
export function lettersIn(text: string): string[] {
  return [...new Set(text.normalize().match(/\p{L}/gu)?.map(lowerOf))];
}

/** A capital, unless that would be taken for another letter's, as those of ß and ı would. */
export function upperOf(letter: string): string {
  return letter.toUpperCase().toLowerCase() === letter.toLowerCase()
    ? letter.toUpperCase()
    : letter;
}

/** The small form of one letter. The two Greek sigmas are one letter. */
function lowerOf(letter: string): string {
  return [...letter.toLowerCase().replace('ς', 'σ')][0];
}

/** A letter without its accents. A syllable of Korean has none, and stays whole. */
function bareOf(letter: string): string {
  return letter.normalize('NFD').replace(/\p{M}/gu, '').normalize();
}

/** A scenario's letters and words, with the defaults filled in. */
export class Vocabulary {
  /** Those in play, in lower case and in order. */
  readonly letters: readonly string[];
  /** Those of the language, and any others that are in play. */
  readonly alphabet: readonly string[];
  readonly words: readonly Word[];
  private readonly byLetter = new Map<string, Word[]>();
  /** The accented letters among these stand for themselves. */
  private readonly distinct: ReadonlySet<string>;

  /** `defaults` are the words to use if an English scenario lists none. */
  constructor(
    private readonly scenario: LetterGame,
    defaults: readonly Word[] = BUNDLED_WORDS,
  ) {
    const usual = [...languageOf(scenario.language).letters.keys()];
    const listed = scenario.letters === undefined ? undefined : lettersIn(scenario.letters);
    const isNew = hasNewRules(scenario);
    this.words = scenario.words ?? (baseOf(scenario.language) === 'en' ? defaults : []);
    this.distinct = new Set(listed ?? usual);
    for (const word of this.words) {
      const initial = this.initialOf(word);
      this.byLetter
        .set(initial, this.byLetter.get(initial) ?? [])
        .get(initial)
        ?.push(word);
    }
    const others = isNew ? (listed ?? lettersIn([...this.byLetter.keys()].sort().join(''))) : [];
    this.alphabet = [
      ...new Set([
        ...(isNew && others.length > 0 && !others.some((letter) => usual.includes(letter))
          ? []
          : usual),
        ...others,
      ]),
    ];
    const worded = this.alphabet.filter((letter) => this.byLetter.has(letter));
    this.letters =
      !listed && worded.length > 0
        ? worded
        : this.alphabet.filter((letter) => listed?.includes(letter) ?? true);
  }

  /** The categories of the words in play. */
  get categories(): string[] {
    return [
      ...new Set(
        this.letters
          .flatMap((letter) => this.wordsOf(letter))
          .flatMap(({ category }) => category || []),
      ),
    ].sort();
  }

  /** The lower-case letter that a character counts as: itself if it is in play, or else without its accents. */
  letterOf(character: string): string {
    const letter = lowerOf([...character.normalize()][0] ?? ' ');
    return this.distinct.has(letter) ? letter : bareOf(letter);
  }

  /** The letter that a word belongs to. */
  initialOf({ word }: Word): string {
    return this.letterOf(word.trim());
  }

  /** A word as it is shown. Under the first rules, `case` is for letters alone. */
  cased(word: string): string {
    const letterCase = hasNewRules(this.scenario) ? this.scenario.case : undefined;
    if (letterCase === 'capitalised') return capitalized(word.toLowerCase());
    return letterCase === 'upper'
      ? word.toUpperCase()
      : letterCase === 'lower'
        ? word.toLowerCase()
        : word;
  }

  /** How a lower-case letter is said: as the scenario says, or else as its language does. */
  pronunciationOf(letter: string): Pronunciation {
    const { name, sound, phonemes } =
      this.scenario.pronounce?.find((each) => lettersIn(each.letter)[0] === letter) ?? {};
    const usual = languageOf(this.scenario.language).letters.get(letter);
    const unknown = { text: letter, spelling: upperOf(letter) };
    return {
      name: name ? { text: name } : (usual?.name ?? { text: upperOf(letter) }),
      sound:
        (sound ?? phonemes) ? { text: sound ?? letter, phonemes } : usual ? usual.sound : unknown,
    };
  }

  /** A letter's words that suit every one of some kinds of element, and a category if one is given. */
  wordsOf(letter: string, kinds: readonly ElementType[] = [], category?: string): Word[] {
    return (this.byLetter.get(letter) ?? []).filter(
      (word) =>
        kinds.every(({ suits }) => suits?.(word) ?? true) &&
        (category === undefined || word.category === category),
    );
  }

  /** The letters in play that every one of some kinds of element can show. */
  lettersFor(kinds: readonly ElementType[], category?: string): string[] {
    const needsWord = category !== undefined || kinds.some(({ suits }) => suits);
    return this.letters.filter(
      (letter) => !needsWord || this.wordsOf(letter, kinds, category).length > 0,
    );
  }
}
