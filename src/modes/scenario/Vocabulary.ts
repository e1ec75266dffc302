// The letters in play, and the words that go with them.
import { BUNDLED_WORDS } from './bundledWords.js';
import type { ElementType } from './elements.js';
import { ALPHABET, type Scenario, type Word } from './Scenario.js';

/** What `{sound}` says for each letter, spelt so that a speech synthesizer says it. */
const SOUNDS =
  'ah buh kuh duh eh fuh guh huh ih juh kuh luh muh nuh aw puh kwuh ruh suh tuh uh vuh wuh kss yuh zuh'.split(
    ' ',
  );

/** The lower-case letter that a word belongs to; accents do not count. */
export function initialOf({ word }: Word): string {
  return word.trim().normalize('NFD').charAt(0).toLowerCase();
}

/** The sound of a lower-case letter. */
export function soundOf(letter: string): string {
  return SOUNDS[ALPHABET.indexOf(letter)] ?? letter;
}

/** A scenario's letters and words, with the defaults filled in. */
export class Vocabulary {
  /** In lower case and in order. */
  readonly letters: readonly string[];
  readonly words: readonly Word[];
  private readonly byLetter = new Map<string, Word[]>();

  /** `defaults` are the words to use if the scenario lists none. */
  constructor(scenario: Scenario, defaults: readonly Word[] = BUNDLED_WORDS) {
    this.words = scenario.words ?? defaults;
    for (const letter of ALPHABET) this.byLetter.set(letter, []);
    for (const word of this.words) this.byLetter.get(initialOf(word))?.push(word);
    const worded = [...ALPHABET].filter((letter) => this.wordsOf(letter).length > 0);
    const listed = scenario.letters?.toLowerCase();
    this.letters =
      listed === undefined && worded.length > 0
        ? worded
        : [...ALPHABET].filter((letter) => listed?.includes(letter) ?? true);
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
