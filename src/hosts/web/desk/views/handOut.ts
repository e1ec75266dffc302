// The second step: practice or exam, trying it, and the files for the class.
import type { ComponentChild } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { InputError, messageOf } from '../../../../core/text/InputError.js';
import { plural } from '../../../../core/text/phrases.js';
import { withoutFlags, type Desk } from '../Desk.js';
import { fileNameFor } from '../files.js';
import type { Plan } from '../jobs/handingOut.js';
import { isAsked, isBlank } from '../quiz.js';
import { button, el, elWith, noQuestions, section, valueIn, type ViewProps } from './parts.js';

const USES = [
  [
    false,
    'Practice',
    'Students see each right answer and why, and meet a missed question again. The mark is for what was right first time.',
  ],
  [
    true,
    'Exam',
    'Each question is asked once, and nothing says right or wrong. The page holds no key, so the marking is done here.',
  ],
] as const;

/** The plan is the page maker's own, so it says what the page will do. */
export function HandOut({ desk }: ViewProps): ComponentChild {
  const { quiz } = desk;
  const size = quiz.rows.filter(isAsked).length;
  const [plan, setPlan] = useState<Plan>();
  useEffect(() => {
    if (size > 0)
      desk.backroom
        .run('planOf', [quiz])
        .then(setPlan, (error) =>
          setPlan({ count: size, cautions: [`No page can be made: ${messageOf(error)}.`] }),
        );
  }, [quiz]);
  if (size === 0) return noQuestions(desk);
  const left = quiz.rows.filter((row) => !isAsked(row) && !isBlank(row)).length;
  const setCount = (event: Event): void => {
    const count = Math.min(size, Math.floor(Number(valueIn(event))));
    desk.change(
      'the number of questions',
      { count: count >= 1 ? count : undefined },
      { field: 'count' },
    );
  };
  const uses = USES.map(([isExam, name, line]) =>
    el(
      'label.use',
      elWith('input', {
        type: 'radio',
        name: 'use',
        checked: quiz.isExam === isExam,
        onChange: () => desk.change(`choosing ${name}`, { isExam }),
      }),
      el('span', el('strong', name), ' ', line),
    ),
  );
  return el(
    'div.columns',
    section(
      'section.card',
      'Choose',
      elWith('div.uses', { role: 'radiogroup', 'aria-label': 'What it is for' }, uses),
      el(
        'label.count',
        'Each student gets ',
        elWith('input', {
          type: 'number',
          min: 1,
          max: size,
          value: quiz.count ?? '',
          placeholder: plan?.count,
          onInput: setCount,
        }),
        ` of the ${plural(size, 'question')}.`,
      ),
      plan?.cautions.map((caution) => el('p.warning', withoutFlags(caution))),
      left > 0 &&
        el(
          'p.warning',
          `This leaves out ${plural(left, 'row')} that ${left > 1 ? 'are' : 'is'} dropped or unfinished.`,
        ),
      button('Try it as a student', () => tryOut(desk)),
    ),
    section(
      'section.card',
      'Send',
      quiz.batches.length > 0 &&
        el(
          'p.hint',
          'This quiz has marks already, and one game of each student counts. To set it again, as an exam or to another class, use a copy. ',
          button('Make a copy', () => desk.copy(quiz), { class: 'quiet' }),
        ),
      el(
        'p',
        'Send your class the page by mail or post it in your LMS, together with a form that asks for their email and has one box for a long answer. Each student plays and pastes the code that they get into the form, and you drop the form’s download on Marks.',
      ),
      el(
        'div.actions',
        button('Download the class’s page', () => downloadPage(desk), { class: 'main' }),
        button('Next: marks', () => desk.go('marks')),
      ),
      el('h3', 'Or let your LMS take the marks'),
      quiz.isExam
        ? el('p', 'An exam holds no key to score with, so it has no package for an LMS.')
        : [
            el('p', 'Add it to your course as a SCORM package, and nobody pastes a code.'),
            button('Download the LMS package', () => downloadPackage(desk)),
          ],
    ),
  );
}

/** Opens the very page in another tab. That is opened first, as a browser allows it only during the click. */
function tryOut(desk: Desk): void {
  const tab = window.open();
  desk.attempt(async () => {
    if (!tab)
      throw new InputError('the browser would not open a tab; download the page, and open that');
    try {
      const page = await desk.run('Making the page', 'classPage', desk.quiz, desk.game);
      tab.location.href = URL.createObjectURL(new Blob([page], { type: 'text/html' }));
    } catch (error) {
      tab.close();
      throw error;
    }
  });
}

/** Has the class's page saved. */
function downloadPage(desk: Desk): void {
  const { quiz, binder } = desk;
  desk.attempt(async () => {
    const page = await desk.run('Making the page', 'classPage', quiz, desk.game);
    if (!quiz.isHandedOut) desk.change('handing it out', { isHandedOut: true }, { binder });
    desk.hand(
      fileNameFor(quiz.title, quiz.isExam ? ' (exam).html' : '.html'),
      page,
      'Send that file to your class.',
    );
  });
}

/** Has the package for an LMS saved. */
function downloadPackage(desk: Desk): void {
  const { quiz } = desk;
  desk.attempt(async () =>
    desk.hand(
      fileNameFor(quiz.title, '.zip'),
      await desk.run('Making the package', 'lmsPackage', quiz, desk.game),
      'Upload it as it is, without unpacking it.',
    ),
  );
}
