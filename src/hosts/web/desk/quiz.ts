// A quiz as the desk holds it: rows that may be unfinished, and what the class has handed in.
import type { Person } from '../../../classroom/people/Person.js';
import type { Envelope, Refused } from '../../../classroom/inbox/Inbox.js';
import {
  faultOf,
  pointsIn,
  questionOf,
  toleranceIn,
  toleranceText,
  type Question,
} from '../../../questions/Question.js';

export const ATTEMPTS = ['first', 'latest', 'best'] as const;
export const UNTITLED = 'New quiz';

/** A row of the table, just as it was typed. */
export interface Row extends Omit<Question, 'tolerance' | 'decimalComma' | 'points'> {
  readonly tolerance: string;
  readonly points: string;
  /** What the reader of its file said of it. */
  readonly warning?: string;
  /** Set if it is not asked, and counts for nobody. */
  readonly isDropped?: boolean;
}

/** The hand-ins of one drop or paste. Each game is kept as its code, whatever it came as. */
export interface Batch {
  readonly name: string;
  readonly games: readonly (Envelope & { readonly code: string })[];
  readonly refused: readonly Refused[];
}

/** A class list, under the name of its file. */
export interface Roster {
  readonly name: string;
  readonly people: readonly Person[];
}

/** Plain data that is never changed in place, so that any earlier state can be gone back to. */
export interface Quiz {
  readonly title: string;
  readonly rows: readonly Row[];
  readonly isExam: boolean;
  /** How many questions a game draws, if the teacher has said. */
  readonly count?: number;
  /** Set once its page has been downloaded. */
  readonly isHandedOut: boolean;
  readonly batches: readonly Batch[];
  readonly roster?: Roster;
  readonly attempt: (typeof ATTEMPTS)[number];
}

export const EMPTY_QUIZ: Quiz = {
  title: UNTITLED,
  rows: [],
  isExam: false,
  isHandedOut: false,
  batches: [],
  attempt: 'first',
};

const understood = new WeakMap<Row, { question: Question; fault: string | undefined }>();

/** The row of a question or, with none, an empty one. */
export function rowOf(question = questionOf({})): Row {
  const { text, code, image, alt, answers, wrong, why, topic, kind, wildcards, order } = question;
  return {
    ...{ text, code, image, alt, answers, wrong, why, topic, kind, wildcards, order },
    weighed: question.weighed,
    tolerance: Number.isNaN(question.tolerance) ? '?' : toleranceText(question),
    points: question.points?.toString() ?? '',
  };
}

/** A row's question, and why that cannot be asked if it cannot. */
export function understand(row: Row): { question: Question; fault: string | undefined } {
  let known = understood.get(row);
  if (!known) {
    const { tolerance, decimalComma } = toleranceIn(row.tolerance, row.answers);
    const question = questionOf({ ...row, tolerance, decimalComma, points: pointsIn(row.points) });
    understood.set(row, (known = { question, fault: faultOf(question) }));
  }
  return known;
}

/** Whether a row is one of the quiz's questions. */
export function isAsked(row: Row): boolean {
  return !row.isDropped && !understand(row).fault;
}

/** Whether nothing has been typed in a row. */
export function isBlank({ text, code, image, answers, wrong }: Row): boolean {
  return !image && ![text, code, ...answers, ...wrong].some((each) => each.trim());
}

/** Whether the teacher should look at a row. */
export function isWarnedOf(row: Row): boolean {
  return !!row.warning || (!row.isDropped && !isBlank(row) && !!understand(row).fault);
}

/** Those that are asked and marked. */
export function questionsOf({ rows }: Quiz): Question[] {
  return rows.filter(isAsked).map((row) => understand(row).question);
}

/** A quiz with some rows, or none, in the place of one. */
export function withRow(quiz: Quiz, old: Row, ...fresh: Row[]): Quiz {
  return { ...quiz, rows: quiz.rows.flatMap((row) => (row === old ? fresh : [row])) };
}
