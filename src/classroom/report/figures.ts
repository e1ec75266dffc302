// How a class did on each question and each topic, and which keys look wrong.
import { grouped } from '../../core/grouped.js';
import { likenessOf } from '../../questions/marking/mark.js';
import { firstTries, type Question } from '../../questions/Question.js';
import { LOST_CHOICE } from '../matching/Pairing.js';
import { percentOf, pointsOf, type MarkedAnswer } from './Paper.js';

/** The strongest students are this share of those who were asked, and at least so many. */
const STRONGEST = { share: 1 / 3, least: 3 };
/** A key looks wrong if this share of them, and no fewer than that least, give one other answer. */
const AGREEMENT = 0.6;

/** An answer, and how many students gave it, however they spelt it. */
export interface Tally {
  readonly given: string;
  readonly students: number;
}

/** One question's figures, each of which counts students. */
export interface Figures {
  readonly id: number;
  readonly question: Question;
  /** Those who were asked it. */
  readonly students: number;
  readonly rightFirstTime: number;
  /** Each wrong answer that was given at some try, the commonest first. */
  readonly wrong: readonly Tally[];
  /** Set if its key looks wrong: what the strongest students agree on, and how many of them there are. */
  readonly suspect?: Tally & { readonly of: number };
}

/** A topic's points, over the first answers to its questions. */
export interface Topic {
  readonly topic: string;
  readonly score: number;
  readonly outOf: number;
  readonly percent: number | null;
}

/** One student's answer, with the share of their other questions that they had right first time. */
interface Reply extends MarkedAnswer {
  readonly student: number;
  readonly isFirst: boolean;
  readonly strength: number;
}

/** Every question, the hardest first, and last those that nobody was asked. */
export function figuresOf(
  questions: readonly Question[],
  students: readonly { readonly answers: readonly MarkedAnswer[] }[],
): Figures[] {
  const replies = students.flatMap(({ answers }, student) => {
    const firsts = new Set(firstTries(answers));
    const rights = [...firsts].filter(({ right }) => right).length;
    return answers.map((answer): Reply => ({
      ...answer,
      student,
      isFirst: firsts.has(answer),
      strength: (rights - Number(answer.right)) / Math.max(1, firsts.size - 1),
    }));
  });
  const byId = grouped(replies, ({ question }) => question);
  const shareOf = ({ students, rightFirstTime }: Figures): number =>
    students > 0 ? rightFirstTime / students : 2;
  return questions
    .map((question, index): Figures => {
      const all = byId.get(index + 1) ?? [];
      const firsts = all.filter(({ isFirst }) => isFirst);
      return {
        id: index + 1,
        question,
        students: firsts.length,
        rightFirstTime: firsts.filter(({ right }) => right).length,
        wrong: wrongAmong(question, all),
        suspect: suspectOf(question, firsts),
      };
    })
    .sort((a, b) => shareOf(a) - shareOf(b) || b.students - a.students);
}

/** Each topic that has a name and was asked, the weakest first. */
export function topicsOf(figures: readonly Figures[]): Topic[] {
  const asked = figures.filter(({ students, question }) => students > 0 && question.topic);
  return [...grouped(asked, ({ question }) => question.topic.toLowerCase()).values()]
    .map((all) => {
      const [score, outOf] = (['rightFirstTime', 'students'] as const).map((count) =>
        pointsOf(all.flatMap((each) => Array<Question>(each[count]).fill(each.question))),
      );
      return { topic: all[0].question.topic, score, outOf, percent: percentOf(score, outOf) };
    })
    .sort((a, b) => (a.percent ?? 100) - (b.percent ?? 100));
}

/** The questions that at least a share of those who were asked them missed first time, the hardest first. */
export function missedBy(share: number, figures: readonly Figures[]): Question[] {
  return figures
    .filter(
      ({ students, rightFirstTime }) =>
        rightFirstTime < students && (students - rightFirstTime) / students >= share,
    )
    .map(({ question }) => question);
}

/** The try at which a question was right: 0 if at none, and nothing if it was never asked. */
export function tryOf(answers: readonly MarkedAnswer[], id: number): number | undefined {
  const tries = answers.filter(({ question }) => question === id);
  return tries.length > 0 ? tries.findIndex(({ right }) => right) + 1 : undefined;
}

/** The different wrong answers among some replies, the commonest first. */
function wrongAmong(question: Question, replies: readonly Reply[]): Tally[] {
  const spellings = grouped(
    replies.filter(({ right }) => !right),
    ({ given }) => given,
  );
  return [...grouped(spellings.values(), ([reply]) => likenessOf(question, reply)).values()]
    .map((alike) => ({
      given: alike[0][0].given.trim(),
      students: new Set(alike.flat().map(({ student }) => student)).size,
    }))
    .sort((a, b) => b.students - a.students);
}

/** The wrong answer on which the strongest students agree, if they do. Those as strong as the last of them are among them. */
function suspectOf(question: Question, firsts: readonly Reply[]): Figures['suspect'] {
  const count = Math.max(STRONGEST.least, Math.ceil(STRONGEST.share * firsts.length));
  const bar = firsts.map(({ strength }) => strength).sort((a, b) => b - a)[count - 1];
  const strongest = firsts.filter(({ strength }) => strength >= bar);
  const [most] = wrongAmong(question, strongest);
  const isAgreed =
    most &&
    most.given !== LOST_CHOICE &&
    most.students >= Math.max(STRONGEST.least, AGREEMENT * strongest.length);
  return isAgreed ? { ...most, of: strongest.length } : undefined;
}
