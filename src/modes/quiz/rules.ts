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
import { parsePaper, withPaper } from './paper.js';
import { planQuiz, quizSnapshotShape } from './plan.js';
import { QuizGame } from './QuizGame.js';

/** Of the state, besides the classic game's. */
export const QUIZ_FIELDS = ['question', 'remaining', 'doors'];

export const quizRules: Rules<PreparedQuiz> = {
  rulesVersion: EXAM_RULES.version,
  hashedFields: [...classicRules.hashedFields, ...QUIZ_FIELDS],
  describe: describeQuizEvent,
  setbackOf: mazeSetbackOf,

  /** The prepared spec of an exam has no key in it, so neither has what is made from that. */
  prepare(spec, rulesVersion) {
    const { seed, options } = spec;
    const sources = options.exam ? withPaper(spec.sources) : spec.sources;
    const questions = options.exam
      ? parsePaper(sources.paper ?? '')
      : parseBank(sources.questions ?? '');
    const checked =
      sources.maze === undefined ? undefined : checkMaze(sources.maze, resolveCounts(spec.options));
    if (checked && !checked.maze) throw new MazeFileError(checked.diagnostics);
    const plan = planQuiz(questions, spec, { maze: checked?.maze }, rulesVersion);
    return {
      rules: { ...quizRules, rulesVersion: plan.examRules.version },
      spec: {
        ...spec,
        sources,
        options: { ...plan.counts, count: plan.count, ...(options.exam ? { exam: true } : {}) },
      },
      levels: plan.maze.levels,
      facts: {},
      warnings: checked?.diagnostics ?? [],
      takesBraces: true,
      exam: {
        questions,
        stage: sources.maze,
        marksOf: (game: QuizGame) => game.examiner,
      },
      start: () => new QuizGame(plan, seed),
      snapshotShape: () => quizSnapshotShape(plan),
    };
  },
};
