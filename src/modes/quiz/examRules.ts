// How a game puts a question and judges the reply.
import type { RandomStream } from '../../core/RandomStream.js';
import { arranged, lettersOf } from '../../questions/choices.js';
import { verdictOn, type Verdict } from '../../questions/marking/mark.js';
import { isTyped, type Question, type Reply } from '../../questions/Question.js';

/** A question's choices as a student meets them. */
export interface Posed {
  /** In the order shown; none if the answer is typed. */
  readonly choices: readonly string[];
  /** The author's letter for each choice, if one of them names others so. */
  readonly letters?: readonly string[];
  /** Set if all that apply are to be ticked. */
  readonly many?: true;
}

/** The part of a quiz's rules that differs between their versions. */
export interface ExamRules {
  readonly version: number;
  pose(question: Question, random: RandomStream): Posed;
  /** An exam has no key, and gives none. */
  verdictOn?(question: Question, reply: Reply): Verdict;
}

export const EXAM_RULES: ExamRules = {
  version: 2,
  verdictOn,

  pose(question, random) {
    if (isTyped(question)) return { choices: [] };
    const letters = lettersOf(question);
    return {
      choices: arranged(question, random),
      ...(letters.length > 0 && { letters }),
      ...(question.kind === 'all' && { many: true }),
    };
  },
};

export const KEYLESS_RULES: ExamRules = { ...EXAM_RULES, verdictOn: undefined };
