// A class report for a person at a terminal.
import { grouped } from '../../core/grouped.js';
import { clean } from '../../core/text/clean.js';
import { listed, plural } from '../../core/text/phrases.js';
import { tableLines } from '../../core/text/table.js';
import { shortened, widthOf, wrapped } from '../../core/text/width.js';
import { describeAnswers, captionOf, isTyped } from '../../questions/Question.js';
import { placeOf } from '../inbox/Inbox.js';
import { identityOf } from '../people/Person.js';
import { labelOf, type Absentee } from '../people/Register.js';
import { tryOf, type Figures } from './figures.js';
import { shownNameOf, type Student } from './Marker.js';
import { percentOf } from './Paper.js';
import type { Report } from './Report.js';

const LONGEST_NAME = 24;
const LONGEST_ID = 32;
const LONGEST_CLASS = 10;
const RIGHT = { alignsRight: true };

/** Clean lines, laid out for `width` columns. A rejection stays on one line, to be searched for. */
export function reportLines(
  report: Report,
  width: number,
  bold: (text: string) => string,
): string[] {
  const { students, rejected, changes, moved, missing, topics, average } = report;
  const asked = report.questions.filter((each) => each.students > 0);
  const escaped = students.filter(({ outcome }) => outcome === 'escaped').length;
  const section = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? ['', bold(title), ...lines] : [];
  const items = (texts: readonly string[]): string[] =>
    texts.flatMap((text) => itemLines(text, width));
  const names = namesOf(students);
  return [
    bold(
      `${plural(students.length, 'student')}, of whom ${escaped} escaped; ${plural(rejected.length, 'hand-in')} not counted.`,
    ),
    ...(average === null ? [] : [`The class's average is ${percentText(average)}.`]),
    ...section(
      `Changed since the class played: ${plural(moved, 'mark')} moved`,
      items(changes.map(({ text }) => text)),
    ),
    ...section('Keys that look wrong', items(asked.flatMap(suspicionOf))),
    ...section('Marks, for what was right first time', markLines(students)),
    ...section(
      'To look into',
      items(students.flatMap(({ flags }, at) => flags.map((flag) => `${names[at]} ${flag}.`))),
    ),
    ...section('On the roster, with no game that counts', items(missing.map(absenceOf))),
    ...section(
      'Topics, the weakest first',
      topics.map(
        ({ topic, percent }) => `${percentText(percent).padStart(6)}  ${oneLine(topic, width - 8)}`,
      ),
    ),
    ...section(
      'Students against questions, the hardest first',
      gridLines(students, names, asked, width),
    ),
    ...section(
      'Questions, by the share who were right first time',
      asked.flatMap((each) => questionLines(each, width)),
    ),
    ...section(
      'Not counted',
      rejected.map((each) => clean(`${placeOf(each)}: ${each.why}`)),
    ),
  ];
}

/** Who is missing, and who they may be. */
function absenceOf({ maybe, ...person }: Absentee): string {
  return labelOf(person) + (maybe.length > 0 ? `, unless that is ${listed(maybe, 'or')}` : '');
}

/** A sentence on a key that looks wrong, if this one does. */
export function suspicionOf({ id, question, suspect }: Figures): string[] {
  if (!suspect) return [];
  const [text, given, key] = [captionOf(question), suspect.given, describeAnswers(question)].map(
    (each) => oneLine(each, 60),
  );
  return [
    `Q${id}, "${text}": ${suspect.students} of the ${suspect.of} strongest students answered "${given}", and the sheet has "${key}".`,
  ];
}

/** Each student's name, with what tells it from another's if they share it. */
function namesOf(students: readonly Student[]): string[] {
  const sharers = grouped(students, shownNameOf);
  return students.map((student) => {
    const name = shownNameOf(student);
    const detail = identityOf(student.person) ?? student.person.group ?? placeOf(student);
    return sharers.get(name)?.length === 1 ? name : `${name} (${detail})`;
  });
}

/** The table of marks, less the columns that are empty. */
function markLines(students: readonly Student[]): string[] {
  const cellsOf = (student: Student): string[] => [
    oneLine(shownNameOf(student), LONGEST_NAME),
    oneLine(identityOf(student.person) ?? '', LONGEST_ID),
    oneLine(student.person.group ?? '', LONGEST_CLASS),
    `${student.score}/${student.outOf}`,
    percentText(student.percent),
    String(student.attempts),
    [student.outcome === 'unfinished' && 'unfinished', student.flags.length > 0 && 'flagged']
      .filter(Boolean)
      .join(', '),
  ];
  const rows = students.map(cellsOf);
  const used = <Cell>(cells: Cell[]): Cell[] =>
    cells.filter((_, column) => rows.some((row) => row[column]));
  const table = [['Name', 'Email or ID', 'Class', 'Score', '%', 'Games', ''], ...rows].map(used);
  return rows.length > 0 ? tableLines(table, used([{}, {}, {}, RIGHT, RIGHT, RIGHT, {}])) : [];
}

/** The table of tries, in as many blocks as the width calls for, and its key. */
function gridLines(
  students: readonly Student[],
  names: readonly string[],
  asked: readonly Figures[],
  width: number,
): string[] {
  const shortNames = names.map((name) => oneLine(name, LONGEST_NAME));
  const nameWidth = shortNames.reduce((most, name) => Math.max(most, widthOf(name)), 4);
  const cell = asked.reduce((most, { id }) => Math.max(most, String(id).length), 2);
  const blocks = Math.ceil(
    asked.length / Math.max(1, Math.floor((width - nameWidth - 2) / (cell + 1))),
  );
  const across = Math.ceil(asked.length / blocks);
  const markOf = (at: number | undefined): string =>
    at === undefined ? '' : (['x', '+'][at] ?? String(Math.min(9, at)));
  const blockOf = (_: unknown, block: number): string[] => {
    const ids = asked.slice(block * across, (block + 1) * across).map(({ id }) => id);
    const rows = students.map(({ answers }, at) => [
      shortNames[at],
      ...ids.map((id) => markOf(tryOf(answers, id))),
    ]);
    const columns = [{ width: nameWidth }, ...ids.map(() => ({ ...RIGHT, width: cell, gap: 1 }))];
    return [...tableLines([['Name', ...ids.map(String)], ...rows], columns), ''];
  };
  const lines = Array.from({ length: blocks }, blockOf).flat();
  return blocks > 0
    ? [...lines, '  + right first time   2 right at the second try   x never right']
    : [];
}

/** One question's share and, if any missed it, its answer and its wrong ones: all that were typed, or the commonest choice. */
function questionLines(
  { id, question, students, rightFirstTime, wrong }: Figures,
  width: number,
): string[] {
  const share = percentText(percentOf(rightFirstTime, students)).padStart(4);
  const heading = `${String(id).padStart(4)}. ${share} of ${String(students).padEnd(3)} `;
  const under = (text: string): string =>
    ' '.repeat(heading.length) + oneLine(text, width - heading.length);
  const [label, shown] = isTyped(question)
    ? ['Wrong', wrong]
    : ['Commonest wrong', wrong.slice(0, 1)];
  return [
    heading + oneLine(captionOf(question), width - heading.length),
    ...(question.code ? [under(question.code)] : []),
    ...(wrong.length > 0 ? [under(`Answer: ${describeAnswers(question)}`)] : []),
    ...shown.map((each) => under(`${label} (${each.students}): ${each.given}`)),
  ];
}

/** A sentence as an item of a list. */
function itemLines(text: string, width: number): string[] {
  return wrapped(clean(text.replace(/[\n\t]/g, ' ')), width - 4).map(
    (line, row) => (row > 0 ? '    ' : '  - ') + line,
  );
}

/** As in "67%". Only full marks are 100%. */
export function percentText(percent: number | null): string {
  return percent === null ? '-' : `${percent < 100 ? Math.min(99, Math.round(percent)) : 100}%`;
}

/** The start of a text, clean and on one line. */
export function oneLine(text: string, width: number): string {
  return shortened(clean(text.replace(/\s+/g, ' ')), width);
}
