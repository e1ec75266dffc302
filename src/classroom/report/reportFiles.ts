// A class report for a gradebook, and for a program.
import { clean } from '../../core/text/clean.js';
import { listed } from '../../core/text/phrases.js';
import { firstTries, captionOf } from '../../questions/Question.js';
import { formatRows, looksLikeFormula } from '../../questions/rows.js';
import { identityOf, type Person } from '../people/Person.js';
import { tryOf } from './figures.js';
import type { Student } from './Marker.js';
import type { Report } from './Report.js';
import { oneLine } from './reportText.js';

/** A row of the gradebook. One who is missing has only what the roster says. */
type Line = Pick<Student, 'name' | 'person' | 'flags'> & { readonly game?: Student };
/** A heading, and what a row has under it. */
type Column = [heading: string, cellOf: (line: Line) => string | number | null | undefined];

/** These are written only if some row has them. */
const RARE_COLUMNS: Column[] = [
  ['listed as', ({ name, person }) => (person.name === name ? '' : person.name)],
  ['student id', ({ person }) => person.email && person.id],
  ['class', ({ person }) => person.group],
];

/** A row for each student, missing ones last, and a column for each question that was asked, with 1 where it was right first time. */
export function reportCsv({ students, missing, questions }: Report): string {
  const lines: Line[] = [
    ...students.map((game) => ({ ...game, game })),
    ...missing.map(({ maybe, ...person }) => ({
      name: person.name ?? '',
      person,
      flags: maybe.length > 0 ? [`may be ${listed(maybe, 'or')}`] : [],
    })),
  ];
  const ofGame = (heading: string, cellOf: (game: Student) => ReturnType<Column[1]>): Column => [
    heading,
    ({ game }) => game && cellOf(game),
  ];
  const asked = questions.filter((each) => each.students > 0).sort((a, b) => a.id - b.id);
  const columns: Column[] = [
    ['name', ({ name }) => name],
    ['id', ({ person }) => identityOf(person)],
    ...RARE_COLUMNS.filter(([, cellOf]) => lines.some(cellOf)),
    ofGame('score', ({ score }) => score),
    ofGame('out of', ({ outOf }) => outOf),
    ofGame('percent', ({ percent }) => percent),
    ofGame('attempts', ({ attempts }) => attempts),
    ['flags', ({ flags }) => flags.join(' | ')],
    ['outcome', ({ game }) => game?.outcome ?? 'missing'],
    ofGame(
      'right first time',
      ({ answers }) => firstTries(answers).filter(({ right }) => right).length,
    ),
    ofGame('asked', ({ answers }) => firstTries(answers).length),
    ofGame('drawn', ({ drawn }) => drawn),
    ...asked.map(({ id, question }) =>
      ofGame(`Q${id} ${oneLine(captionOf(question), 60)}`, ({ answers }) => {
        const at = tryOf(answers, id);
        return at && Number(at === 1);
      }),
    ),
    ofGame('wrong answers', ({ answers }) =>
      answers
        .flatMap(({ question, given, right }) => (right ? [] : `Q${question}: ${given}`))
        .join(' | '),
    ),
  ];
  const asText = (cell: string): string => (looksLikeFormula(cell) ? "'" : '') + clean(cell);
  return formatRows([
    columns.map(([heading]) => heading),
    ...lines.map((line) => columns.map(([, cellOf]) => asText(String(cellOf(line) ?? '')))),
  ]);
}

/** What `--json` prints. */
export function reportData(report: Report): object {
  const { students, questions, rejected, missing, topics, changes, average } = report;
  const about = (person: Person): object => ({
    id: identityOf(person) ?? null,
    class: person.group ?? null,
  });
  return {
    students: students.map(({ name, person, outcome, answers, file, line, ...marks }) => {
      const { score, outOf, percent, attempts, flags } = marks;
      const listedAs = person.name ?? null;
      return {
        name,
        ...about(person),
        listedAs,
        score,
        outOf,
        percent,
        attempts,
        flags,
        outcome,
        answers,
        file,
        line,
      };
    }),
    questions: questions.map(({ id, question, students, rightFirstTime, wrong, suspect }) => ({
      id,
      text: question.text,
      points: question.points ?? 1,
      students,
      rightFirstTime,
      commonestWrong: wrong[0]?.given ?? null,
      wrongAnswers: wrong,
      suspectKey: suspect ?? null,
    })),
    rejected,
    missing: missing.map((each) => ({
      name: each.name ?? null,
      ...about(each),
      maybe: each.maybe,
    })),
    topics,
    changes,
    average,
  };
}
