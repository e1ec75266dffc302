// A scenario as a mode.
import { Maze } from '../engine/Maze.js';
import { resolveCounts } from '../engine/rules.js';
import { isError } from '../format/Diagnostic.js';
import { MazeFileError } from '../format/parseMaze.js';
import { BUNDLED_WORDS } from '../scenario/bundledWords.js';
import { ScenarioFile } from '../scenario/readScenario.js';
import { unknownName } from '../scenario/scenarioData.js';
import { ScenarioGame } from '../scenario/ScenarioGame.js';
import { parseWords, scenarioSnapshotShape } from '../scenario/storedShapes.js';
import { Vocabulary } from '../scenario/Vocabulary.js';
import { describeMazeEvent } from '../text/events.js';
import { InputError } from '../text/InputError.js';
import { classic } from './classic.js';
import type { Mode } from './Mode.js';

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
