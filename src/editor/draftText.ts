// Between a draft and the texts of its files.
import { visit } from 'yaml';
import { isError, type Diagnostic } from '../format/Diagnostic.js';
import { MazeFileError } from '../format/parseMaze.js';
import { formatMaze, readDraft } from '../format/readDraft.js';
import type { GameSpec } from '../modes/Mode.js';
import { ScenarioFile } from '../scenario/readScenario.js';
import { EMPTY_SCENARIO, mazeFileOf } from '../scenario/Scenario.js';
import { dataOf } from '../scenario/scenarioData.js';
import type { Draft } from './Draft.js';
import { isSame, mergeYaml } from './mergeYaml.js';

type Sources = GameSpec['sources'];

/**
 * The draft that some sources hold, with the faulty cells that had to be left open. Throws a
 * MazeFileError if a part could not be read at all, as saving would then lose it.
 */
export function draftOf(sources: Sources): { draft: Draft; repairs: Diagnostic[] } {
  const file = sources.scenario === undefined ? undefined : new ScenarioFile(sources.scenario);
  if (file?.diagnostics.length) throw new MazeFileError(file.diagnostics);
  const scenario = file?.scenario ?? EMPTY_SCENARIO;
  const mazeText = mazeTextOf(sources, file);
  const { draft: maze, diagnostics = [] } = mazeText === undefined ? {} : readDraft(mazeText);
  if (mazeText !== undefined && !maze) throw new MazeFileError(diagnostics);
  return {
    draft: { maze, scenario: { ...scenario, maze: mazeFileOf(scenario) } },
    repairs: diagnostics.filter(isError),
  };
}

/**
 * The texts of a draft, keeping the comments and title lines of the `original` ones. With nothing
 * but a maze, and no comments to keep, there is no scenario text: the maze is a plain maze file.
 */
export function sourcesOf({ maze, scenario }: Draft, original: Sources): Sources {
  const file = new ScenarioFile(original.scenario ?? 'version: 1\n');
  const mazeText =
    maze &&
    withTitles(
      formatMaze(maze),
      mazeTextOf(original, original.scenario === undefined ? undefined : file),
    );
  const isOnlyMaze = mazeText !== undefined && isSame(dataOf(scenario), dataOf(EMPTY_SCENARIO));
  if (isOnlyMaze && !hasComments(file)) return { maze: mazeText };

  const before = dataOf(file.scenario ?? EMPTY_SCENARIO);
  const after = dataOf({ ...scenario, maze: maze && (scenario.maze ?? mazeText) });
  const beside = maze && scenario.maze !== undefined ? { maze: mazeText } : {};
  if (original.scenario !== undefined && isSame(before, after))
    return { scenario: original.scenario, ...beside };
  mergeYaml(file.document, before, after);
  return { scenario: file.document.toString({ lineWidth: 0 }), ...beside };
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

/** Whether a file has any comment. */
function hasComments({ document }: ScenarioFile): boolean {
  let isFound = Boolean(document.comment ?? document.commentBefore);
  visit(document, {
    Node: (_, node) => void (isFound ||= Boolean(node.comment ?? node.commentBefore)),
  });
  return isFound;
}
