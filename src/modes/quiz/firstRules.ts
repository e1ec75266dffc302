// How version 1 of the quiz's rules shuffled and marked. Stored games of that version replay and
// resume by it, so nothing here may change. No new game uses it.
import type { Question } from '../../questions/Question.js';
import type { ExamRules } from './examRules.js';

const SUMMING_UP = /^(all|none|both|neither) of (the (above|mentioned|others)|these|them)\b/i;

export const FIRST_RULES: ExamRules = {
  version: 1,

  pose({ answers, wrong }, random) {
    const all = wrong.length > 0 ? [...answers, ...wrong] : [];
    const rankOf = (choice: string): number =>
      Number(SUMMING_UP.test(choice) || (all.length === 2 && /^false$/i.test(choice)));
    return { choices: random.sample(all, all.length).sort((a, b) => rankOf(a) - rankOf(b)) };
  },

  verdictOn: (question, { given }) => (accepts(question, given) ? 'right' : 'wrong'),
};

/** Whether a chosen or typed text was right. */
function accepts({ answers, wrong, tolerance }: Question, given: string): boolean {
  if (wrong.length > 0) return answers.includes(given);
  if (tolerance === undefined) return answers.some((each) => folded(each) === folded(given));
  return answers
    .map(numberIn)
    .some((right) => Math.abs(numberIn(given) - right) <= tolerance + 1e-12 * Math.abs(right));
}

/** A text without case, outer spaces or curly quotes. */
function folded(text: string): string {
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

/** The number that a text was, or NaN. */
function numberIn(text: string): number {
  const bare = text.trim().replace('−', '-');
  const plain = /^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(bare)
    ? bare.replaceAll(',', '')
    : bare.replace(',', '.');
  return /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(plain) ? Number(plain) : NaN;
}
