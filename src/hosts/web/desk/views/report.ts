// The class's report: its figures, what to look into, its charts and its students.
import { h, type ComponentChild } from 'preact';
import { useState } from 'preact/hooks';
import { placeOf } from '../../../../classroom/inbox/Inbox.js';
import { identityOf } from '../../../../classroom/people/Person.js';
import type { Absentee } from '../../../../classroom/people/Register.js';
import { shownNameOf, type Student } from '../../../../classroom/report/Marker.js';
import { percentOf } from '../../../../classroom/report/Paper.js';
import type { Report } from '../../../../classroom/report/Report.js';
import { percentText } from '../../../../classroom/report/reportText.js';
import { capitalized, listed, plural } from '../../../../core/text/phrases.js';
import { captionOf, firstTries } from '../../../../questions/Question.js';
import { plain } from '../../dom.js';
import { withoutFlags, type Desk } from '../Desk.js';
import { fileNameFor } from '../files.js';
import { ATTEMPTS, type Quiz } from '../quiz.js';
import { barsOf, meterOf, spreadOf } from './charts.js';
import { button, el, elWith, section, select, Some } from './parts.js';
import { questionListOf, suspectsOf, type Marked } from './reportOnQuestions.js';

/** Of a chart. */
const MOST_BARS = 6;
/** So many items of a list are shown at first. */
const FIRST = { students: 1000, sentences: 10 };

/** Its parts, in the order in which a teacher needs them. */
export function reportOf(desk: Desk, marked: Marked): ComponentChild {
  const { report } = marked;
  const { moved } = report;
  return [
    summaryOf(desk, report),
    suspectsOf(desk, marked),
    studentsOf(desk, report),
    questionListOf(desk, marked),
    sentencesOf(
      `Changed since the class played${moved > 0 ? `: ${plural(moved, 'mark')} moved` : ''}`,
      report.changes.map(({ text }) => text),
    ),
    sentencesOf(
      'Not counted',
      report.rejected.map((each) => `${placeOf(each)}: ${withoutFlags(each.why)}`),
    ),
  ];
}

/** The headline figures, the charts, and the ways to take the marks away. */
function summaryOf(
  desk: Desk,
  { students, average, missing, rejected, topics, questions, changes }: Report,
): ComponentChild {
  const lost = changes.filter(({ dropped }) => dropped > 0).length;
  const figures = [
    [students.length, students.length === 1 ? 'student' : 'students'],
    [percentText(average), 'average'],
    ...(missing.length > 0 ? [[missing.length, 'missing']] : []),
    ...(rejected.length > 0 ? [[rejected.length, 'not counted']] : []),
  ];
  const hardest = questions
    .filter((each) => each.students > 0)
    .slice(0, MOST_BARS)
    .map(
      ({ id, question, students: asked, rightFirstTime }) =>
        [`Q${id} ${plain(captionOf(question))}`, percentOf(rightFirstTime, asked)] as const,
    );
  const chart = (title: string, body: ComponentChild): ComponentChild =>
    el('figure', el('figcaption', title), body);
  return elWith(
    'section.card.summary',
    { 'aria-label': 'The class' },
    el(
      'div.bar',
      el(
        'ul.figures',
        figures.map(([figure, label]) => el('li', el('strong', figure), ` ${label}`)),
      ),
      el(
        'div.actions',
        button('Download the gradebook', () => downloadGradebook(desk), { class: 'main' }),
        button('Print', () => print()),
      ),
    ),
    lost > 0 &&
      el(
        'p.warning',
        `Answers to ${plural(lost, 'question')} count for nobody. "Changed since the class played", below, says why.`,
      ),
    students.length > 0 &&
      el(
        'div.charts',
        chart(
          'Students, by their percentage',
          spreadOf(students.flatMap(({ percent }) => percent ?? [])),
        ),
        chart('The hardest questions', barsOf(hardest)),
        topics.length > 0 &&
          chart(
            topics.length > MOST_BARS ? 'The weakest topics' : 'Topics',
            barsOf(topics.slice(0, MOST_BARS).map(({ topic, percent }) => [plain(topic), percent])),
          ),
      ),
  );
}

/** The table of marks, with those of the roster who are missing. */
function studentsOf(desk: Desk, report: Report): ComponentChild {
  const { students, missing } = report;
  const games = Object.fromEntries(ATTEMPTS.map((each) => [each, `the ${each}`]));
  const choose = (attempt: string): void =>
    desk.change('the choice of game', { attempt: attempt as Quiz['attempt'] });
  const head = el(
    'thead',
    el(
      'tr',
      ['Student', 'Score', 'Percent', 'Notes'].map((text) => elWith('th', { scope: 'col' }, text)),
    ),
  );
  const draw = (some: readonly Student[]): ComponentChild =>
    el(
      'table.marks',
      head,
      el(
        'tbody',
        some.map((student) => h(StudentRow, { student, report })),
        missing.map(absenteeOf),
      ),
    );
  return section(
    'section.card',
    'Marks, for what was right first time',
    students.some(({ attempts }) => attempts > 1) &&
      select('Of several games, count', desk.quiz.attempt, games, choose),
    h(Some<Student>, { items: students, first: FIRST.students, draw }),
  );
}

/** One student's mark and, when their name is pressed, their first answers. */
function StudentRow({ student, report }: { student: Student; report: Report }): ComponentChild {
  const [isOpen, setOpen] = useState(false);
  const { person, score, outOf, percent, attempts, outcome, flags, answers } = student;
  const notes = [
    outcome === 'unfinished' && 'Unfinished',
    attempts > 1 && plural(attempts, 'game'),
  ];
  const answerOf = ({ question: id, given, right }: Student['answers'][number]): ComponentChild => {
    const asked = report.questions.find((each) => each.id === id);
    return el(
      'li',
      `Q${id} ${plain(asked ? captionOf(asked.question) : '')} `,
      el(right ? 'strong.good' : 'strong.bad', `${right ? 'Right' : 'Wrong'}: ${plain(given)}`),
    );
  };
  return [
    el(
      'tr',
      elWith(
        'th',
        { scope: 'row' },
        button(plain(shownNameOf(student)), () => setOpen(!isOpen), {
          class: 'link',
          'aria-expanded': isOpen,
        }),
        el('span.note', plain([identityOf(person), person.group].filter(Boolean).join(' · '))),
      ),
      el('td.score', `${score} / ${outOf}`),
      el('td', meterOf(percent)),
      el(
        'td',
        notes.filter(Boolean).join(', '),
        flags.map((flag) => el('p.warning', `${capitalized(plain(withoutFlags(flag)))}.`)),
      ),
    ),
    isOpen &&
      el(
        'tr',
        elWith(
          'td',
          { colSpan: 4 },
          el(
            'ul.answers',
            firstTries(answers)
              .sort((a, b) => a.question - b.question)
              .map(answerOf),
          ),
        ),
      ),
  ];
}

/** The row of one for whom no game counts. */
function absenteeOf({ maybe, ...person }: Absentee): ComponentChild {
  return el(
    'tr',
    elWith(
      'th',
      { scope: 'row' },
      plain(person.name ?? ''),
      el('span.note', plain(identityOf(person) ?? '')),
    ),
    el('td.score', '–'),
    el('td'),
    el(
      'td',
      el(
        'p.warning',
        `Missing${maybe.length > 0 ? `, unless that is ${plain(listed(maybe, 'or'))}` : ''}.`,
      ),
    ),
  );
}

/** A list under a heading; nothing if it is empty. */
function sentencesOf(heading: string, items: readonly string[]): ComponentChild {
  const draw = (some: readonly string[]): ComponentChild =>
    el(
      'ul.sentences',
      some.map((text) => el('li', plain(text))),
    );
  return (
    items.length > 0 &&
    section('section.card', heading, h(Some<string>, { items, first: FIRST.sentences, draw }))
  );
}

/** It is marked afresh, so that it is never behind the last click. */
function downloadGradebook(desk: Desk): void {
  const { quiz } = desk;
  desk.attempt(async () =>
    desk.hand(
      fileNameFor(quiz.title, ' marks.csv'),
      await desk.run('Making the gradebook', 'gradebook', quiz),
    ),
  );
}
