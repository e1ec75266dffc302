// What one click, or one edit of an answer, does to a question's key.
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

/** A row with another text in one box of its right or wrong answers. Each choice keeps its letter, even while two boxes hold one text. */
export function retyped(row: Row, side: 'answers' | 'wrong', place: number, text: string): Row {
  const texts = [...row[side], ''].with(place, text);
  const fresh = { ...row, [side]: texts.slice(0, texts.findLastIndex(Boolean) + 1) };
  const { order } = row;
  if (!order || !text || order.includes(text)) return fresh;
  const unused = order.filter((each) => ![...fresh.answers, ...fresh.wrong].includes(each));
  const old = unused.find((each) => each === row[side][place]) ?? unused[0];
  return { ...fresh, order: old ? order.with(order.indexOf(old), text) : [...order, text] };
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
