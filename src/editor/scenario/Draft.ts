// The document being edited. It is never changed in place, which is what makes undo exact and cheap.
import type { Change } from '../../core/listEdits.js';
import type { MazeDefinition } from '../../maze/MazeDefinition.js';
import type { Question } from '../../questions/Question.js';
import { MAZE, type Scenario } from '../../modes/scenario/Scenario.js';
import type { Attached, Workbench } from '../Workbench.js';

/** A maze, screens and rules, any of which may be missing or unfinished. */
export interface Draft extends Attached {
  readonly maze?: MazeDefinition;
  /** Its own `maze` field is never set: where the maze is kept is a matter of the file, and no edit. */
  readonly scenario: Scenario;
  /** The questions of the file that the scenario names, if it names one. */
  readonly bank?: readonly Question[];
}

const NO_QUESTIONS: readonly Question[] = [];

/** The questions, wherever they are kept. */
export function questionsOf({ scenario: { questions }, bank }: Draft): readonly Question[] {
  return (typeof questions === 'string' ? bank : questions) ?? NO_QUESTIONS;
}

/** The names of the places that play can go to: the maze if there is one, and then each screen. */
export function placesOf({ maze, scenario }: Draft): string[] {
  return [...(maze ? [MAZE] : []), ...scenario.screens.map(({ name }) => name)];
}

/** One change to such a draft. */
export type Edit = Change<Draft>;

/** The editor as the panes of a maze or a scenario see it. */
export type ScenarioBench = Workbench<Draft>;
