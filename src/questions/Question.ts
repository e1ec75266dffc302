// A question as plain data, what makes one usable, and whether a typed answer is right.
import { withCommas } from '../core/text/phrases.js';

/** Texts that are left out are empty. A question's id is its place in its list, from 1. */
export interface Question {
  readonly text: string;
  readonly code: string;
  /** Any one of them is right. */
  readonly answers: readonly string[];
  /** With none, the answer is typed. */
  readonly wrong: readonly string[];
  readonly why: string;
  readonly topic: string;
  /** If it is there, the answers are numbers, and a typed one may be this far off. */
  readonly tolerance?: number;
}

/** One answer that a student gave. */
export interface Answer {
  /** The question's id. */
  readonly question: number;
  readonly given: string;
  readonly right: boolean;
}

export const MAX_QUESTIONS = 50_000;
/** One for each digit. */
export const MAX_CHOICES = 9;
export const LONGEST_TEXT = 10_000;
export const LONGEST_ANSWER = 1000;

/** A question from whichever fields are known, less stray spaces, empty answers and repeated ones. */
export function questionOf(fields: Partial<Question>): Question {
  const tidied = (texts: readonly string[] = []): string[] =>
    [...new Set(texts.map((text) => text.trim()))].filter(Boolean);
  return {
    text: fields.text?.trim() ?? '',
    code: dedented(fields.code ?? ''),
    answers: tidied(fields.answers),
    wrong: tidied(fields.wrong),
    why: fields.why?.trim() ?? '',
    topic: fields.topic?.trim() ?? '',
    ...(fields.tolerance !== undefined && { tolerance: fields.tolerance }),
  };
}

/** Why a question cannot be asked, if it cannot. */
export function faultOf({
  text,
  code,
  answers,
  wrong,
  why,
  tolerance,
}: Question): string | undefined {
  const both = answers.find((answer) => wrong.includes(answer));
  if (text === '') return 'it has no question';
  if (answers.length === 0) return 'it has no right answer';
  if (Math.max(text.length, code.length, why.length) > LONGEST_TEXT)
    return `a part of it has more than ${withCommas(LONGEST_TEXT)} characters`;
  if ([...answers, ...wrong].some(({ length }) => length > LONGEST_ANSWER))
    return `an answer has more than ${withCommas(LONGEST_ANSWER)} characters`;
  if (both !== undefined) return `"${both}" is both a right answer and a wrong one`;
  if (wrong.length > 0 && answers.length + wrong.length > MAX_CHOICES)
    return `it has more than ${MAX_CHOICES} choices`;
  if (tolerance !== undefined && !(tolerance >= 0 && answers.every(isNumber)))
    return 'a tolerance must be a number of 0 or more, and its answers must be numbers';
  return undefined;
}

/** Whether a typed answer is right. */
export function accepts({ answers, tolerance }: Question, typed: string): boolean {
  if (tolerance === undefined) return answers.some((each) => folded(each) === folded(typed));
  return answers.map(numberIn).some(
    // The slack is for binary fractions, in which 3.2 - 3.1 is more than 0.1.
    (right) => Math.abs(numberIn(typed) - right) <= tolerance + 1e-12 * Math.abs(right),
  );
}

/** Of some answers, the first to each question. */
export function firstTries(answers: readonly Answer[]): Answer[] {
  const seen = new Set<number>();
  return answers.filter(({ question }) => !seen.has(question) && seen.add(question));
}

/** The right answers, as a student is told them. */
export function describeAnswers({ answers, wrong, tolerance }: Question): string {
  const told = wrong.length > 0 || answers.length <= 3 ? answers : answers.slice(0, 1);
  return `${told.join('  or  ')}${tolerance ? `, give or take ${tolerance}` : ''}`;
}

/** A typed text with all that does not count taken out. Keyboards have no curly quotes, and a field has one line. */
export function folded(text: string): string {
  return text
    .trim()
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[\n\t\xa0]+/g, ' ')
    .normalize('NFD')
    .toUpperCase()
    .toLowerCase()
    .normalize();
}

/** The number that a text is, or NaN. A comma is a decimal mark unless it parts groups of three digits. */
export function numberIn(text: string): number {
  const bare = text.trim().replace('−', '-');
  const plain = /^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(bare)
    ? bare.replaceAll(',', '')
    : bare.replace(',', '.');
  return /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(plain) ? Number(plain) : NaN;
}

/** Whether a text is a number. */
function isNumber(text: string): boolean {
  return Number.isFinite(numberIn(text));
}

/** Code without empty lines round it, and without the indentation that all its lines share. */
function dedented(code: string): string {
  const lines = code.trimEnd().split('\n');
  const kept = lines.slice(
    Math.max(
      0,
      lines.findIndex((line) => line.trim()),
    ),
  );
  const shared = kept.reduce(
    (least, line) => (line.trim() ? Math.min(least, line.search(/[^ ]/)) : least),
    Infinity,
  );
  return kept.map((line) => line.slice(shared).trimEnd()).join('\n');
}
