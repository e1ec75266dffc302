// Whether an answer is right. The game and the report both ask here; docs/quizzes.md has the rules in a table.
import { isTyped, type Question, type Reply } from '../Question.js';
import { amountIn, hasDecimalComma, type Amount } from './amounts.js';
import { asTyped, folded, spellingsOf, withoutAccents, withoutFullStop } from './spelling.js';

/** A unit that is a sign may be left out. One in letters may be what is asked. */
const SIGN = /^[%‰°\p{Sc}]$/u;

/** Only `right` earns the mark. */
export type Verdict = 'right' | 'wrong' | 'accent';

/** Whether a reply earns the mark. */
export function isRight(question: Question, { given, ticks = [given] }: Reply): boolean {
  const { answers, wrong, kind, wildcards, tolerance } = question;
  if (kind === 'all')
    return ticks.length === answers.length && answers.every((each) => ticks.includes(each));
  if (wrong.length > 0) return answers.includes(given);
  const isExact = kind === 'exact' && tolerance === undefined;
  return answers.some((answer) =>
    wildcards && answer.includes('*')
      ? fitsPattern(answer, given, isExact)
      : isExact
        ? asTyped(answer) === asTyped(given)
        : (isSameAmount(question, answer, given) ?? isSameText(answer, given)),
  );
}

/** Tells a reply that would be right if accents did not count from any other wrong one. */
export function verdictOn(question: Question, reply: Reply): Verdict {
  if (isRight(question, reply)) return 'right';
  const bare = { ...question, answers: question.answers.map(withoutAccents) };
  return isTyped(question) && isRight(bare, { given: withoutAccents(reply.given) })
    ? 'accent'
    : 'wrong';
}

/** A text that replies share if they are the same answer, however they were typed. */
export function likenessOf({ wrong, kind }: Question, { given }: Reply): string {
  if (wrong.length > 0 || kind) return asTyped(given);
  const amount = amountIn(given);
  return amount && !amount.hasForm ? `${amount.values} ${amount.unit}` : spellingsOf(given)[1];
}

/** Compares two texts as numbers; it says nothing if they are not both to be taken so. */
function isSameAmount(question: Question, answer: string, given: string): boolean | undefined {
  const { text, answers, why, decimalComma, tolerance } = question;
  const isCommaDecimal = decimalComma || [text, why, ...answers].some(hasDecimalComma);
  const mayPointGroup = isCommaDecimal && tolerance === undefined;
  const right = amountIn(answer, { isCommaDecimal, mayPointGroup });
  const typed = amountIn(given, { mayPointGroup });
  if (!right || !typed) return undefined;
  if (tolerance !== undefined) return hasUnitOf(right, typed) && isWithin(right, typed, tolerance);
  if (right.hasForm || typed.hasForm) return undefined;
  return hasUnitOf(right, typed) && right.values.some((value) => typed.values.includes(value));
}

/** Whether what was typed has the right answer's unit, or may do without it. */
function hasUnitOf(right: Amount, typed: Amount): boolean {
  return typed.unit === ''
    ? right.unit === '' || SIGN.test(right.unit)
    : isSameText(right.unit, typed.unit);
}

/** Whether two amounts are close. `1,250` give or take 5 is not 1.25, which would make nought right. */
function isWithin(right: Amount, typed: Amount, tolerance: number): boolean {
  return right.values
    .map(Number)
    .filter((value, index) => index === 0 || Math.abs(value) > tolerance)
    .some((value) =>
      // The slack is for binary fractions, in which 3.2 - 3.1 is more than 0.1.
      typed.values.some(
        (each) => Math.abs(Number(each) - value) <= tolerance + 1e-12 * Math.abs(value),
      ),
    );
}

/** Whether two texts differ only in what does not count. */
function isSameText(answer: string, given: string): boolean {
  const typed = spellingsOf(given);
  return spellingsOf(answer).some((spelling) => typed.includes(spelling));
}

/** Whether a text fits a pattern in which `*` is any text and `\*` a star. It never backtracks, so no pattern is slow. */
function fitsPattern(pattern: string, given: string, isExact: boolean): boolean {
  const tidied = (text: string): string =>
    isExact ? asTyped(text) : withoutFullStop(folded(text));
  // A tidied text has no line break, so one can stand for an asterisk that is meant.
  const [first, ...rest] = tidied(pattern)
    .replaceAll('\\*', '\n')
    .split('*')
    .map((piece) => piece.replaceAll('\n', '*'));
  const last = rest.pop();
  if (last === undefined) return isExact ? first === asTyped(given) : isSameText(first, given);
  const text = tidied(given);
  let from = first.length;
  for (const piece of rest) {
    const at = text.indexOf(piece, from);
    if (at < 0) return false;
    from = at + piece.length;
  }
  return text.startsWith(first) && text.endsWith(last) && from + last.length <= text.length;
}
