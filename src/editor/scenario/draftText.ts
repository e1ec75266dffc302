// Between a draft and the texts of its files.
import { isError, type Diagnostic } from '../../core/files/Diagnostic.js';
import { MazeFileError } from '../../core/files/MazeFileError.js';
import { withLineEndsOf, withLineFeeds } from '../../core/text/lineEnds.js';
import { isSame } from '../../core/yaml/likeness.js';
import { rewriteYaml } from '../../core/yaml/mergeYaml.js';
import type { Complaint } from '../../core/yaml/YamlFile.js';
import { formatMaze, readDraft } from '../../maze/format/readDraft.js';
import { formatBank, parseBank } from '../../questions/bank.js';
import { buildingFor } from '../../modes/quiz/classrooms.js';
import { USUAL_DRAW } from '../../questions/draw.js';
import type { Sources } from '../../engine/Rules.js';
import { ScenarioFile } from '../../modes/scenario/file/readScenario.js';
import {
  EMPTY_SCENARIO,
  mazeFileOf,
  NEWEST_VERSION,
  type Scenario,
} from '../../modes/scenario/Scenario.js';
import { dataOf } from '../../modes/scenario/file/scenarioData.js';
import type { Draft } from './Draft.js';

/**
 * The draft that some sources hold, with the faulty cells that had to be left open, and the parts
 * of the YAML that are kept but not read. Throws a MazeFileError if a part could not be read at all, as saving would then lose it.
 */
export function draftOf(sources: Sources): {
  draft: Draft;
  repairs: Diagnostic[];
  unread: readonly Complaint[];
} {
  const file = sources.scenario === undefined ? undefined : new ScenarioFile(sources.scenario);
  if (file?.errors.length) throw new MazeFileError(file.errors);
  const scenario = file?.scenario ?? EMPTY_SCENARIO;
  const mazeText = mazeTextOf(sources, file);
  const { draft: maze, diagnostics = [] } = mazeText === undefined ? {} : readDraft(mazeText);
  if (mazeText !== undefined && !maze) throw new MazeFileError(diagnostics);
  const bank = sources.questions === undefined ? undefined : parseBank(sources.questions);
  const made =
    bank && !file && !maze ? buildingFor(Math.min(USUAL_DRAW, bank.length), '') : undefined;
  return {
    draft:
      bank && !file
        ? {
            maze: maze ?? made?.maze,
            scenario: { ...scenario, questions: bank, doors: made?.doors },
          }
        : { maze, scenario: { ...scenario, maze: undefined }, ...(bank && { bank }) },
    repairs: diagnostics.filter(isError),
    unread: file?.yaml.omitted ?? [],
  };
}

/**
 * The texts of a draft, keeping the comments, title lines and line ends of the `original` ones, and
 * the maze in its own file if it was there. With nothing but a maze, and no comments to keep, there
 * is no scenario text: the maze is a plain maze file.
 */
export function sourcesOf(draft: Draft, original: Sources): Sources {
  const file = new ScenarioFile(original.scenario ?? `version: ${NEWEST_VERSION}\n`);
  const { scenario, bank } = draft;
  if (typeof scenario.questions !== 'string' || !bank) return textsOf(draft, file, original);
  return scenario.questions === file.scenario?.questions
    ? { ...textsOf(draft, file, original), questions: formatBank(bank) }
    : textsOf({ ...draft, scenario: { ...scenario, questions: bank } }, file, original);
}

/** The same but for a file of questions. `file` was read from `original`. */
function textsOf({ maze, scenario }: Draft, file: ScenarioFile, original: Sources): Sources {
  const mazeFile = file.scenario && mazeFileOf(file.scenario);
  const mazeText =
    maze &&
    withTitles(
      formatMaze(maze),
      mazeTextOf(original, original.scenario === undefined ? undefined : file),
    );
  if (mazeText === undefined) return { scenario: rewritten(file, scenario, original) };
  const plain = withLineEndsOf(original.maze ?? original.scenario, mazeText);
  if (mazeFile)
    return { scenario: rewritten(file, { ...scenario, maze: mazeFile }, original), maze: plain };
  if (
    isSame(dataOf({ ...scenario, version: NEWEST_VERSION }), dataOf(EMPTY_SCENARIO)) &&
    !file.yaml.hasNotes
  )
    return { maze: plain };
  return { scenario: rewritten(file, { ...scenario, maze: withLineFeeds(mazeText) }, original) };
}

/** The name of the file in which a scenario keeps its maze, if it keeps it in one. */
export function mazeFileIn(sources: Sources): string | undefined {
  const { scenario } = new ScenarioFile(sources.scenario ?? '');
  return scenario && mazeFileOf(scenario);
}

/** The same sources, with the maze and the questions written into the scenario if they were in files of their own. */
export function withAllInside(sources: Sources): Sources {
  const { maze, questions } = sources;
  if (sources.scenario === undefined || (maze ?? questions) === undefined) return sources;
  const file = new ScenarioFile(sources.scenario);
  const inside = {
    ...(maze && { maze: withLineFeeds(maze) }),
    ...(questions && { questions: parseBank(questions) }),
  };
  return {
    scenario: rewritten(file, { ...(file.scenario ?? EMPTY_SCENARIO), ...inside }, sources),
  };
}

/** The text of `file`, which was read from `original`, once it has been changed to say `scenario`. */
function rewritten(file: ScenarioFile, scenario: Scenario, original: Sources): string {
  return rewriteYaml(
    file.yaml,
    original.scenario,
    dataOf(file.scenario ?? EMPTY_SCENARIO),
    dataOf(scenario),
  );
}

/** The maze's own text, wherever it is kept. */
function mazeTextOf(sources: Sources, file: ScenarioFile | undefined): string | undefined {
  return file?.scenario && mazeFileOf(file.scenario) === undefined
    ? file.scenario.maze
    : sources.maze;
}

/** A maze's text under the title lines of its original; or the original itself, if the maze is the same. */
function withTitles(text: string, original: string | undefined): string {
  const { draft, headerLine, diagnostics } = readDraft(original ?? '');
  if (original === undefined || !draft || !headerLine) return text;
  if (formatMaze(draft) === text && !diagnostics.some(isError)) return original;
  return [...original.split(/\r\n?|\n/, headerLine - 1), text].join('\n');
}
