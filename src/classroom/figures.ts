// How a class did on each question.
import { likenessOf } from '../questions/marking/mark.js';
import { firstTries, type Question } from '../questions/Question.js';
import type { ClassWork, Paper } from './Gradebook.js';

/** One question's figures, each of which counts students. */
export interface Figures {
  readonly id: number;
  readonly question: Question;
  /** Those who were asked it. */
  readonly students: number;
  readonly rightFirstTime: number;
  /** The wrong answer that most gave at some try, and how many did. */
  readonly commonest?: { readonly given: string; readonly students: number };
}

/** Every question, the hardest first, and last those that nobody was asked. */
export function figuresOf({ questions, papers }: ClassWork): Figures[] {
  const tallies = questions.map(() => ({
    students: 0,
    rightFirstTime: 0,
    wrong: new Map<string, { given: string; by: Set<Paper> }>(),
  }));
  for (const paper of papers) {
    for (const { question, right } of firstTries(paper.answers)) {
      tallies[question - 1].students++;
      tallies[question - 1].rightFirstTime += Number(right);
    }
    for (const { question, given } of paper.answers.filter(({ right }) => !right)) {
      const { wrong } = tallies[question - 1];
      const name = likenessOf(questions[question - 1], { given });
      const known = wrong.get(name) ?? { given: given.trim(), by: new Set<Paper>() };
      wrong.set(name, { ...known, by: known.by.add(paper) });
    }
  }
  const shareOf = ({ students, rightFirstTime }: Figures): number =>
    students > 0 ? rightFirstTime / students : 2;
  return tallies
    .map(({ wrong, ...counts }, index): Figures => {
      const [most] = [...wrong.values()].sort((a, b) => b.by.size - a.by.size);
      return {
        id: index + 1,
        question: questions[index],
        ...counts,
        commonest: most && { given: most.given, students: most.by.size },
      };
    })
    .sort((a, b) => shareOf(a) - shareOf(b) || b.students - a.students);
}

/** The try at which a student got a question right: 0 if at none, and nothing if it was never asked. */
export function tryOf({ answers }: Paper, id: number): number | undefined {
  const tries = answers.filter(({ question }) => question === id);
  return tries.length > 0 ? tries.findIndex(({ right }) => right) + 1 : undefined;
}

/** How many questions a student got right first time. */
export function scoreOf({ answers }: Paper): number {
  return firstTries(answers).filter(({ right }) => right).length;
}
