// The quiz: a classic maze in which skills, doors and TAs ask questions. See docs/quizzes.md.
//
// `QuizMaze` overrides the steps of a turn that hang on a question, and does them once it is
// answered. `Examiner` holds the deck and knows nothing of the maze, and `QuizGame` joins the two.
// A recording keeps the questions as they were understood, so a mended reader cannot change it.
import { COUNT_OPTIONS } from '../classic/options.js';
import { CLAIM, type Mode } from '../../engine/Mode.js';
import { DRAW_OPTION, EXAM_OPTION } from './options.js';

/** What only a file of questions has: a zip's first bytes, or a mark of Moodle XML, GIFT, Aiken, Anki or Open Trivia DB. */
const MARKS =
  /^(PK\x03\x04|ANSWER: ?[A-Z](\s*$|[.)] )|::.*::|\$CATEGORY:|#separator:)|<question\s+type=|"(correct_answer|answers)":/m;
/** A row of headings, answers in braces, or cards. */
const HINTS =
  /question.{0,200}[,;\t]"?answer|\{\s*([=~]|\d*:[A-Z_]+:|(T|F|TRUE|FALSE)\})|^[^\t\n]*[a-z][^\t\n]*\t.*[a-z]/i;

/** Two cards with one separator, which may be of their owner's choosing. */
const CARDS = /\S(\t|,|;| ?[-–—=:|/~+*>→]{1,6} ?|@@+|##+)[^]{1,700}?[^\s\d]\1/;

export const quiz: Mode = {
  name: 'quiz',
  noun: 'a quiz',
  options: [...COUNT_OPTIONS, DRAW_OPTION, EXAM_OPTION],
  file: {
    source: 'questions',
    bundled: 'cpp.csv',
    claim: (name, opening) =>
      !/\.ya?ml$/i.test(name) && MARKS.test(opening)
        ? CLAIM.byContent
        : /\.(csv|tsv|xlsx?|gift|xml)$/i.test(name)
          ? CLAIM.byName
          : HINTS.test(opening.slice(0, 2000)) ||
              (!/^[#@]/m.test(opening) && CARDS.test(opening.slice(0, 2000)))
            ? CLAIM.byHint
            : CLAIM.none,
    read: async ({ bytes }, beside) => (await import('./questionsFile.js')).readBank(bytes, beside),
  },
  rules: async () => (await import('./rules.js')).quizRules,
  ui: async () => new (await import('./ui/QuizUi.js')).QuizUi(),
};
