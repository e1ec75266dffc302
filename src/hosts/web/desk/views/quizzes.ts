// The list of all quizzes, where they are kept, and the file that holds them all.
import { h, type ComponentChild } from 'preact';
import { plural } from '../../../../core/text/phrases.js';
import type { Desk } from '../Desk.js';
import type { Binder } from '../keeping/Binder.js';
import { isAsked } from '../quiz.js';
import { button, el, FileButton, section, type ViewProps } from './parts.js';

/** The newest comes first. */
export function Quizzes({ desk, intake }: ViewProps): ComponentChild {
  const { newestFirst, unreadable } = desk.cabinet;
  return [
    el('h1', 'All quizzes'),
    newestFirst.length > 0
      ? el(
          'ul.quizzes.card',
          newestFirst.map((binder) => itemOf(desk, binder)),
        )
      : el('p.card', 'There is no quiz here yet. Start a new one, or open a saved desk.'),
    [...unreadable.values()].map((why) =>
      el('p.warning', `A stored quiz cannot be opened, and is left as it is: ${why}.`),
    ),
    section(
      'section.card',
      'Where your work is kept',
      el(
        'p',
        'Quizzes and marks are kept in this browser, on this computer, and nothing is sent anywhere. Clearing the browser’s data erases them, as does closing a private window, and some browsers lose them if this page is moved or goes unused.',
      ),
      el(
        'p',
        'So save a file now and then. It is your backup, and it opens on the desk of any other computer.',
      ),
      el(
        'div.actions',
        newestFirst.length > 0 &&
          button('Save everything to a file', () => desk.attempt(() => desk.saveAll()), {
            class: 'main',
          }),
        h(FileButton, { label: 'Open a saved desk', take: (files) => intake.takeFiles(files) }),
      ),
    ),
  ];
}

/** One quiz of the list. */
function itemOf(desk: Desk, binder: Binder): ComponentChild {
  const { title, rows, batches, isExam } = binder.quiz;
  const games = new Set(batches.flatMap((batch) => batch.games.map(({ code }) => code)));
  const facts = [
    isExam ? 'Exam' : 'Practice',
    plural(rows.filter(isAsked).length, 'question'),
    plural(games.size, 'hand-in'),
    `changed ${binder.changed.toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })}`,
  ];
  return el(
    'li',
    el(
      'div',
      button(title, () => desk.open(binder), { class: 'link' }),
      el('p.note', facts.join(' · ')),
    ),
    button('Copy', () => desk.copy(binder.quiz), { class: 'quiet', 'aria-label': `Copy ${title}` }),
    button('Delete', () => desk.discard(binder), {
      class: 'quiet',
      'aria-label': `Delete ${title}`,
    }),
  );
}
