// A list of questions as a game's source. It is kept as it was understood, so that a recording
// does not depend on how a later release reads the teacher's file.
import * as v from 'valibot';
import { sha256 } from '../core/sha256.js';
import { InputError } from '../core/text/InputError.js';
import { withImagesBack, withImagesOnce } from './pictures/image.js';
import { faultOf, KINDS, MAX_QUESTIONS, type Question } from './Question.js';

const [text, texts] = [v.string(), v.array(v.string())];
/** The fields of a stored question's picture. */
export const PICTURE = {
  image: v.optional(v.union([text, v.number()])),
  alt: v.optional(text),
};
/** That of a stored question's `weighed`. */
export const WEIGHED = v.optional(
  v.object({
    mayBeMany: v.optional(v.literal(true)),
    partly: v.optional(texts),
    order: v.optional(texts),
  }),
);
const schema = v.pipe(
  v.array(
    v.object({
      text,
      code: text,
      ...PICTURE,
      answers: texts,
      wrong: texts,
      why: text,
      topic: text,
      tolerance: v.optional(v.number()),
      decimalComma: v.optional(v.literal(true)),
      kind: v.optional(v.picklist(KINDS)),
      wildcards: v.optional(v.literal(true)),
      order: v.optional(texts),
      points: v.optional(v.number()),
      weighed: WEIGHED,
    }),
  ),
  v.minLength(1),
  v.maxLength(MAX_QUESTIONS),
  v.transform((list): Question[] => withImagesBack(list)),
  v.everyItem((question) => faultOf(question) === undefined),
  v.everyItem(
    ({ answers, wrong, order }) =>
      !order || JSON.stringify([...order].sort()) === JSON.stringify([...answers, ...wrong].sort()),
  ),
);
const ID_DIGITS = 12;

/** A report reads one bank hundreds of times. */
let last: { source: string; questions: readonly Question[] } | undefined;
const ids = new WeakMap<readonly Question[], string>();

/** The source of some usable questions. */
export function formatBank(questions: readonly Question[]): string {
  return JSON.stringify(withImagesOnce(questions));
}

/** The inverse of `formatBank`. Throws an InputError if the source is no such list. */
export function parseBank(source: string): readonly Question[] {
  try {
    if (last?.source !== source) last = { source, questions: v.parse(schema, JSON.parse(source)) };
    return last.questions;
  } catch (cause) {
    throw new InputError('its list of questions is damaged', { cause });
  }
}

/** Tells one quiz and its key from another. Codes of the first version name their quiz by it, so it must stay as it is. */
export function idOf(questions: readonly Question[]): string {
  const marked = (): unknown[] =>
    questions.map(({ text, code, answers, wrong, tolerance }) => [
      text,
      code,
      answers,
      wrong,
      tolerance,
    ]);
  const id = ids.get(questions) ?? sha256(JSON.stringify(marked())).slice(0, ID_DIGITS);
  ids.set(questions, id);
  return id;
}
