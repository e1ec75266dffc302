// A scenario as a mode.
import { isError } from '../../core/files/Diagnostic.js';
import { describeMazeEvent } from '../../core/text/events.js';
import { InputError } from '../../core/text/InputError.js';
import { MazeFileError } from '../../maze/format/parseMaze.js';
import { Maze } from '../../maze/Maze.js';
import { resolveCounts } from '../../maze/rules.js';
import { classic } from '../classic/rules.js';
import type { Mode } from '../Mode.js';
import { BUNDLED_WORDS } from './bundledWords.js';
import { ScenarioFile } from './readScenario.js';
import { unknownName } from './scenarioData.js';
import { ScenarioGame } from './ScenarioGame.js';
import { parseWords, scenarioSnapshotShape } from './storedShapes.js';
import { Vocabulary } from './Vocabulary.js';

/** How often a rule of scenarios alone has been mended. */
const OWN_MENDS = 0;

export const scenario: Mode = {
  // A scenario holds a classic game, so a mended classic rule changes it too.
  rulesVersion: classic.rulesVersion + OWN_MENDS,
  hashedFields: [...classic.hashedFields, 'screen', 'target', 'elements'],

  describe(event) {
    if ('text' in event) return String(event.text);
    if (event.type === 'escaped') return 'You have won!';
    return event.type === 'no-timer' ? 'No timer is running.' : describeMazeEvent(event);
  },

  /** The prepared spec carries the bundled words if it uses them, so that they can change later. */
  prepare(spec) {
    const { seed, sources } = spec;
    const counts = resolveCounts(spec.options);
    const file = new ScenarioFile(sources.scenario ?? '');
    const { scenario: script } = file;
    const words = script?.words ? undefined : (sources.words ?? JSON.stringify(BUNDLED_WORDS));
    const defaults = parseWords(words ?? '[]');
    const { maze, diagnostics } = file.check(sources.maze, counts, defaults);
    if (!script || diagnostics.some(isError)) throw new MazeFileError(diagnostics);
    const vocabulary = new Vocabulary(script, defaults);
    const category =
      spec.options.category === undefined ? undefined : String(spec.options.category);
    if (category !== undefined && !vocabulary.categories.includes(category)) {
      throw new InputError(unknownName('category', category, vocabulary.categories));
    }
    const showsWords = script.screens.some(({ elements }) =>
      elements.some(({ show }) => show !== 'letter'),
    );
    return {
      mode: scenario,
      spec: {
        ...spec,
        options: { ...counts, ...(category && { category }) },
        sources: { ...sources, ...(words && { words }) },
      },
      levels: maze?.levels ?? [],
      warnings: diagnostics,
      heading: script.title,
      clips: script.clips,
      categories: showsWords ? vocabulary.categories : [],
      snapshotShape: () => scenarioSnapshotShape(script, maze),
      start: () =>
        new ScenarioGame(script, vocabulary, maze && new Maze(maze, { ...counts, seed }), {
          seed,
          category,
        }),
    };
  },
};
