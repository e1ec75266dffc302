// Moodle's Aiken format: a question, lettered choices, and a line that names the right one.
import { linesOf, type Line } from '../../core/files/decode.js';
import { Unusable, type QuestionCollector } from '../QuestionCollector.js';
import { folded, withoutFullStop } from '../marking/spelling.js';

const CHOICE = /^\s*([A-Z])[.)]\s*(.*)$|^\s*([a-z])[.)]\s+(.*)$/s;
const ANSWER = /^\s*ANSWER\s*:\s*(.*)$/is;
/** A letter, and then words, as in "B. Rome" and "(B) Rome". */
const LETTERED = /^\(?([a-z])(\s*[-–—.):,]\s*|\s+)(.+)$/is;

type Choice = readonly [letter: string, text: string];

/** Whether a text has a choice, and an answer's line after it. */
export function isAiken(text: string): boolean {
  return /^[ \t]*[A-Z][.)].*\n\s{0,20}ANSWER[ \t]*:/im.test(text);
}

/** A question that never gets its answer's line ends where the next begins. */
export function readAiken(text: string, collector: QuestionCollector): void {
  let asked: Line[] = [];
  let choices: Choice[] = [];
  let first = 0;
  let previous: Line = { number: 0, text: '' };
  const finish = (answer?: string): void => {
    collector.take(first, () => {
      if (answer === undefined) throw new Unusable('it has no "ANSWER:" line');
      if (asked.length === 0) throw new Unusable('it has no question');
      if (choices.length < 2) throw new Unusable('it has fewer than two choices');
      const letters = lettersIn(answer.trim(), choices);
      const named = (isRight: boolean): string[] =>
        choices.filter(([letter]) => letters.includes(letter) === isRight).map(([, each]) => each);
      if (letters.length === 0 || named(true).length !== letters.length)
        throw new Unusable(`"${answer.trim()}" is not the letter of one choice`);
      const [question, ...rest] = asked.map((line) => line.text);
      const isCode = rest.some((line) => /^\s|[;{}]\s*$/.test(line));
      const words = isCode
        ? { text: question, code: rest.join('\n') }
        : { text: [question, ...rest].join('\n') };
      return {
        ...words,
        answers: named(true),
        wrong: named(false),
        order: choices.map(([, each]) => each),
      };
    });
    [asked, choices, first] = [[], [], 0];
  };
  for (const line of linesOf(text)) {
    if (!line.text.trim()) continue;
    const [answer, choice] = [ANSWER.exec(line.text), CHOICE.exec(line.text)];
    const letter = (choice?.[1] ?? choice?.[3])?.toUpperCase();
    // A question may begin like a choice, as in "E. coli is" and "A. A. Milne wrote".
    if (letter === 'A' && choices.length === 1 && asked.length === 0)
      [asked, choices] = [[previous], []];
    const isChoice = choice && letter && (choices.length > 0 || letter === 'A');
    previous = line;
    if (!answer && !isChoice && choices.length > 0) finish();
    // What stands apart before a question, such as a title, is no part of it.
    if (
      !answer &&
      !isChoice &&
      asked.length === 1 &&
      line.number > first + 1 &&
      !/[?:]\s*$/.test(asked[0].text)
    )
      finish();
    first ||= line.number;
    if (answer) finish(answer[1]);
    else if (isChoice) choices.push([letter, choice[2] ?? choice[4]]);
    else asked.push(line);
  }
  if (first) finish();
}

/** The letters that an answer's line names: by themselves, before a choice's words, or by those words alone. */
function lettersIn(answer: string, choices: readonly Choice[]): string[] {
  const bare = (text: string): string => withoutFullStop(folded(text)).replace(/^\((.*)\)$/, '$1');
  const saying = (words: string): string[] =>
    choices.filter(([, text]) => bare(text) === bare(words)).map(([letter]) => letter);
  const [, written = '', mark = '', words = ''] = LETTERED.exec(answer) ?? [];
  const letter = written.toUpperCase();
  if (/[.)]/.test(mark) && saying(words).includes(letter)) return [letter];
  const listed = answer
    .toUpperCase()
    .split(/(?:[\s,;&.()]|\bAND\b)+/)
    .filter(Boolean);
  if (listed.every(({ length }) => length === 1)) return listed;
  if (saying(answer).length === 1) return saying(answer);
  if (saying(words).includes(letter)) return [letter];
  if (letter && saying(words).length > 0)
    throw new Unusable(`"${answer}" has the letter of one choice, and the words of another`);
  return mark.trim() ? [letter] : [];
}
