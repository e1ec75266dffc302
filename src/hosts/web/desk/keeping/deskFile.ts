// The stored format of the desk: of the file that it saves, and of each quiz that the browser keeps.
import * as v from 'valibot';
import type { Sender } from '../../../../classroom/inbox/Columns.js';
import type { Person } from '../../../../classroom/people/Person.js';
import type { Envelope, Refused } from '../../../../classroom/inbox/Inbox.js';
import { formatStored, parseStored, type StoredFormat } from '../../../../core/files/stored.js';
import { PICTURE, WEIGHED } from '../../../../questions/bank.js';
import { withImagesBack, withImagesOnce } from '../../../../questions/pictures/image.js';
import { KINDS } from '../../../../questions/Question.js';
import { ATTEMPTS, type Quiz, type Row } from '../quiz.js';

/** A field that a schema lacked would be lost on the way back, so the compiler asks for each. */
type Fields<Data> = Record<keyof Data, unknown>;

const [text, texts] = [v.string(), v.array(v.string())];
const [maybeText, maybeNumber] = [v.optional(text), v.optional(v.number())];
const person = {
  email: maybeText,
  id: maybeText,
  account: maybeText,
  name: maybeText,
  group: maybeText,
  otherIds: v.optional(texts),
} satisfies Fields<Person>;
const envelope = {
  file: text,
  line: maybeNumber,
  sender: v.object({ ...person, time: maybeNumber } satisfies Fields<Sender>),
  modified: maybeNumber,
} satisfies Fields<Envelope>;
const row = v.object({
  ...{ text, code: text, ...PICTURE, answers: texts, wrong: texts, why: text, topic: text },
  kind: v.optional(v.picklist(KINDS)),
  wildcards: v.optional(v.literal(true)),
  order: v.optional(texts),
  weighed: WEIGHED,
  tolerance: text,
  points: text,
  warning: maybeText,
  isDropped: v.optional(v.boolean()),
} satisfies Fields<Row>);
const quiz = v.object({
  title: text,
  rows: v.pipe(
    v.array(row),
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      try {
        return withImagesBack(dataset.value);
      } catch {
        addIssue();
        return NEVER;
      }
    }),
  ),
  isExam: v.boolean(),
  count: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1))),
  isHandedOut: v.boolean(),
  batches: v.array(
    v.object({
      name: text,
      games: v.array(v.object({ ...envelope, code: text })),
      refused: v.array(
        v.object({ ...envelope, why: text, name: maybeText } satisfies Fields<Refused>),
      ),
    }),
  ),
  roster: v.optional(v.object({ name: text, people: v.array(v.object(person)) })),
  attempt: v.picklist(ATTEMPTS),
} satisfies Fields<Quiz>);

const DESK: StoredFormat<{ quizzes: Quiz[] }> = {
  format: 'escape-desk',
  version: 1,
  noun: 'a file that the desk has saved',
  schema: v.object({ quizzes: v.array(quiz) }),
};

/** The text of some quizzes. */
export function formatDesk(quizzes: readonly Quiz[]): string {
  const stored = quizzes.map((each) => ({ ...each, rows: withImagesOnce(each.rows) }));
  return formatStored<object>({ quizzes: stored }, DESK);
}

/** The inverse of `formatDesk`. Throws an InputError that says whether the text is of another kind, newer, or damaged. */
export function parseDesk(source: string): Quiz[] {
  return parseStored(source, DESK).quizzes;
}

/** Whether a file begins as the desk's does. */
export function isDeskFile(bytes: Uint8Array): boolean {
  return /^\s*\{\s*"format":\s*"escape-desk"/.test(new TextDecoder().decode(bytes.subarray(0, 99)));
}

/** A text that quizzes share if they are the same, whatever the order of their fields. */
export function likenessOf(each: Quiz): string {
  return JSON.stringify(parseDesk(formatDesk([each])));
}
