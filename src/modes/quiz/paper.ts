// An exam's paper: its questions with nothing of their key. It is all that an exam's game, page and recordings hold.
import * as v from 'valibot';
import { InputError } from '../../core/text/InputError.js';
import { listed } from '../../core/text/phrases.js';
import { parseBank, PICTURE } from '../../questions/bank.js';
import { showsKey, withoutKey } from '../../questions/choices.js';
import { withImagesBack, withImagesOnce } from '../../questions/pictures/image.js';
import {
  asInExam,
  isTyped,
  MAX_CHOICES,
  MAX_QUESTIONS,
  type Question,
} from '../../questions/Question.js';
import type { Sources } from '../../engine/Rules.js';

const text = v.string();
const choices = v.pipe(v.array(text), v.maxLength(MAX_CHOICES));
const schema = v.pipe(
  v.array(
    v.object({
      text,
      code: text,
      ...PICTURE,
      topic: text,
      choices,
      /** Set if the file's order of the choices is their meaning. */
      isOrdered: v.optional(v.literal(true)),
      many: v.optional(v.literal(true)),
    }),
  ),
  v.minLength(1),
  v.maxLength(MAX_QUESTIONS),
);

/** The sources of an exam: those given, with a paper in the place of their questions. Throws an InputError if it would show a key. */
export function withPaper({ questions, ...sources }: Sources): Sources {
  if (questions === undefined) return sources;
  const bank = parseBank(questions).map(asInExam);
  const telling = bank.flatMap((question, index) => (showsKey(question) ? `Q${index + 1}` : []));
  if (telling.length > 0)
    throw new InputError(
      `in ${listed(telling)} a choice names others by letter, and with no order given the right one would be A; for an exam, write out what the letters stand for, or add a "choice order" column`,
    );
  const paper = bank.map((question) => {
    const { text, code, image, alt, topic, kind, weighed } = question;
    const shown = isTyped(question)
      ? { choices: [] }
      : { ...withoutKey(question), many: kind === 'all' || weighed?.mayBeMany };
    return { text, code, image, alt, topic, ...shown };
  });
  return { ...sources, paper: JSON.stringify(withImagesOnce(paper)) };
}

/** A paper's questions. None has a right answer, so all its choices are among the wrong. Throws an InputError if it is damaged. */
export function parsePaper(source: string): Question[] {
  try {
    const paper = withImagesBack(v.parse(schema, JSON.parse(source)));
    return paper.map(({ choices, isOrdered, many, ...shown }) => ({
      ...shown,
      answers: [],
      wrong: choices,
      why: '',
      ...(many && { kind: 'all' }),
      ...(isOrdered && { order: choices }),
    }));
  } catch (cause) {
    throw new InputError('its list of questions is damaged', { cause });
  }
}
