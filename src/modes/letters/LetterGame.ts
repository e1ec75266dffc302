// The part of a scenario that is a letter game, as plain data: its letters, words and screens.
//
// It is no mode of its own, as ../scenario plays it. `LetterDealer` fills a screen from the
// `Vocabulary`, `AnswerJudge` marks the answer, and progress/ keeps each child's first tries.
import type { Box, Pictured } from '../../core/view.js';
import { languageOf } from './languages.js';

export const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';
export const LETTER_CASES = ['upper', 'lower', 'mixed', 'capitalised'] as const;

/** One thing to do. Its value is kept as it was written. */
export interface Action {
  readonly type: string;
  readonly value?: string;
}

/** Actions, and the triggers of which any one sets them off. */
export interface Rule {
  readonly when: readonly string[];
  /** For `enter`: level, row and column, counted from 1. */
  readonly at?: readonly number[];
  readonly once?: boolean;
  readonly do: readonly Action[];
}

/** A placeholder on a screen. */
export interface Element extends Partial<Box> {
  readonly show: string;
  /** Whether it shows the target as the question, and is no answer. */
  readonly question?: boolean;
}

/** Something shown in place of the maze. */
export interface Screen {
  readonly name: string;
  readonly elements: readonly Element[];
  readonly shuffle?: boolean;
  /** Whether every element is to be paired with its like of the other kind. */
  readonly match?: boolean;
  readonly onShow: readonly Action[];
  readonly rules: readonly Rule[];
}

/** A word, which belongs to its first letter. */
export interface Word extends Pictured {
  readonly word: string;
  readonly category?: string;
}

/** How a letter is said, where that is not as its language has it. */
export interface OwnLetter {
  readonly letter: string;
  readonly name?: string;
  readonly sound?: string;
  /** Of the sound, for espeak-ng. */
  readonly phonemes?: string;
}

/** Whatever is left out has the default that docs/scenarios.md gives. */
export interface LetterGame {
  readonly version?: number;
  readonly language?: string;
  readonly letters?: string;
  readonly case?: string;
  readonly pronounce?: readonly OwnLetter[];
  /** How many targets a game has, and what is said after the last. */
  readonly round?: number;
  readonly reward?: string;
  readonly clips?: string;
  readonly words?: readonly Word[];
  readonly screens: readonly Screen[];
}

/** Whether the rules of version 2 hold: it says so, or names a language or a letter that version 1 refused. */
export function hasNewRules({ version = 1, language, letters = '' }: LetterGame): boolean {
  return version > 1 || language !== undefined || /[^\sa-z,]/i.test(letters);
}

/** What is said at the end of a round. */
export function rewardOf({ reward, language }: LetterGame): string {
  return reward ?? languageOf(language).phrases.reward;
}
