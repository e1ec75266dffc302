// How the class did on each question, with the clicks that mend its key.
import { h, type ComponentChild } from 'preact';
import { LOST_CHOICE } from '../../../../classroom/matching/Pairing.js';
import type { Figures, Tally } from '../../../../classroom/report/figures.js';
import { percentOf } from '../../../../classroom/report/Paper.js';
import type { Report } from '../../../../classroom/report/Report.js';
import { suspicionOf } from '../../../../classroom/report/reportText.js';
import { plural } from '../../../../core/text/phrases.js';
import {
  captionOf,
  describeAnswers,
  isTyped,
  type Answer,
  type Reply,
} from '../../../../questions/Question.js';
import { plain } from '../../dom.js';
import type { Desk } from '../Desk.js';
import { accepting, rekeyed } from '../mends.js';
import { understand, withRow, type Quiz, type Row } from '../quiz.js';
import { meterOf } from './charts.js';
import { button, el, elWith, section, Some } from './parts.js';

/** So many are shown at first. */
const FIRST = { questions: 100, suspects: 5, answers: 6 };

/** A report, and the quiz as it was when that was made. */
export interface Marked {
  readonly quiz: Quiz;
  readonly report: Report;
  /** Where each of its questions is among the rows. */
  readonly places: readonly number[];
}

/** The keys that look wrong, each with its mends. */
export function suspectsOf(desk: Desk, marked: Marked): ComponentChild {
  const items = marked.report.questions.filter(({ suspect }) => suspect);
  const itemOf = (figures: Figures): ComponentChild =>
    el(
      'li',
      el('span', suspicionOf(figures)),
      new Mender(desk, marked, figures).buttonsFor(figures.suspect?.given ?? ''),
    );
  const draw = (some: readonly Figures[]): ComponentChild => el('ul.given', some.map(itemOf));
  return (
    items.length > 0 &&
    section(
      'section.card.suspects',
      'Keys that look wrong',
      h(Some<Figures>, { items, first: FIRST.suspects, draw }),
    )
  );
}

/** Those that were asked, in the quiz's order so that none moves when it is mended, and then those that were dropped. */
export function questionListOf(desk: Desk, marked: Marked): ComponentChild {
  const items = marked.report.questions
    .filter(({ students }) => students > 0)
    .sort((a, b) => a.id - b.id);
  const draw = (some: readonly Figures[]): ComponentChild =>
    el(
      'ul.asked',
      some.map((figures) => questionItemOf(figures, new Mender(desk, marked, figures))),
    );
  const droppedOf = (row: Row): ComponentChild =>
    el(
      'li',
      el('span', `Dropped: ${plain(captionOf(understand(row).question))}`),
      button('Put it back', () =>
        desk.change(
          'putting a question back',
          withRow(desk.quiz, row, { ...row, isDropped: false }),
        ),
      ),
    );
  const dropped = marked.quiz.rows.filter(({ isDropped, warning }) => isDropped && !warning);
  return section(
    'section.card',
    'Questions, and the wrong answers given at any try',
    h(Some<Figures>, { items, first: FIRST.questions, draw }),
    dropped.length > 0 && el('ul.given', dropped.map(droppedOf)),
  );
}

/** One question's share, its key, and its other answers. A choice that nobody took may be the right one too. */
function questionItemOf(
  { id, question, students, rightFirstTime, wrong }: Figures,
  mender: Mender,
): ComponentChild {
  const { text, code, image, alt, kind } = question;
  const untaken = question.wrong.filter(
    (choice) => kind !== 'all' && !wrong.some(({ given }) => given === choice),
  );
  const items = [...wrong, ...untaken.map((given) => ({ given, students: 0 }))];
  const answerOf = ({ given, students: count }: Tally): ComponentChild =>
    elWith(
      count > 0 ? 'li' : 'li.untaken',
      { key: given },
      el(
        'span',
        el('bdi', plain(given) || '(nothing)'),
        el('span.note', ` (${count > 0 ? plural(count, 'student') : 'nobody'})`),
      ),
      mender.buttonsFor(given),
    );
  const draw = (some: readonly Tally[]): ComponentChild =>
    some.length > 0 && el('ul.given', some.map(answerOf));
  return elWith(
    'li',
    { key: mender.place, tabIndex: -1 },
    el(
      'div',
      el('h3', `Q${id} `, el('bdi', plain(text))),
      code && el('pre', plain(code)),
      image && elWith('img', { src: image, alt: alt ?? 'The picture of this question' }),
      meterOf(percentOf(rightFirstTime, students)),
      el(
        'p.note',
        `${rightFirstTime} of ${students} right first time `,
        button('Drop the question', () => mender.drop(), {
          class: 'quiet',
          'aria-label': `Drop the question Q${id}`,
        }),
      ),
    ),
    el(
      'div',
      el('p.key', 'Key: ', el('strong', plain(describeAnswers(question)))),
      h(Some<Tally>, { items, first: isTyped(question) ? FIRST.answers : items.length, draw }),
    ),
  );
}

/** Changes the row that a question of a report was made from. */
class Mender {
  /** That of its row, among those of the report's quiz. */
  readonly place: number;

  constructor(
    private readonly desk: Desk,
    private readonly marked: Marked,
    private readonly figures: Figures,
  ) {
    this.place = marked.places[figures.id - 1];
  }

  /** The ways to make an answer right. A question keeps one wrong choice, and a select-all one has a single key. */
  buttonsFor(given: string): ComponentChild {
    const { id, question } = this.figures;
    if (!given || given.includes(LOST_CHOICE)) return null;
    const offer = (label: string, mend: typeof accepting, deed: string): ComponentChild =>
      button(
        label,
        () => this.apply(`${deed} for Q${id}`, (row) => mend(row, this.replyOf(given))),
        {
          'aria-label': `${label}: ${given}, for Q${id}`,
        },
      );
    return el(
      'span.actions',
      question.kind !== 'all' &&
        question.wrong.length !== 1 &&
        offer('Accept too', accepting, `accepting "${given}"`),
      offer('Make it the key', rekeyed, `making "${given}" the key`),
    );
  }

  /** Has the question count for nobody. */
  drop(): void {
    this.apply(`dropping Q${this.figures.id}`, (row) => ({
      ...row,
      isDropped: true,
      warning: undefined,
    }));
  }

  /** The reply that a tally stands for, with its ticks. */
  private replyOf(given: string): Reply {
    const answers = this.marked.report.students.flatMap((student) => student.answers);
    const isIt = (each: Answer): boolean =>
      each.question === this.figures.id && each.given.trim() === given;
    return { given, ticks: answers.find(isIt)?.ticks };
  }

  /** A click on a report that is out of date for this question does nothing. */
  private apply(deed: string, mend: (row: Row) => Row): void {
    const { desk, marked, place } = this;
    const row = marked.quiz.rows[place];
    if (!desk.quiz.rows.includes(row)) return;
    desk.attempt(() => {
      desk.change(deed, withRow(desk.quiz, row, mend(row)));
      desk.say(`Done: ${plain(deed)}.`);
    });
  }
}
