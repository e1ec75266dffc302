// From a quiz to the page that its class plays.
import { cautionsOn, packSpec } from '../../../../app/share/pack.js';
import { gameInDesk, pageOf } from '../../../../app/share/page.js';
import { prepareGame } from '../../../../catalog/modes.js';
import type { GameSpec, PreparedQuiz } from '../../../../engine/Rules.js';
import { formatBank } from '../../../../questions/bank.js';
import { questionsOf, type Quiz } from '../quiz.js';

/** How a quiz would go out. */
export interface Plan {
  /** How many questions a game draws. */
  readonly count: number;
  readonly cautions: readonly string[];
}

/** The game of a quiz that has questions. */
export async function prepare(quiz: Quiz): Promise<PreparedQuiz> {
  const sources = { questions: formatBank(questionsOf(quiz)) };
  const spec = { mode: 'quiz', seed: '', title: quiz.title, options: optionsOf(quiz), sources };
  return (await prepareGame(spec)) as PreparedQuiz;
}

/** What `share` would say of a quiz. */
export async function planOf(quiz: Quiz): Promise<Plan> {
  const prepared = await prepare(quiz);
  return { count: Number(prepared.spec.options.count), cautions: cautionsOn(prepared, false) };
}

/** The page that `share` would write. `game` is the script of a quiz's page, as the desk carries it. */
export async function classPage(quiz: Quiz, game: string): Promise<string> {
  const spec = packSpec(await prepare(quiz), optionsOf(quiz));
  return pageOf(
    { title: quiz.title, spec, files: {}, animation: true, sound: true },
    gameInDesk(game),
  );
}

/** Only those that the teacher has chosen. */
function optionsOf({ isExam, count }: Quiz): GameSpec['options'] {
  return { ...(count && { count }), ...(isExam && { exam: true }) };
}
