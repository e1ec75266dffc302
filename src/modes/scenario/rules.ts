// A scenario's rules: from a spec to a ScenarioGame.
import { keepingLast } from '../../core/caches.js';
import { isError, warningAt } from '../../core/files/Diagnostic.js';
import { MazeFileError } from '../../core/files/MazeFileError.js';
import { InputError } from '../../core/text/InputError.js';
import { unknownName } from '../../core/text/nearest.js';
import { Maze } from '../../maze/Maze.js';
import { MazeGame } from '../../maze/view/MazeGame.js';
import { resolveCounts } from '../../maze/rules.js';
import { mazeSnapshotShape } from '../../maze/snapshotShapes.js';
import { mazeSetbackOf } from '../../maze/view/wording.js';
import { formatBank, parseBank } from '../../questions/bank.js';
import type { Question } from '../../questions/Question.js';
import { classicRules } from '../classic/rules.js';
import { describeQuizEvent } from '../quiz/occasions.js';
import { planQuiz, quizSnapshotShape, type QuizPlan } from '../quiz/plan.js';
import { QuizGame } from '../quiz/QuizGame.js';
import { QUIZ_FIELDS, quizRules } from '../quiz/rules.js';
import type {
  Auditable,
  GameSpec,
  PreparedQuiz,
  PreparedLetterGame,
  Media,
  Rules,
} from '../../engine/Rules.js';
import { adviceOn } from './file/advice.js';
import { BUNDLED_WORDS } from '../letters/bundledWords.js';
import { baseOf, languageOf } from '../letters/languages.js';
import { ScenarioFile } from './file/readScenario.js';
import { hasNewRules, rewardOf, type Word } from '../letters/LetterGame.js';
import { choosesTargets, type Scenario } from './Scenario.js';
import { ScenarioGame } from './ScenarioGame.js';
import { piecesOf } from './speech.js';
import { parseWeights, parseWords, scenarioSnapshotShape } from './storedShapes.js';
import { Vocabulary } from '../letters/Vocabulary.js';

/** A report prepares one scenario hundreds of times. */
const fileOf = keepingLast((text: string) => new ScenarioFile(text));

/** A scenario that is ready to play. */
export interface PreparedScenario extends Auditable {
  readonly scenario: Scenario;
  /** The values that `options.category` may take, each with a word that has a picture if any has. */
  readonly categories: readonly { name: string; example: Word }[];
}

export const scenarioRules: Rules<PreparedScenario | PreparedQuiz> = {
  // A scenario holds a classic game, so a mended classic rule changes it too.
  rulesVersion: classicRules.rulesVersion,
  hashedFields: [...classicRules.hashedFields, 'screen', 'target', 'elements'],
  setbackOf: mazeSetbackOf,

  describe(event) {
    if (event.type === 'escaped') return 'You have won!';
    return event.type === 'no-timer' ? 'No timer is running.' : describeQuizEvent(event);
  },

  /** The prepared spec carries the bundled words if it uses them, so that they can change later. */
  prepare(spec, rulesVersion) {
    const { seed, sources } = spec;
    const counts = resolveCounts(spec.options);
    const file = fileOf(sources.scenario ?? '');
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
    if (spec.options.exam) return examOf(questions, spec);
    const plan =
      questions.length > 0
        ? planQuiz(questions, spec, { ...script, maze }, rulesVersion)
        : undefined;
    if (!plan && spec.options.count !== undefined)
      throw new InputError('--count needs questions, and this scenario has none');
    const [player, weights] = [
      spec.options.player?.toString().trim(),
      parseWeights(spec.options.weights),
    ];
    if (player === '') throw new InputError('--player needs a name');
    if (player && !choosesTargets(script))
      throw new InputError('--player needs a letter game, and this scenario asks for no letter');
    const newMaze = (): MazeGame | QuizGame | undefined =>
      plan ? new QuizGame(plan, seed) : maze && new MazeGame(new Maze(maze, { ...counts, seed }));
    return {
      rules: scenarioRules,
      spec: {
        ...spec,
        options: {
          ...counts,
          ...(plan && { ...plan.counts, count: plan.count }),
          ...(category && { category }),
          ...(player && { player }),
          ...(weights && { weights }),
        },
        sources: { ...sources, ...(words && { words }) },
      },
      levels: (plan?.maze ?? maze)?.levels ?? [],
      facts: {},
      warnings: diagnostics,
      scenario: script,
      categories: showsWords
        ? vocabulary.categories.map((name) => ({ name, example: exampleOf(name, vocabulary) }))
        : [],
      media: () => mediaOf(script),
      joinsAccents: hasNewRules(script),
      audit: () => ({ diagnostics: file.located(adviceOn(script)) }),
      snapshotShape: () =>
        scenarioSnapshotShape(
          script,
          plan ? quizSnapshotShape(plan) : maze && mazeSnapshotShape(maze),
        ),
      // The target is the answer, which a child has to work out.
      playerViewFor: (game, isFoggy) =>
        isFoggy ? { report: () => ({ ...game.state, target: null }) } : undefined,
      start: () => new ScenarioGame(script, vocabulary, newMaze(), { seed, category, weights }),
      ...(choosesTargets(script) && { lesson: lessonOf(script, vocabulary, player) }),
      ...(plan && quizPartsOf(plan, script)),
    };
  },
};

/** A scenario's questions alone, as an exam. Its screens and rules may tell the answers, and its maze may need them. */
function examOf(questions: readonly Question[], spec: GameSpec): PreparedQuiz {
  if (questions.length === 0)
    throw new InputError('--exam needs questions, and this scenario has none');
  const note = "an exam has only a scenario's questions, and not its maze, screens or rules";
  const sources = { questions: formatBank(questions) };
  return {
    ...quizRules.prepare({ ...spec, mode: 'quiz', sources }),
    warnings: [warningAt(1, 1, note)],
  };
}

/** What a prepared scenario has besides, if it has questions. */
function quizPartsOf(
  { questions, examRules }: QuizPlan,
  scenario: Scenario,
): Pick<PreparedQuiz, 'exam' | 'takesBraces'> & { rules: Rules } {
  return {
    rules: {
      ...scenarioRules,
      rulesVersion: examRules.version,
      hashedFields: [...scenarioRules.hashedFields, ...QUIZ_FIELDS],
    },
    takesBraces: true,
    exam: {
      questions,
      stage: { ...scenario, questions: undefined, title: undefined },
      marksOf: ({ inner }: ScenarioGame) => (inner as QuizGame).examiner,
    },
  };
}

/** What a prepared scenario has besides, if it asks for letters. Of the first version, only a game without a maze is surely a child's. */
function lessonOf(
  scenario: Scenario,
  { letters }: Vocabulary,
  player: string | undefined,
): PreparedLetterGame['lesson'] {
  return {
    language: baseOf(scenario.language),
    letters,
    player,
    isCounted: player !== undefined || (!hasNewRules(scenario) && scenario.maze === undefined),
    phrases: { ...languageOf(scenario.language).phrases, reward: rewardOf(scenario) },
  };
}

/** The word that stands for a category. */
function exampleOf(category: string, { words }: Vocabulary): Word {
  const own = words.filter((word) => word.category === category);
  return own.find(({ image, drawing, picture }) => image ?? drawing ?? picture) ?? own[0];
}

/** As the scenario names them. */
function mediaOf(scenario: Scenario): Media {
  const { title, language, clips, words = [] } = scenario;
  const images = [...new Set(words.flatMap(({ image }) => image ?? []))];
  return { title, language, clips, images, pieces: clips ? [...piecesOf(scenario).keys()] : [] };
}
