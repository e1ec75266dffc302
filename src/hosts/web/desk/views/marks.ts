// The third step: taking in what the class has handed in, and keeping its report up to date.
import { h, type ComponentChild } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Student } from '../../../../classroom/report/Marker.js';
import type { Report } from '../../../../classroom/report/Report.js';
import { percentText } from '../../../../classroom/report/reportText.js';
import { plural } from '../../../../core/text/phrases.js';
import type { Desk } from '../Desk.js';
import type { Delivery } from '../files.js';
import { isAsked, type Batch } from '../quiz.js';
import {
  button,
  el,
  elWith,
  FileButton,
  noQuestions,
  onFilesDropped,
  section,
  waysInOf,
  type ViewProps,
} from './parts.js';
import { reportOf } from './report.js';
import type { Marked } from './reportOnQuestions.js';

const WAYS_IN = {
  drop: 'Drop the form’s download here',
  choose: 'Choose files',
  note: 'CSV, Excel or a zip from a form or an LMS, or students’ recordings. A later download of the same form adds only what is new.',
  paste: 'Or paste the codes',
  take: 'Mark these codes',
};

/** The last report stays on show until the next is made. */
export function Marks(props: ViewProps): ComponentChild {
  const { desk } = props;
  const { quiz } = desk;
  const { rows, batches, roster, attempt } = quiz;
  const [marked, setMarked] = useState<Marked>();
  const [isAdding, setAdding] = useState(false);
  useLayoutEffect(() => {
    let isWanted = true;
    if (batches.length === 0) setMarked(undefined);
    else
      desk.attempt(async () => {
        const report = await desk.run('Marking', 'reportOn', quiz);
        if (!isWanted) return;
        setMarked({ quiz, report, places: [...rows.keys()].filter((at) => isAsked(rows[at])) });
        if (marked && desk.notice && !desk.notice.isFault && marked.quiz.rows !== rows)
          desk.say(`${desk.notice.text} ${effectOf(marked.report, report)}`);
      });
    return () => void (isWanted = false);
  }, [rows, batches, roster, attempt]);
  useLayoutEffect(() => setAdding(false), [batches]);
  if (batches.length === 0 && !rows.some(isAsked)) return noQuestions(desk);
  if (batches.length === 0)
    return section('section.card', 'Collect the codes', waysInOf(props, WAYS_IN), rosterOf(props));
  return [
    elWith(
      'section.card.sources',
      { tabIndex: -1, 'aria-label': 'Hand-ins' },
      el(
        'div.bar',
        el(
          'ul.chips',
          batches.map((batch) => batchOf(desk, batch)),
        ),
        button('Add hand-ins', () => setAdding(!isAdding), { 'aria-expanded': isAdding }),
      ),
      isAdding && waysInOf(props, WAYS_IN),
      rosterOf(props),
    ),
    marked && reportOf(desk, marked),
  ];
}

/** What a change to the questions has done to the marks. */
function effectOf(before: Report, after: Report): string {
  const markOf = ({ file, line, name, score, outOf }: Student): string =>
    JSON.stringify([file, line, name, score, outOf]);
  const old = new Set(before.students.map(markOf));
  const kept = after.students.filter((student) => old.has(markOf(student))).length;
  const changed = Math.max(before.students.length, after.students.length) - kept;
  if (after.students.length === 0) return 'No hand-in counts now.';
  return changed > 0
    ? `That changes the marks of ${plural(changed, 'student')}, and the average is ${percentText(after.average)}.`
    : 'That changes no mark.';
}

/** One drop of hand-ins, and the way to take it out again. */
function batchOf(desk: Desk, batch: Batch): ComponentChild {
  const remove = (): void => {
    desk.change(`removing ${batch.name}`, {
      batches: desk.quiz.batches.filter((each) => each !== batch),
    });
    desk.say(`Removed ${batch.name}. Undo brings it back.`);
  };
  return el(
    'li',
    `${plural(batch.games.length, 'hand-in')} from ${batch.name} `,
    button('Remove', remove, { class: 'quiet', 'aria-label': `Remove ${batch.name}` }),
  );
}

/** The class list, or the ways to get one: from a file, or from another quiz. */
function rosterOf({ desk, intake }: ViewProps): ComponentChild {
  const { roster } = desk.quiz;
  const take = (files: Delivery): void => intake.takeRoster(files);
  const earlier = new Map(
    desk.cabinet.newestFirst
      .toReversed()
      .flatMap(({ quiz }) => (quiz.roster ? [[quiz.roster.name, quiz.roster]] : [])),
  );
  return elWith(
    'div.roster.actions',
    { onDrop: onFilesDropped(take), tabIndex: -1 },
    roster
      ? [
          el('span', `Roster: ${plural(roster.people.length, 'student')} from ${roster.name}`),
          button('Remove', () => desk.change('removing the roster', { roster: undefined }), {
            class: 'quiet',
            'aria-label': 'Remove the roster',
          }),
        ]
      : [
          h(FileButton, { label: 'Add a roster', take }),
          [...earlier].map(([name, each]) =>
            button(`Use ${name}`, () => desk.change('the roster', { roster: each })),
          ),
          el('span.note', 'A class list with names or emails shows who has not handed in.'),
        ],
  );
}
