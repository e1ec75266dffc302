// The quiz's rules: from a spec to a QuizGame.
import { MazeFileError } from '../../core/files/MazeFileError.js';
import { checkMaze } from '../../maze/format/parseMaze.js';
import { resolveCounts } from '../../maze/rules.js';
import { mazeSetbackOf } from '../../maze/view/wording.js';
import { parseBank } from '../../questions/bank.js';
import { classicRules } from '../classic/rules.js';
import type { PreparedQuiz, Rules } from '../../engine/Rules.js';
import { EXAM_RULES } from './examRules.js';
import { describeQuizEvent } from './occasions.js';
import { planQuiz, quizSnapshotShape } from './plan.js';
import { QuizGame } from './QuizGame.js';

/** Of the state, besides the classic game's. */
export const QUIZ_FIELDS = ['question', 'remaining', 'doors'];

export const quizRules: Rules<PreparedQuiz> = {
  rulesVersion: EXAM_RULES.version,
  hashedFields: [...classicRules.hashedFields, ...QUIZ_FIELDS],
  describe: describeQuizEvent,
  setbackOf: mazeSetbackOf,

  prepare(spec, rulesVersion) {
    const { sources, seed } = spec;
    const questions = parseBank(sources.questions ?? '');
    const checked =
      sources.maze === undefined ? undefined : checkMaze(sources.maze, resolveCounts(spec.options));
    if (checked && !checked.maze) throw new MazeFileError(checked.diagnostics);
    const plan = planQuiz(questions, spec, { maze: checked?.maze }, rulesVersion);
    return {
      rules: { ...quizRules, rulesVersion: plan.examRules.version },
      spec: { ...spec, options: { ...plan.counts, count: plan.count } },
      levels: plan.maze.levels,
      facts: {},
      warnings: checked?.diagnostics ?? [],
      takesBraces: true,
      exam: {
        questions,
        carried: { maze: sources.maze },
        marksOf: (game: QuizGame) => game.examiner,
      },
      start: () => new QuizGame(plan, seed),
      snapshotShape: () => quizSnapshotShape(plan),
    };
  },
};
