// A scenario as plain data. It may be unfinished: validateScenario.ts says whether it can be played.
import type { Path } from '../../core/yaml/YamlFile.js';
import type { Question } from '../../questions/Question.js';
import type { Action, LetterGame, Rule } from '../letters/LetterGame.js';

/** The name by which `go` and `start` mean the maze. */
export const MAZE = 'maze';
export const NEWEST_VERSION = 2;
export const MAX_ELEMENTS = 9;
export const MAX_SCREENS = 1000;
export const MAX_RULES = 10_000;

/** Whatever is left out has the default that docs/scenarios.md gives. */
export interface Scenario extends LetterGame {
  readonly title?: string;
  /** A file's name or, if it has several lines, a maze's own text. */
  readonly maze?: string;
  readonly start?: string;
  /** A list, or the name of a file. */
  readonly questions?: readonly Question[] | string;
  /** Each is a level, a row and a column, counted from 1. */
  readonly doors?: readonly (readonly number[])[];
  readonly asks?: readonly string[];
  /** In force while the maze is showing. */
  readonly rules: readonly Rule[];
}

export const EMPTY_SCENARIO: Scenario = { version: NEWEST_VERSION, rules: [], screens: [] };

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

/** The name of the file that holds the scenario's maze, if a file does. */
export function mazeFileOf({ maze }: Scenario): string | undefined {
  return maze?.trim().includes('\n') ? undefined : maze?.trim();
}

/** Every list of actions, with its path. */
export function actionListsOf(scenario: Scenario): { path: Path; actions: readonly Action[] }[] {
  const ofRules = (rules: readonly Rule[], path: Path): ReturnType<typeof actionListsOf> =>
    rules.map((rule, index) => ({ path: [...path, 'rules', index, 'do'], actions: rule.do }));
  return [
    ...ofRules(scenario.rules, []),
    ...scenario.screens.flatMap(({ name, onShow, rules }) => [
      { path: ['screens', name, 'on-show'], actions: onShow },
      ...ofRules(rules, ['screens', name]),
    ]),
  ];
}
