// Reading the files that a scenario names.
import { contentOf, decodeText, warningsOfGuess } from '../../../core/files/decode.js';
import { isError } from '../../../core/files/Diagnostic.js';
import { MazeFileError } from '../../../core/files/MazeFileError.js';
import type { Neighbours } from '../../../core/files/Neighbours.js';
import { inspectImage } from '../../../core/pictures/imageFile.js';
import { messageOf } from '../../../core/text/InputError.js';
import { MOST_PLACED, type Path } from '../../../core/yaml/YamlFile.js';
import type { FileSources } from '../../../engine/Mode.js';
import { ScenarioFile } from './readScenario.js';
import { mazeFileOf } from '../Scenario.js';

/** The maze and the questions, where they are in files beside it. Images are only checked. Throws a MazeFileError. */
export async function companionsOf(text: string, beside: Neighbours): Promise<FileSources> {
  const { yaml, scenario } = new ScenarioFile(text);
  // Reading it again would say no more, and a huge file would be refused twice as slowly.
  if (yaml.errors.length === 1) throw new MazeFileError(yaml.errors);
  const read = async <T>(
    key: string,
    name: string,
    make: (bytes: Uint8Array) => T,
    path: Path = [key],
  ): Promise<T> => {
    try {
      return await make(beside.read(name));
    } catch (error) {
      const cause =
        error instanceof MazeFileError
          ? error.diagnostics.find(isError)?.message
          : messageOf(error);
      const message = `cannot read the ${key} "${name}": ${cause}`;
      throw new MazeFileError([yaml.locate({ path, severity: 'error', message })]);
    }
  };
  const [mazeFile, questions] = [scenario && mazeFileOf(scenario), scenario?.questions];
  const sources = mazeFile
    ? { maze: await read('maze', mazeFile, (bytes) => decodeText(bytes, beside.encoding)) }
    : {};
  const images = new Map(
    scenario?.words?.flatMap(({ image }, index) => (image ? [[image, index] as const] : [])),
  );
  for (const [image, index] of images)
    await read('image', image, inspectImage, ['words', index, 'image']);
  if (typeof questions !== 'string') return { sources, warnings: [] };
  const { readBank } = await import('../../quiz/questionsFile.js');
  const bank = await read('questions', questions, async (bytes) => {
    const content = contentOf(bytes, beside.encoding);
    const { sources, warnings } = await readBank(content.bytes, {
      ...beside,
      read: (name) => beside.read(name, questions),
    });
    return { sources, warnings: [...warningsOfGuess(content), ...warnings] };
  });
  return {
    sources: { ...sources, ...bank.sources },
    warnings: bank.warnings
      .slice(0, MOST_PLACED)
      .map(({ line, severity, message }) =>
        yaml.locate({ path: ['questions'], severity, message: `${questions}:${line}: ${message}` }),
      ),
  };
}
