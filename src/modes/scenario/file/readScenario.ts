// A scenario's YAML text to a draft, and its mistakes to lines and columns.
import { errorsFirst, reportable, type Diagnostic } from '../../../core/files/Diagnostic.js';
import { MOST_PLACED, YamlFile, type Complaint } from '../../../core/yaml/YamlFile.js';
import { checkMaze } from '../../../maze/format/parseMaze.js';
import type { MazeDefinition } from '../../../maze/MazeDefinition.js';
import type { Counts } from '../../../maze/rules.js';
import type { Question } from '../../../questions/Question.js';
import type { Word } from '../../letters/LetterGame.js';
import { helpsStudent, MAX_RULES, mazeFileOf, type Scenario } from '../Scenario.js';
import { ScenarioReader } from './scenarioData.js';
import { validateScenario } from './validateScenario.js';
import { Vocabulary } from '../../letters/Vocabulary.js';

/** A scenario's file, read as far as its shape. */
export class ScenarioFile {
  readonly yaml: YamlFile;
  /** Missing if the text is not YAML at all. */
  readonly scenario: Scenario | undefined;
  /** The faults of its shape. With none, the scenario holds all of the file's data. */
  readonly errors: readonly Diagnostic[];

  /** Never throws. */
  constructor(source: string) {
    this.yaml = new YamlFile(source, { name: 'when', most: MAX_RULES, noun: 'rules' });
    this.errors = this.yaml.errors;
    if (this.errors.length > 0) return;
    const reader = new ScenarioReader();
    this.scenario = reader.scenario(this.yaml.data);
    this.errors = this.located(reader.complaints);
  }

  /**
   * Every finding, and the maze if the scenario can be played.
   * `mazeText` is the content of the maze's file, where the scenario names one, and `defaults` the
   * words to use if it lists none. `questions` are those from a file.
   */
  check(
    mazeText: string | undefined,
    counts: Counts,
    defaults?: readonly Word[],
    questions?: readonly Question[],
  ): { maze?: MazeDefinition; diagnostics: Diagnostic[] } {
    const { scenario, errors } = this;
    if (!scenario) return { diagnostics: reportable(errors) };
    const file = mazeFileOf(scenario);
    const checked =
      scenario.maze === undefined
        ? undefined
        : checkMaze((file ? mazeText : scenario.maze) ?? '', {
            ...counts,
            hasOtherSkills: helpsStudent(scenario),
          });
    const ofMaze = (checked?.diagnostics ?? []).map((diagnostic) =>
      this.placeInMaze(diagnostic, file),
    );
    const complaints = validateScenario(
      {
        words: new Vocabulary(scenario, defaults).words,
        ...scenario,
        ...(questions && { questions }),
      },
      checked?.maze,
    ).toSorted(errorsFirst);
    // A value of the wrong shape was left out, and need not be missed as well.
    const fresh = this.located(complaints).filter(
      ({ line }) => !errors.some((known) => known.line === line),
    );
    return {
      maze: checked?.maze,
      diagnostics: reportable([...errors, ...this.yaml.warnings, ...ofMaze, ...fresh]),
    };
  }

  /** The first complaints, at their places. */
  located(complaints: readonly Complaint[]): Diagnostic[] {
    return complaints.slice(0, MOST_PLACED).map((complaint) => this.yaml.locate(complaint));
  }

  /** A finding in the maze: on its own line of a block, or else at `maze:` with its place in words. */
  private placeInMaze(finding: Diagnostic, file: string | undefined): Diagnostic {
    const { line, column, severity } = finding;
    const message = `${file ? `${file}:` : 'in the maze, at '}${line}:${column}: ${finding.message}`;
    const inBlock = file ? undefined : this.yaml.locateInBlock(['maze'], finding);
    return inBlock ?? this.yaml.locate({ path: ['maze'], severity, message });
  }
}
