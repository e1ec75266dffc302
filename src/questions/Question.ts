// A question as plain data, and what makes one usable.
import { withCommas } from '../core/text/phrases.js';
import { needsOrder } from './choices.js';
import { amountIn, hasDecimalComma } from './marking/amounts.js';

/** With `all`, every right choice must be ticked and no other. With `exact`, a typed answer must be letter for letter. */
export const KINDS = ['all', 'exact'] as const;

/** Texts that are left out are empty. A question's id is its place in its list, from 1. */
export interface Question {
  readonly text: string;
  readonly code: string;
  /** Its picture: a PNG or JPEG file in a data URL. */
  readonly image?: string;
  /** What the picture shows, for those who cannot see it. */
  readonly alt?: string;
  /** Any one of them is right, unless its kind is `all`. */
  readonly answers: readonly string[];
  /** With none, the answer is typed. */
  readonly wrong: readonly string[];
  readonly why: string;
  readonly topic: string;
  /** If it is there, the answers are numbers, and a typed one may be this far off. */
  readonly tolerance?: number;
  /** Set if the tolerance was written with a decimal comma, which settles what an answer's comma means. */
  readonly decimalComma?: true;
  readonly kind?: (typeof KINDS)[number];
  /** Set if a `*` in an answer stands for any text, and `\*` for a star. */
  readonly wildcards?: true;
  /** All the choices in the file's order, if it has one and a choice speaks of others. */
  readonly order?: readonly string[];
  /** What it weighs in a report, unless that is 1. */
  readonly points?: number;
  readonly weighed?: Weighed;
}

/** What follows from the weights of a Moodle question's choices. They are its key, so an exam must not show it. */
export interface Weighed {
  /** Set if only they say whether it is select-all. */
  readonly mayBeMany?: true;
  /** The choices for a part of the marks, which practice leaves out, and with those all the choices in the file's order. */
  readonly partly?: readonly string[];
  readonly order?: readonly string[];
}

/** What a student typed or chose. */
export interface Reply {
  readonly given: string;
  /** The choices that were ticked, where several may be. `given` then lists them. */
  readonly ticks?: readonly string[];
}

/** A reply to a question, marked. */
export interface Answer extends Reply {
  /** The question's id. */
  readonly question: number;
  /** Left out in an exam, which marks nothing. */
  readonly right?: boolean;
}

export const MAX_QUESTIONS = 50_000;
/** One for each digit. */
export const MAX_CHOICES = 9;
export const LONGEST_TEXT = 10_000;
export const LONGEST_ANSWER = 1000;
const MOST_POINTS = 1_000_000;

/** A question from whichever fields are known, less stray spaces, empty answers and repeated ones. */
export function questionOf(fields: Partial<Question>): Question {
  const tidied = (texts: readonly string[] = []): string[] =>
    [...new Set(texts.map((text) => text.trim()))].filter(Boolean);
  const { image, tolerance, decimalComma, kind, wildcards, points = 1, weighed } = fields;
  const alt = fields.alt?.replace(/\s+/g, ' ').trim();
  const question = {
    text: fields.text?.trim() ?? '',
    code: dedented(fields.code ?? ''),
    ...(image && { image, ...(alt && { alt }) }),
    answers: tidied(fields.answers),
    wrong: tidied(fields.wrong),
    why: fields.why?.trim() ?? '',
    topic: fields.topic?.trim() ?? '',
    ...(tolerance !== undefined && { tolerance, ...(decimalComma && { decimalComma }) }),
    ...(kind && { kind }),
    ...(wildcards && { wildcards }),
    ...(points !== 1 && { points }),
    ...(weighed && { weighed }),
  };
  if (!fields.order || isTyped(question)) return question;
  const choices = [...question.answers, ...question.wrong];
  const order = tidied([...fields.order, ...choices]).filter((each) => choices.includes(each));
  return needsOrder({ ...question, order }) ? { ...question, order } : question;
}

/** A question with the choices that an exam offers: those for a part of the marks are among the wrong. */
export function asInExam(question: Question): Question {
  const { answers, wrong, weighed: { partly = [], order } = {} } = question;
  const all = [...wrong, ...partly.filter((choice) => !answers.includes(choice))];
  const fits = partly.length > 0 && answers.length + all.length <= MAX_CHOICES;
  return fits ? questionOf({ ...question, wrong: all, order }) : question;
}

/** Whether a question has no choices. */
export function isTyped({ wrong, kind }: Question): boolean {
  return wrong.length === 0 && kind !== 'all';
}

/** What a list calls a question. Many may have one text, so a picture's words go before it. */
export function captionOf({ text, image, alt = 'picture' }: Question): string {
  return image ? `[${alt}] ${text}`.trimEnd() : text;
}

/** The kind that a text names, if it names one. */
export function kindIn(text = ''): Question['kind'] {
  return KINDS.find((kind) => kind === text.trim().toLowerCase());
}

/** The points that a text gives, as in `2`, `0,5` or `3 pts`: 1 if it is empty, and NaN if it is no number of points. */
export function pointsIn(text = ''): number {
  const points = text.trim() ? Number(amountIn(text)?.values[0]) : 1;
  return points >= 0 && points <= MOST_POINTS ? points : NaN;
}

/** The fields that a written tolerance gives. It may have the answers' unit; if it is no number, it is NaN. */
export function toleranceIn(
  text: string | undefined,
  answers: readonly string[],
): Pick<Question, 'tolerance' | 'decimalComma'> {
  if (!text?.trim()) return { tolerance: undefined, decimalComma: undefined };
  const amount = amountIn(text.replace(/^\s*(±|\+\/?-)/, ''));
  const fits =
    amount && (!amount.unit || answers.some((each) => amountIn(each)?.unit === amount.unit));
  return {
    tolerance: fits ? Number(amount.values[0]) : NaN,
    decimalComma: hasDecimalComma(text) || undefined,
  };
}

/** The inverse of `toleranceIn`. */
export function toleranceText({ tolerance, decimalComma }: Question): string {
  const text =
    tolerance?.toLocaleString('en', { useGrouping: false, maximumFractionDigits: 20 }) ?? '';
  if (!decimalComma) return text;
  // A further zero keeps the comma from being read as one of thousands.
  return (text.includes('.') ? text.replace('.', ',') : `${text},0`).replace(
    /^[1-9]\d*,\d{3}$/,
    '$&0',
  );
}

/** Why a question cannot be asked, if it cannot. */
export function faultOf(question: Question): string | undefined {
  const { text, code, image, alt = '', answers, wrong, why, tolerance, kind } = question;
  const { points = 1 } = question;
  const both = answers.find((answer) => wrong.includes(answer));
  if (text === '' && !image) return 'it has no question';
  if (answers.length === 0) return 'it has no right answer';
  if (Math.max(text.length, code.length, why.length, alt.length) > LONGEST_TEXT)
    return `a part of it has more than ${withCommas(LONGEST_TEXT)} characters`;
  if ([...answers, ...wrong].some(({ length }) => length > LONGEST_ANSWER))
    return `an answer has more than ${withCommas(LONGEST_ANSWER)} characters`;
  if (both !== undefined) return `"${both}" is both a right answer and a wrong one`;
  if (kind === 'all' && answers.length + wrong.length < 2)
    return 'its kind is "all", but it has no choices to select from';
  if (!isTyped(question) && answers.length + wrong.length > MAX_CHOICES)
    return `it has more than ${MAX_CHOICES} choices`;
  if (tolerance !== undefined && !(tolerance >= 0 && answers.every((each) => amountIn(each))))
    return "a tolerance must be a number of 0 or more, with no unit but the answer's, and its answers must be numbers";
  if (!(points >= 0 && points <= MOST_POINTS))
    return `its points must be a number from 0 to ${withCommas(MOST_POINTS)}`;
  return undefined;
}

/** Of some answers, the first to each question. */
export function firstTries<Each extends Answer>(answers: readonly Each[]): Each[] {
  const seen = new Set<number>();
  return answers.filter(({ question }) => !seen.has(question) && seen.add(question));
}

/** The right answers, as a student is told them. */
export function describeAnswers(question: Question): string {
  const { answers, wrong, tolerance, kind, wildcards } = question;
  if (kind === 'all') return answers.join('  and  ');
  const told = (wrong.length > 0 || answers.length <= 3 ? answers : answers.slice(0, 1)).map(
    (answer) =>
      wildcards ? answer.replace(/\\?\*/g, (star) => (star === '*' ? '…' : '*')) : answer,
  );
  return `${told.join('  or  ')}${tolerance ? `, give or take ${toleranceText(question)}` : ''}`;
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
