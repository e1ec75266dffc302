// A scenario's rules: from a spec to a ScenarioGame.
import { isError } from '../../core/files/Diagnostic.js';
import { MazeFileError } from '../../core/files/MazeFileError.js';
import { InputError } from '../../core/text/InputError.js';
import { unknownName } from '../../core/text/nearest.js';
import { Maze } from '../../maze/Maze.js';
import { resolveCounts } from '../../maze/rules.js';
import { describeMazeEvent, mazeSetbackOf } from '../../maze/wording.js';
import { classicRules } from '../classic/rules.js';
import type { PreparedGame, Rules } from '../Rules.js';
import { BUNDLED_WORDS } from './bundledWords.js';
import { ScenarioFile } from './readScenario.js';
import type { Scenario } from './Scenario.js';
import { ScenarioGame } from './ScenarioGame.js';
import { parseWords, scenarioSnapshotShape } from './storedShapes.js';
import { Vocabulary } from './Vocabulary.js';

/** How often a rule of scenarios alone has been mended. */
const OWN_MENDS = 0;

/** A scenario that is ready to play. */
export interface PreparedScenario extends PreparedGame {
  readonly scenario: Scenario;
  /** The values that `options.category` may take. */
  readonly categories: readonly string[];
}

export const scenarioRules: Rules<PreparedScenario> = {
  // A scenario holds a classic game, so a mended classic rule changes it too.
  rulesVersion: classicRules.rulesVersion + OWN_MENDS,
  hashedFields: [...classicRules.hashedFields, 'screen', 'target', 'elements'],
  setbackOf: mazeSetbackOf,

  describe(event) {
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
      rules: scenarioRules,
      spec: {
        ...spec,
        options: { ...counts, ...(category && { category }) },
        sources: { ...sources, ...(words && { words }) },
      },
      levels: maze?.levels ?? [],
      facts: {},
      warnings: diagnostics,
      scenario: script,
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
