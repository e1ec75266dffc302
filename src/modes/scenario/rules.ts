// A scenario's rules: from a spec to a ScenarioGame.
import { isError } from '../../core/files/Diagnostic.js';
import { MazeFileError } from '../../core/files/MazeFileError.js';
import { InputError } from '../../core/text/InputError.js';
import { unknownName } from '../../core/text/nearest.js';
import { Maze } from '../../maze/Maze.js';
import { resolveCounts } from '../../maze/rules.js';
import { mazeSnapshotShape } from '../../maze/snapshotShapes.js';
import { mazeSetbackOf } from '../../maze/wording.js';
import { parseBank } from '../../questions/bank.js';
import { classicRules } from '../classic/rules.js';
import { describeQuizEvent } from '../quiz/occasions.js';
import { planQuiz, quizSnapshotShape, type QuizPlan } from '../quiz/plan.js';
import { QuizGame } from '../quiz/QuizGame.js';
import { QUIZ_FIELDS } from '../quiz/rules.js';
import type { Examined, PreparedGame, Rules } from '../Rules.js';
import { BUNDLED_WORDS } from './bundledWords.js';
import { ScenarioFile } from './readScenario.js';
import type { Scenario } from './Scenario.js';
import { ScenarioGame } from './ScenarioGame.js';
import { parseWords, scenarioSnapshotShape } from './storedShapes.js';
import { Vocabulary } from './Vocabulary.js';

/** How often a rule of scenarios alone has been mended. */
const OWN_MENDS = 0;

/** A report prepares one scenario hundreds of times. */
let last: { text: string | undefined; file: ScenarioFile } | undefined;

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
    return event.type === 'no-timer' ? 'No timer is running.' : describeQuizEvent(event);
  },

  /** The prepared spec carries the bundled words if it uses them, so that they can change later. */
  prepare(spec) {
    const { seed, sources } = spec;
    const counts = resolveCounts(spec.options);
    if (last?.text !== sources.scenario || !last)
      last = { text: sources.scenario, file: new ScenarioFile(sources.scenario ?? '') };
    const { file } = last;
    const { scenario: script } = file;
    const words = script?.words ? undefined : (sources.words ?? JSON.stringify(BUNDLED_WORDS));
    const defaults = parseWords(words ?? '[]');
    const bank = sources.questions === undefined ? undefined : parseBank(sources.questions);
    const { maze, diagnostics } = file.check(sources.maze, counts, defaults, bank);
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
    const questions = bank ?? (typeof script.questions === 'object' ? script.questions : []);
    const plan = questions.length > 0 ? planQuiz(questions, spec, { ...script, maze }) : undefined;
    if (!plan && spec.options.count !== undefined)
      throw new InputError('--count needs questions, and this scenario has none');
    const newMaze = (): Maze | QuizGame | undefined =>
      plan ? new QuizGame(plan, seed) : maze && new Maze(maze, { ...counts, seed });
    return {
      rules: scenarioRules,
      spec: {
        ...spec,
        options: {
          ...counts,
          ...(plan && { ...plan.counts, count: plan.count }),
          ...(category && { category }),
        },
        sources: { ...sources, ...(words && { words }) },
      },
      levels: (plan?.maze ?? maze)?.levels ?? [],
      facts: {},
      warnings: diagnostics,
      scenario: script,
      categories: showsWords ? vocabulary.categories : [],
      snapshotShape: () =>
        scenarioSnapshotShape(
          script,
          plan ? quizSnapshotShape(plan) : maze && mazeSnapshotShape(maze),
        ),
      start: () => new ScenarioGame(script, vocabulary, newMaze(), { seed, category }),
      ...(plan && examined(plan)),
    };
  },
};

/** What a prepared scenario has besides, if it has questions. */
function examined({
  questions,
}: QuizPlan): Pick<Examined, 'exam' | 'takesBraces'> & { rules: Rules } {
  return {
    rules: { ...scenarioRules, hashedFields: [...scenarioRules.hashedFields, ...QUIZ_FIELDS] },
    takesBraces: true,
    exam: {
      questions,
      carried: {},
      marksOf: ({ maze }: ScenarioGame) => (maze as QuizGame).examiner,
    },
  };
}
