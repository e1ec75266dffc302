// Reading the texts that a game is made from.
import { errorAt, type Diagnostic } from '../core/files/Diagnostic.js';
import { InputError, messageOf } from '../core/text/InputError.js';
import { MazeFileError } from '../maze/format/parseMaze.js';
import { readText, type FileReader, type ReadOptions } from '../store/Files.js';
import type { GameSpec } from './Mode.js';
import { mazeFileOf } from './scenario/Scenario.js';

/** A file's own text, and the sources of a spec that it gives. */
export interface Sources {
  readonly text: string;
  readonly sources: GameSpec['sources'];
  /** Why a scenario, or the maze that it names, could not be read, where one fault says it all. */
  readonly problem?: Diagnostic;
}

/** By its content first, as the editor writes a plain maze whatever the file is called. */
export function isScenario(path: string, text: string): boolean {
  const opening = text.slice(0, 1 << 16);
  if (/^\d+[ \t,;]+\d+[ \t,;]+\d+[ \t,;]*$/m.test(opening)) return false;
  return /\.ya?ml$/i.test(path) || /^(screens|rules|maze|words):/m.test(opening);
}

/** Reads a maze, or a scenario and the maze that it names. Throws a MazeFileError if the file itself cannot be read. */
export async function readSources(
  files: FileReader,
  path: string,
  options?: ReadOptions,
): Promise<Sources> {
  let text: string;
  try {
    text = readText(files, path, options);
    if (/^\s*\{\s*"format":\s*"escape-recording"/.test(text))
      throw new InputError('this is a recording; open it with "escape replay" or "escape resume"');
  } catch (error) {
    throw new MazeFileError([errorAt(1, 1, messageOf(error))]);
  }
  if (!isScenario(path, text)) return { text, sources: { maze: text } };
  const file = new (await import('./scenario/readScenario.js')).ScenarioFile(text);
  // Reading it again would say no more, and a huge file would be refused twice as slowly.
  if (file.yaml.errors.length === 1)
    return { text, sources: { scenario: text }, problem: file.yaml.errors[0] };
  const name = file.scenario && mazeFileOf(file.scenario);
  try {
    return {
      text,
      sources: { scenario: text, ...(name && { maze: readText(files, files.under(path, name)) }) },
    };
  } catch (error) {
    const problem = file.yaml.locate({
      path: ['maze'],
      severity: 'error',
      message: `cannot read the maze "${name}": ${messageOf(error)}`,
    });
    return { text, sources: { scenario: text }, problem };
  }
}
