// A class that answers questions without walking the maze, and the report on what it hands in.
import { strToU8 } from 'fflate';
import { HandIn } from '../../src/classroom/handIn.js';
import { Inbox } from '../../src/classroom/inbox/Inbox.js';
import { readRoster } from '../../src/classroom/inbox/roster.js';
import { Report } from '../../src/classroom/report/Report.js';
import { inBraces } from '../../src/core/braces.js';
import { quizRules } from '../../src/modes/quiz/rules.js';
import { formatBank } from '../../src/questions/bank.js';
import { questionOf } from '../../src/questions/Question.js';
import { Recorder } from '../../src/recording/Recorder.js';

/** A question from "text = right = right ~ wrong", and any other fields. */
export function asked(line, fields = {}) {
  const [text, ...rest] = line.split(/ (?=[=~] )/);
  const marked = (mark) => rest.flatMap((each) => (each[0] === mark ? each.slice(2) : []));
  return questionOf({ text, answers: marked('='), wrong: marked('~'), ...fields });
}

export const CAPITALS = [
  'What is the capital of France? = Paris ~ Lyon ~ Nice',
  'Which river flows through Cairo? = Nile',
  'Which country has Lima for its capital? = Peru ~ Chile ~ Bolivia',
  'What is 6 * 7? = 42',
].map((line) => asked(line));

/** The right reply to a question: a text, a choice, or the choices to tick. */
export const rightly = ({ answers, kind }) => (kind === 'all' ? answers : answers[0]);
export const wrongly = ({ wrong }) => wrong[0] ?? 'no idea';

let clock = Date.UTC(2026, 0, 1);

/** The code of a game with one reply to each question drawn, or to the first `most`. Each begins after the last. */
export function codeFor(questions, { name, seed = name, reply = rightly, most, ...options } = {}) {
  const sources = { questions: formatBank(questions) };
  const recorder = new Recorder(
    quizRules.prepare({ mode: 'quiz', seed, title: '', options, sources }),
  );
  Object.assign(recorder.notes, { name, date: new Date((clock += 1000)).toISOString() });
  for (const id of recorder.game.examiner.deck.slice(0, most)) {
    recorder.game.ask({ by: 'rule' }, id);
    const { choices } = recorder.state.question;
    const given = reply(questions[id - 1], id);
    const digits = [given]
      .flat()
      .map((each) => choices.indexOf(each) + 1)
      .join(' ');
    const input =
      choices.length === 0 ? inBraces(given) : Array.isArray(given) ? inBraces(digits) : digits;
    recorder.step(input);
  }
  return new HandIn(recorder, recorder.prepared).code;
}

/** Reads some files, given as a text of codes or by their names. */
export async function inboxOf(files) {
  const inbox = new Inbox();
  for (const [name, content] of Object.entries(
    typeof files === 'string' ? { 'codes.txt': files } : files,
  ))
    await inbox.add({ name, bytes: typeof content === 'string' ? strToU8(content) : content });
  return inbox;
}

/** The report on some files. A roster is given as its text. */
export async function reportOn(files, questions = CAPITALS, { roster, ...options } = {}) {
  const listed = roster && (await readRoster(strToU8(roster)));
  return new Report(await inboxOf(files), questions, { ...options, roster: listed });
}

/** Each student as "name score/out of". */
export const marksOf = ({ students }) =>
  students.map(({ name, score, outOf }) => `${name} ${score}/${outOf}`);
