// Questions in JSON: Open Trivia DB's, and what `escape questions --json` prints.
import { decodeHTML } from 'entities';
import * as v from 'valibot';
import { InputError } from '../../core/text/InputError.js';
import {
  pictureNamed,
  Unusable,
  type Found,
  type QuestionCollector,
} from '../QuestionCollector.js';
import { KINDS } from '../Question.js';

const word = v.pipe(v.union([v.string(), v.number(), v.boolean()]), v.transform(String));
const [text, words] = [v.optional(v.string()), v.array(word)];
const flag = v.optional(
  v.pipe(
    v.boolean(),
    v.transform((isSet) => isSet || undefined),
  ),
);
const trivia = v.object({
  question: v.string(),
  correct_answer: word,
  incorrect_answers: words,
  category: text,
  type: text,
});
const own = v.object({
  text: v.string(),
  code: text,
  image: text,
  alt: text,
  answers: words,
  wrong: v.optional(words),
  why: text,
  topic: text,
  tolerance: v.optional(v.number()),
  decimalComma: flag,
  kind: v.fallback(v.optional(v.picklist(KINDS)), undefined),
  wildcards: flag,
  order: v.optional(words),
  points: v.optional(v.number()),
});

/** Whether a text begins as a JSON object, or as a list of them. */
export function isJson(text: string): boolean {
  return /^\s*(\[\s*)?\{\s*"/.test(text);
}

/** Throws an InputError if the text is not whole, or holds no list. */
export function readJson(source: string, collector: QuestionCollector): void {
  let data: { results?: unknown; questions?: unknown };
  try {
    data = JSON.parse(source);
  } catch {
    throw new InputError('the file is damaged or cut off: it is not whole JSON');
  }
  const entries: unknown = data.results ?? data.questions ?? data;
  if (!Array.isArray(entries))
    throw new InputError('this JSON has no list of "results", as Open Trivia DB gives');
  const lines = entryLines(source, entries === data ? 1 : 2);
  entries.forEach((entry, index) => collector.take(lines[index] ?? 1, () => questionIn(entry)));
}

/** One entry's question. Open Trivia DB can also be asked for URL codes or base64, which its `type` gives away. */
function questionIn(entry: unknown): Found {
  const [ours, theirs] = [v.safeParse(own, entry), v.safeParse(trivia, entry)];
  if (ours.success) return { ...ours.output, picture: pictureNamed(ours.output.image) };
  if (!theirs.success)
    throw new Unusable(`its "${v.getDotPath(theirs.issues[0]) ?? 'question'}" is missing or wrong`);
  const {
    question,
    correct_answer: answer,
    incorrect_answers: wrong,
    category = '',
    type = '',
  } = theirs.output;
  if (/=$/.test(type) || /^\S*%20\S*$/.test(question))
    throw new Unusable('it is in base64 or URL codes; download it in the default encoding');
  return {
    text: decodeHTML(question),
    answers: [decodeHTML(answer)],
    wrong: wrong.map((each) => decodeHTML(each)),
    topic: decodeHTML(category),
  };
}

/** The line of each object that opens at a depth of sound JSON. */
function entryLines(source: string, wanted: number): number[] {
  const lines: number[] = [];
  let [line, depth] = [1, 0];
  for (const [token] of source.replace(/\\./g, '').matchAll(/"[^"]*"|[[\]{}\n]/g)) {
    if (token === '\n') line++;
    if (token === '{' && depth === wanted) lines.push(line);
    depth += Number(token === '{' || token === '[') - Number(token === '}' || token === ']');
  }
  return lines;
}
