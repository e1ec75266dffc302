// `check`, kept up to date as a draft is edited.
import { errorsFirst } from '../../core/files/Diagnostic.js';
import type { Complaint } from '../../core/yaml/YamlFile.js';
import { validateMaze, type Finding, type LevelReports } from '../../maze/format/validate.js';
import { DEFAULT_COUNTS } from '../../maze/rules.js';
import { adviceOn } from '../../modes/scenario/file/advice.js';
import { helpsStudent } from '../../modes/scenario/Scenario.js';
import { validateScenario } from '../../modes/scenario/file/validateScenario.js';
import { Vocabulary } from '../../modes/letters/Vocabulary.js';
import { questionsOf, type Draft } from './Draft.js';

/** A fault of the maze, with its level and cell, or of the scenario, with its path. */
export type DraftProblem = Finding | Complaint;

/** Checks a draft once, and of its levels only those that it has not seen before. */
export class DraftChecker {
  private readonly levels: LevelReports = new WeakMap();
  private last: { draft: Draft; problems: DraftProblem[] } | undefined;

  /** The errors first. */
  problemsOf(draft: Draft): readonly DraftProblem[] {
    if (this.last?.draft !== draft) {
      const { maze, scenario } = draft;
      const ofMaze = maze
        ? validateMaze(
            maze,
            { ...DEFAULT_COUNTS, hasOtherSkills: helpsStudent(scenario) },
            this.levels,
          )
        : [];
      const problems = [
        ...ofMaze,
        ...validateScenario({ ...scenario, questions: questionsOf(draft) }, maze),
        // A parent who keeps a few letters means the other words to rest.
        ...adviceOn(scenario, new Vocabulary(scenario).alphabet),
      ];
      this.last = { draft, problems: problems.sort(errorsFirst) };
    }
    return this.last.problems;
  }
}
