// One question of the table, with its warning and, when asked for, its rarer fields.
import { h, type ComponentChild } from 'preact';
import { useState } from 'preact/hooks';
import { capitalized } from '../../../../core/text/phrases.js';
import { kindIn } from '../../../../questions/Question.js';
import { chosen, type Delivery } from '../files.js';
import { retyped } from '../mends.js';
import { isBlank, understand, withRow, type Row } from '../quiz.js';
import {
  button,
  el,
  elWith,
  FileButton,
  onFilesDropped,
  select,
  valueIn,
  type ViewProps,
} from './parts.js';

const KINDS = {
  '': 'Any right answer',
  all: 'Select all that are right',
  exact: 'Typed letter for letter',
};

/** Changes some fields of a row. `field` names the box that is being typed in. */
type Edit = (fields: Partial<Row>, field?: string) => void;

/** `at` is its place among the rows, and `number` that among those which are asked. */
export function QuestionRow({
  desk,
  intake,
  at,
  number,
}: ViewProps & { at: number; number?: number }): ComponentChild {
  const [isOpen, setOpen] = useState(false);
  const row = desk.quiz.rows[at];
  const name = `row ${at + 1}`;
  const edit: Edit = (fields, field) => {
    const old = desk.quiz.rows[at];
    const quiz = withRow(desk.quiz, old, { ...old, ...fields });
    desk.change(`the change to ${name}`, quiz, { field: field && `${at} ${field}` });
  };
  const remove = (): void => {
    desk.change(`deleting ${name}`, withRow(desk.quiz, row));
    desk.say('The question is deleted. Undo brings it back.');
  };
  const take = (files: Delivery): void => intake.takePicture(row, files);
  const onPaste = (event: ClipboardEvent): void => {
    const data = event.clipboardData;
    const text = data?.getData('text/plain') ?? '';
    if (data?.files.length && !text) take(chosen(data.files));
    else if (isBlank(row) && /\S\t+\S/.test(text)) intake.takeText(text);
    else return;
    event.preventDefault();
  };
  const onDrop = (event: DragEvent): void => {
    if (event.dataTransfer?.files[0]?.type.startsWith('image/')) onFilesDropped(take)(event);
  };
  const cells = [
    elWith(
      'th',
      { scope: 'row' },
      number ?? elWith('span', { role: 'img', 'aria-label': 'Not asked' }, '–'),
    ),
    el(
      'td',
      boxOf(`Question, ${name}`, row.text, (text) => edit({ text }, 'text'), 'Type the question'),
      (row.code || isOpen) &&
        el(
          'div.code',
          boxOf(
            `Code, ${name}`,
            row.code,
            (code) => edit({ code }, 'code'),
            'Code to show, if any',
          ),
        ),
      row.image && pictureOf(row, name, edit),
      !isOpen && summaryOf(row),
    ),
    elWith('td.right', { 'data-label': 'Right answer' }, answersOf(row, 'answers', name, edit)),
    elWith('td', { 'data-label': 'Wrong choices' }, answersOf(row, 'wrong', name, edit)),
    el(
      'td.tools',
      h(FileButton, {
        label: 'Picture',
        take,
        input: { accept: 'image/png,image/jpeg,image/gif' },
        attributes: { class: 'quiet', 'aria-label': `Picture for ${name}` },
      }),
      button('More', () => setOpen(!isOpen), {
        class: 'quiet',
        'aria-expanded': isOpen,
        'aria-label': `More of ${name}`,
      }),
      button('Delete', remove, { class: 'quiet', 'aria-label': `Delete ${name}` }),
    ),
  ];
  const under = [isOpen && detailsOf(row, edit), warningOf(row, edit)];
  return elWith(
    row.isDropped ? 'tbody.dropped' : 'tbody',
    { onDrop, onPaste, onKeyDown: goOnAtEnter, tabIndex: -1 },
    el('tr', cells),
    under.some(Boolean) && el('tr.under', el('td'), elWith('td', { colSpan: 4 }, under)),
  );
}

/** In an answer, Enter goes to the next box, as two answers in one box would be marked as one. Shift and Enter start a line. */
function goOnAtEnter(event: KeyboardEvent): void {
  const box = event.target as HTMLElement;
  if (event.key !== 'Enter' || event.shiftKey || event.isComposing || !box.closest('[data-label]'))
    return;
  event.preventDefault();
  const all = [...document.querySelectorAll<HTMLElement>('.rows textarea, .rows ~ .bar > button')];
  all[all.indexOf(box) + 1]?.focus();
}

/** A box that grows with its text, by a hidden copy of that. */
function boxOf(
  label: string,
  value: string,
  write: (text: string) => void,
  placeholder = '',
): ComponentChild {
  const onInput = (event: Event): void => write(valueIn(event));
  return elWith(
    'div.grow',
    { 'data-text': value || placeholder },
    elWith('textarea', { 'aria-label': label, value, placeholder, rows: 1, dir: 'auto', onInput }),
  );
}

/** A box for each right or wrong answer, and an empty one for the next. */
function answersOf(row: Row, side: 'answers' | 'wrong', name: string, edit: Edit): ComponentChild {
  const texts = row[side].at(-1) === '' ? row[side] : [...row[side], ''];
  const [label, first, next] =
    side === 'answers'
      ? ['Right answer', 'Type the answer', 'Another right one']
      : ['Wrong choice', 'None: students type it', 'Another wrong one'];
  return texts.map((old, place) => {
    const write = (text: string): void => edit(retyped(row, side, place, text), `${side} ${place}`);
    return boxOf(`${label} ${place + 1}, ${name}`, old, write, place > 0 ? next : first);
  });
}

/** A row's picture, and the words for it. */
function pictureOf({ image, alt = '' }: Row, name: string, edit: Edit): ComponentChild {
  return el(
    'div.picture',
    elWith('img', { src: image, alt: alt || 'The picture of this question' }),
    el(
      'div',
      boxOf(
        `Words for the picture, ${name}`,
        alt,
        (text) => edit({ alt: text }, 'alt'),
        'Describe it, for those who cannot see it',
      ),
      button('Remove the picture', () => edit({ image: undefined, alt: undefined }), {
        class: 'quiet',
      }),
    ),
  );
}

/** What the closed fields hold that bears on a mark, and the topic. */
function summaryOf(row: Row): ComponentChild {
  const { topic, points, tolerance, kind, wildcards } = row;
  const { order } = understand(row).question;
  const facts = [
    topic,
    kind && KINDS[kind],
    tolerance && `Give or take ${tolerance}`,
    wildcards && '* is any text',
    order && `In the order ${order.join(', ')}`,
    points && `Points: ${points}`,
  ].filter(Boolean);
  return facts.length > 0 && el('p.note', facts.join(' · '));
}

/** The fields that most questions do without. */
function detailsOf(row: Row, edit: Edit): ComponentChild {
  const field = (
    label: string,
    name: 'topic' | 'points' | 'tolerance',
    placeholder = '',
  ): ComponentChild =>
    el(
      'label.field',
      el('span', label),
      elWith('input', {
        value: row[name],
        placeholder,
        onInput: (event: Event) => edit({ [name]: valueIn(event) }, name),
      }),
    );
  const why = 'Why, shown after the answer';
  const onChange = (): void => edit({ wildcards: !row.wildcards || undefined });
  return el(
    'div.details',
    el(
      'label.field.wide',
      el('span', why),
      boxOf(why, row.why, (text) => edit({ why: text }, 'why')),
    ),
    field('Topic', 'topic'),
    field('Points', 'points', '1'),
    field('Give or take', 'tolerance', 'For a number'),
    select('What counts', row.kind ?? '', KINDS, (kind) => edit({ kind: kindIn(kind) })),
    el(
      'label.tick.wide',
      elWith('input', { type: 'checkbox', checked: !!row.wildcards, onChange }),
      'A * in an answer stands for any text',
    ),
  );
}

/** Why a row is not asked, or what its file's reader doubted, with the way to settle that. */
function warningOf(row: Row, edit: Edit): ComponentChild {
  const { warning, isDropped } = row;
  const { fault } = understand(row);
  const settle = (): void => edit({ warning: undefined, isDropped: false });
  const text = warning
    ? `${capitalized(warning)}.`
    : 'Dropped: it is not asked, and counts for nobody.';
  const action = !isDropped ? 'Dismiss' : warning ? 'Ask it as it stands' : 'Put it back';
  const all = [
    fault && !isDropped && !isBlank(row) && el('p.warning', `Not asked yet: ${fault}.`),
    (warning || isDropped) &&
      el(
        'p.warning',
        `${text} `,
        isDropped && fault
          ? 'Finish it here, or delete it.'
          : button(action, settle, { class: 'quiet' }),
      ),
  ];
  return all.some(Boolean) && all;
}
