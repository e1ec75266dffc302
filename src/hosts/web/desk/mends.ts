// What one click does to a question's key.
import { InputError } from '../../../core/text/InputError.js';
import { isLetteredByKey, withoutKey } from '../../../questions/choices.js';
import { isTyped, type Reply } from '../../../questions/Question.js';
import { understand, type Row } from './quiz.js';

/** A row for which a reply is right as well. Throws an InputError if it could then not be asked. */
export function accepting(row: Row, reply: Reply): Row {
  return keyed(row, [...understand(row).question.answers, ...answersIn(row, reply)]);
}

/** A row for which only a reply is right. Throws an InputError if it could then not be asked. */
export function rekeyed(row: Row, reply: Reply): Row {
  return keyed(row, answersIn(row, reply));
}

/** A reply as a key spells it. A student's star is no wildcard. */
function answersIn({ wildcards }: Row, { given, ticks }: Reply): readonly string[] {
  return ticks ?? [wildcards ? given.replaceAll('*', '\\*') : given];
}

/** A row with other right answers. Its choices stay the same, and keep any letters that one of them names. */
function keyed(row: Row, answers: readonly string[]): Row {
  const { question } = understand(row);
  const choices = isTyped(question) ? [] : [...question.answers, ...question.wrong];
  const mended = {
    ...row,
    answers,
    wrong: choices.filter((choice) => !answers.includes(choice)),
    order: isLetteredByKey(question) ? withoutKey(question).choices : row.order,
  };
  const { fault } = understand(mended);
  if (fault) throw new InputError(`that cannot be a right answer here, as ${fault}`);
  return mended;
}
