// A scenario as plain data. It may be unfinished: validateScenario.ts says whether it can be played.
import type { Box, Pictured } from '../../core/view.js';
import type { Path } from '../../core/yaml/YamlFile.js';
import type { Question } from '../../questions/Question.js';
import { languageOf } from './languages.js';

/** The name by which `go` and `start` mean the maze. */
export const MAZE = 'maze';
export const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';
export const LETTER_CASES = ['upper', 'lower', 'mixed', 'capitalised'] as const;
export const NEWEST_VERSION = 2;
export const MAX_ELEMENTS = 9;
export const MAX_SCREENS = 1000;
export const MAX_RULES = 10_000;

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
export interface Scenario {
  readonly version?: number;
  readonly title?: string;
  readonly language?: string;
  /** A file's name or, if it has several lines, a maze's own text. */
  readonly maze?: string;
  readonly start?: string;
  readonly letters?: string;
  readonly case?: string;
  readonly pronounce?: readonly OwnLetter[];
  /** How many targets a game has, and what is said after the last. */
  readonly round?: number;
  readonly reward?: string;
  readonly clips?: string;
  readonly words?: readonly Word[];
  /** A list, or the name of a file. */
  readonly questions?: readonly Question[] | string;
  /** Each is a level, a row and a column, counted from 1. */
  readonly doors?: readonly (readonly number[])[];
  readonly asks?: readonly string[];
  /** In force while the maze is showing. */
  readonly rules: readonly Rule[];
  readonly screens: readonly Screen[];
}

export const EMPTY_SCENARIO: Scenario = { version: NEWEST_VERSION, rules: [], screens: [] };

/** Whether the rules of version 2 hold: it says so, or names a language or a letter that version 1 refused. */
export function hasNewRules({ version = 1, language, letters = '' }: Scenario): boolean {
  return version > 1 || language !== undefined || /[^\sa-z,]/i.test(letters);
}

/** What is said at the end of a round. */
export function rewardOf({ reward, language }: Scenario): string {
  return reward ?? languageOf(language).phrases.reward;
}

/** Whether any action chooses a letter to find. */
export function choosesTargets(scenario: Scenario): boolean {
  return hasAction(scenario, 'choose-target');
}

/** Whether the student can win without finding enough skills in the maze. */
export function helpsStudent(scenario: Scenario): boolean {
  return hasAction(scenario, 'give-skill', 'win');
}

/** Whether any action is of one of these types. */
function hasAction(scenario: Scenario, ...types: string[]): boolean {
  return actionListsOf(scenario).some(({ actions }) =>
    actions.some(({ type }) => types.includes(type)),
  );
}

/** Whether a path stays in or under the folder that it is taken from. */
export function staysInside(path: string): boolean {
  return !/^([/\\]|[a-z]:)/i.test(path) && !path.split(/[/\\]/).includes('..');
}

/** The name of the file that holds the scenario's maze, if a file does. */
export function mazeFileOf({ maze }: Scenario): string | undefined {
  return maze?.trim().includes('\n') ? undefined : maze?.trim();
}

/** Every list of actions, with its path and its screen's name, or MAZE. */
export function actionListsOf(
  scenario: Scenario,
): { path: Path; place: string; actions: readonly Action[] }[] {
  const ofRules = (
    rules: readonly Rule[],
    place: string,
    path: Path,
  ): ReturnType<typeof actionListsOf> =>
    rules.map((rule, index) => ({
      path: [...path, 'rules', index, 'do'],
      place,
      actions: rule.do,
    }));
  return [
    ...ofRules(scenario.rules, MAZE, []),
    ...scenario.screens.flatMap(({ name, onShow, rules }) => [
      { path: ['screens', name, 'on-show'], place: name, actions: onShow },
      ...ofRules(rules, name, ['screens', name]),
    ]),
  ];
}
