// Moodle's Aiken format: a question, lettered choices, and a line that names the right one.
import { linesOf, type Line } from '../../core/files/decode.js';
import { Unusable, type Harvest } from '../Harvest.js';

const CHOICE = /^\s*([A-Z])[.)]\s*(.*)$|^\s*([a-z])[.)]\s+(.*)$/s;
const ANSWER = /^\s*ANSWER\s*:\s*(.*)$/is;

/** Whether a text has a choice, and an answer's line after it. */
export function isAiken(text: string): boolean {
  return /^[ \t]*[A-Z][.)].*\n\s{0,20}ANSWER[ \t]*:/im.test(text);
}

/** A question that never gets its answer's line ends where the next begins. */
export function readAiken(text: string, harvest: Harvest): void {
  let asked: Line[] = [];
  let choices: [letter: string, text: string][] = [];
  let first = 0;
  let previous: Line = { number: 0, text: '' };
  const finish = (answer?: string): void => {
    harvest.take(first, () => {
      const letters =
        answer
          ?.trim()
          .replace(/[.)]$/, '')
          .toUpperCase()
          .split(/[\s,]+/) ?? [];
      const named = (isRight: boolean): string[] =>
        choices.filter(([letter]) => letters.includes(letter) === isRight).map(([, each]) => each);
      if (answer === undefined) throw new Unusable('it has no "ANSWER:" line');
      if (asked.length === 0) throw new Unusable('it has no question');
      if (choices.length < 2) throw new Unusable('it has fewer than two choices');
      if (named(true).length !== letters.length)
        throw new Unusable(`"${answer.trim()}" is not the letter of one choice`);
      const [question, ...rest] = asked.map((line) => line.text);
      const isCode = rest.some((line) => /^\s|[;{}]\s*$/.test(line));
      const words = isCode
        ? { text: question, code: rest.join('\n') }
        : { text: [question, ...rest].join('\n') };
      return { ...words, answers: named(true), wrong: named(false) };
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
