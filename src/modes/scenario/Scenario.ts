// A scenario as plain data. It may be unfinished: validateScenario.ts says whether it can be played.
import type { Path } from '../../core/yaml/YamlFile.js';
import type { Question } from '../../questions/Question.js';

/** The name by which `go` and `start` mean the maze. */
export const MAZE = 'maze';
export const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';
export const LETTER_CASES = ['upper', 'lower', 'mixed'] as const;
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

/** A place and a size, in percent of the screen. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A placeholder on a screen. */
export interface Element extends Partial<Box> {
  readonly show: string;
}

/** Something shown in place of the maze. */
export interface Screen {
  readonly name: string;
  readonly elements: readonly Element[];
  readonly shuffle?: boolean;
  readonly onShow: readonly Action[];
  readonly rules: readonly Rule[];
}

/** A word, which belongs to its first letter. */
export interface Word {
  readonly word: string;
  readonly category?: string;
  readonly picture?: string;
}

/** Whatever is left out has the default that docs/scenarios.md gives. */
export interface Scenario {
  readonly title?: string;
  /** A file's name or, if it has several lines, a maze's own text. */
  readonly maze?: string;
  readonly start?: string;
  readonly letters?: string;
  readonly case?: string;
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

export const EMPTY_SCENARIO: Scenario = { rules: [], screens: [] };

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
