// How a quiz looks: a classic game, with rules of its own in the help.
import { SKILLS_TO_PASS } from '../../../maze/rules.js';
import type { PreparedGame } from '../../../engine/Rules.js';
import { MazeUi } from '../../classic/ui/MazeUi.js';
import { LET_OFF_TURNS } from '../occasions.js';

/** Only its help and its heading are its own. */
export class QuizUi extends MazeUi {
  override readonly help = [
    'QUIZZES',
    `Gather ${SKILLS_TO_PASS} skills ($), climb the ladders (^), and step beside the Instructor (%). A skill is earned by answering a question, and a shut door (++) opens for one. A TA (T) who stops you asks one too: a right answer lets you off for ${LET_OFF_TURNS} turns, and a miss costs your skills and starts the level afresh.`,
    '',
    'A question that you miss comes back later. The Instructor asks all that you have not yet answered rightly, so nobody escapes without them. At the end, or if you give up, you get a code to hand in.',
    '',
    'In an exam each question is asked once, any answer lets you go on, and nothing says whether it was right. Your teacher marks the code.',
  ];

  /** A student must know that the first answer is final. */
  override headingOf(prepared: PreparedGame): string {
    return super.headingOf(prepared) + (prepared.spec.options.exam ? ' · Exam' : '');
  }
}
