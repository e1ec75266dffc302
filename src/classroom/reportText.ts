// A class report for a person, for a gradebook and for a program.
import { clean } from '../core/text/clean.js';
import { plural } from '../core/text/phrases.js';
import { tableLines } from '../core/text/table.js';
import { shortened, widthOf } from '../core/text/width.js';
import { describeAnswers, firstTries } from '../questions/Question.js';
import { formatRows, looksLikeFormula } from '../questions/rows.js';
import { scoreOf, tryOf, type Figures } from './figures.js';
import { placeOf, type ClassWork, type Paper } from './Gradebook.js';

const LONGEST_NAME = 24;
const FIGURES_WIDTH = 18;

/** Clean lines of at most `width` columns, but for the rejections, which are told whole. */
export function reportLines(
  work: ClassWork,
  figures: readonly Figures[],
  width: number,
  bold: (text: string) => string,
): string[] {
  const { papers, rejected } = work;
  const asked = figures.filter(({ students }) => students > 0);
  const escaped = papers.filter(({ outcome }) => outcome === 'escaped').length;
  const remarked = papers.reduce((sum, paper) => sum + paper.remarked, 0);
  const section = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? ['', bold(title), ...lines] : [];
  return [
    bold(
      `${plural(papers.length, 'student')}, of whom ${escaped} escaped; ${plural(rejected.length, 'hand-in')} not counted.`,
    ),
    ...(remarked > 0
      ? [`Marked afresh, and not as an earlier version did in play: ${plural(remarked, 'answer')}.`]
      : []),
    ...section('Students against questions, the hardest first', gridLines(papers, asked, width)),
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

/** A row for each student, and a column for each question that was asked, with 1 where it was right first time. */
export function reportCsv({ papers }: ClassWork, figures: readonly Figures[]): string {
  const asked = figures.filter(({ students }) => students > 0).sort((a, b) => a.id - b.id);
  const misses = ({ answers }: Paper): string =>
    answers
      .flatMap(({ question, given, right }) => (right ? [] : [`Q${question}: ${given}`]))
      .join(' | ');
  const rows = [
    [
      'name',
      'outcome',
      'right first time',
      'asked',
      'drawn',
      ...asked.map(({ id, question }) => `Q${id} ${oneLine(question.text, 60)}`),
      'wrong answers',
    ],
    ...papers.map((paper) => [
      paper.name,
      paper.outcome,
      ...[scoreOf(paper), firstTries(paper.answers).length, paper.drawn].map(String),
      ...asked
        .map(({ id }) => tryOf(paper, id))
        .map((at) => (at === undefined ? '' : String(Number(at === 1)))),
      misses(paper),
    ]),
  ];
  return formatRows(
    rows.map((cells) => cells.map((cell) => (looksLikeFormula(cell) ? "'" : '') + clean(cell))),
  );
}

/** What `--json` prints. */
export function reportData({ papers, rejected }: ClassWork, figures: readonly Figures[]): object {
  return {
    students: papers.map(({ name, outcome, answers, file, line }) => ({
      name,
      outcome,
      answers,
      file,
      line,
    })),
    questions: figures.map(({ id, question, students, rightFirstTime, commonest }) => ({
      id,
      text: question.text,
      students,
      rightFirstTime,
      commonestWrong: commonest?.given ?? null,
    })),
    rejected,
  };
}

/** The table, in as many blocks as the width calls for, and its key. */
function gridLines(papers: readonly Paper[], asked: readonly Figures[], width: number): string[] {
  const names = papers.map(({ name }) => oneLine(name, LONGEST_NAME));
  const nameWidth = names.reduce((most, name) => Math.max(most, widthOf(name)), 4) + 1;
  const cell = asked.reduce((most, { id }) => Math.max(most, String(id).length), 2) + 1;
  const across = Math.max(1, Math.floor((width - nameWidth - FIGURES_WIDTH) / cell));
  const markOf = (at: number | undefined): string =>
    at === undefined ? '' : (['x', '+'][at] ?? String(Math.min(9, at)));
  const lines: string[] = [];
  for (let first = 0; papers.length > 0 && first < Math.max(1, asked.length); first += across) {
    const ids = asked.slice(first, first + across).map(({ id }) => id);
    const rows = papers.map((paper, index) => [
      names[index],
      `${scoreOf(paper)}/${paper.drawn}`.padStart(6) + ` ${paper.outcome}`,
      ...ids.map((id) => markOf(tryOf(paper, id))),
    ]);
    const columns = [
      { width: nameWidth, gap: 0 },
      { width: FIGURES_WIDTH, gap: 0 },
      ...ids.map(() => ({ width: cell, gap: 0, alignsRight: true })),
    ];
    lines.push(...tableLines([['Name', ' First', ...ids.map(String)], ...rows], columns), '');
  }
  return lines.length > 0
    ? [...lines, '+ right first time   2 right at the second try   x never right']
    : [];
}

/** One question's share and, if any missed it, its answer and its commonest wrong one. */
function questionLines(
  { id, question, students, rightFirstTime, commonest }: Figures,
  width: number,
): string[] {
  const share = `${Math.round((100 * rightFirstTime) / students)}%`.padStart(4);
  const heading = `${String(id).padStart(4)}. ${share} of ${String(students).padEnd(3)} `;
  const under = (text: string): string =>
    ' '.repeat(heading.length) + oneLine(text, width - heading.length);
  return [
    heading + oneLine(question.text, width - heading.length),
    ...(question.code ? [under(question.code)] : []),
    ...(commonest
      ? [
          under(`Answer: ${describeAnswers(question)}`),
          under(`Commonest wrong (${commonest.students}): ${commonest.given}`),
        ]
      : []),
  ];
}

/** The start of a text, clean and on one line. */
function oneLine(text: string, width: number): string {
  return shortened(clean(text.replace(/\s+/g, ' ')), width);
}
