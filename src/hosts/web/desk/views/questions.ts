// The first step: the ways to get questions in, and their table.
import { h, type ComponentChild } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { plural, withCommas } from '../../../../core/text/phrases.js';
import type { Desk } from '../Desk.js';
import { fileNameFor } from '../files.js';
import { isAsked, isWarnedOf, rowOf, type Row } from '../quiz.js';
import {
  button,
  el,
  elWith,
  FileButton,
  section,
  select,
  valueIn,
  waysInOf,
  type ViewProps,
} from './parts.js';
import { QuestionRow } from './questionRow.js';

const ROWS_A_PAGE = 25;
const HEADINGS = ['No.', 'Question', 'Right answer', 'Wrong choices', 'Actions'];
const WAYS_IN = {
  drop: 'Drop a file of questions here',
  choose: 'Choose a file',
  note: 'Excel or CSV with the headings question, answer, wrong1, wrong2. Or a file from Kahoot, Blooket, Moodle, Quizlet or Anki.',
  paste: 'Or paste rows from a spreadsheet',
  take: 'Add these rows',
};
const ENCODINGS = {
  'windows-1252': 'Western European',
  macintosh: 'Western European (Mac)',
  'windows-1250': 'Central European',
  'iso-8859-2': 'Central European (ISO)',
  'windows-1257': 'Baltic',
  'windows-1254': 'Turkish',
  'windows-1251': 'Cyrillic',
  'koi8-r': 'Cyrillic (KOI8)',
  ibm866: 'Cyrillic (DOS)',
  'windows-1253': 'Greek',
  'windows-1255': 'Hebrew',
  'windows-1256': 'Arabic',
  'windows-874': 'Thai',
  'windows-1258': 'Vietnamese',
  shift_jis: 'Japanese',
  'euc-jp': 'Japanese (EUC)',
  gb18030: 'Chinese, simplified',
  big5: 'Chinese, traditional',
  'euc-kr': 'Korean',
  'utf-8': 'Unicode, with some damage',
};

/** An empty quiz has only the ways in. */
export function Questions(props: ViewProps): ComponentChild {
  const { desk } = props;
  const { rows, isHandedOut, batches } = desk.quiz;
  const [isAdding, setAdding] = useState(false);
  useLayoutEffect(() => setAdding(false), [rows.length]);
  if (rows.length === 0)
    return section(
      'section.card',
      'Turn your questions into a maze game',
      el(
        'p',
        'Your class plays it in any browser and hands in a code, and this page marks them. Nobody needs an account, and nothing is sent anywhere.',
      ),
      waysInOf(props, WAYS_IN),
      el(
        'div.actions',
        button('Type the questions', () => addRow(desk)),
        button('Start from a sample', () => props.intake.takeSample()),
        h(FileButton, {
          label: 'Open a saved desk',
          take: (files) => props.intake.takeFiles(files),
        }),
      ),
    );
  const count = rows.filter(isAsked).length;
  return elWith(
    'section.card',
    { tabIndex: -1 },
    el(
      'div.bar',
      el('h2', plural(count, 'question')),
      el(
        'div.actions',
        button('Add a file or rows', () => setAdding(!isAdding), { 'aria-expanded': isAdding }),
        button('Download as a sheet', () => downloadSheet(desk)),
        button('Next: hand out', () => desk.go('hand out'), { class: 'main' }),
      ),
    ),
    isAdding && waysInOf(props, WAYS_IN),
    arrivalOf(props),
    (isHandedOut || batches.length > 0) &&
      el(
        'p.hint',
        'This quiz has been handed out. You may mend keys and typos, and the marks follow. A new wording, number or picture makes a new question, and answers to the old one then count for nobody.',
      ),
    h(Table, props),
  );
}

/** How the last file was read, and the way to read it otherwise. */
function arrivalOf({ intake }: ViewProps): ComponentChild {
  const { arrival } = intake;
  if (!arrival) return null;
  const { name, format, remarks, encoding } = arrival;
  return el(
    'div.arrival',
    el('p.note', `${name || 'What you pasted'} was read as ${format}.`),
    remarks.slice(0, ROWS_A_PAGE).map((remark) => el('p.warning', remark)),
    encoding &&
      el(
        'div.warning',
        select(
          'If the letters look wrong, choose another encoding',
          encoding,
          ENCODINGS,
          (chosen) => intake.reread(arrival, chosen),
        ),
      ),
  );
}

/** One page of the rows that fit a search. Those are found when the search changes, so that none vanishes while it is being mended. */
function Table(props: ViewProps): ComponentChild {
  const { desk } = props;
  const { rows } = desk.quiz;
  const [page, setPage] = useState(0);
  const [search, setSearch] = useState({ text: '', isForWarnings: false });
  const found = useRef({ search, size: -1, places: [0] });
  if (found.current.search !== search || found.current.size !== rows.length) {
    const places = [...rows.keys()].filter((at) => fits(rows[at], search));
    found.current = { search, size: rows.length, places };
  }
  const { places } = found.current;
  const last = Math.max(0, Math.ceil(places.length / ROWS_A_PAGE) - 1);
  const shown = Math.min(page, last);
  const seek = (fields: Partial<typeof search>): void => {
    setSearch({ ...search, ...fields });
    setPage(0);
  };
  const add = (): void => {
    seek({ text: '', isForWarnings: false });
    setPage(Math.floor(rows.length / ROWS_A_PAGE));
    addRow(desk);
  };
  const turn = (to: number): void => {
    setPage(to);
    document.querySelector<HTMLElement>('table.rows')?.focus();
    document.querySelector('table.rows')?.scrollIntoView();
  };
  let asked = 0;
  const numbers = rows.map((row) => (isAsked(row) ? ++asked : undefined));
  const warned = rows.filter(isWarnedOf).length;
  const from = shown * ROWS_A_PAGE;
  const body = places
    .slice(from, from + ROWS_A_PAGE)
    .map((at) => h(QuestionRow, { ...props, key: at, at, number: numbers[at] }));
  return [
    el(
      'div.filters',
      (rows.length > ROWS_A_PAGE || search.text) &&
        elWith('input', {
          type: 'search',
          'aria-label': 'Find a question',
          placeholder: 'Find a question',
          value: search.text,
          onInput: (event: Event) => seek({ text: valueIn(event) }),
        }),
      (warned > 0 || search.isForWarnings) &&
        el(
          'label.tick.warning',
          elWith('input', {
            type: 'checkbox',
            checked: search.isForWarnings,
            onChange: () => seek({ isForWarnings: !search.isForWarnings }),
          }),
          `Show only the ${plural(warned, 'row')} with a warning`,
        ),
    ),
    elWith(
      'table.rows',
      { 'aria-label': 'Questions', tabIndex: -1 },
      el(
        'thead',
        el(
          'tr',
          HEADINGS.map((text) => elWith('th', { scope: 'col' }, text)),
        ),
      ),
      body,
    ),
    places.length === 0 && el('p', 'No question fits that.'),
    el(
      'div.bar',
      button('Add a question', add),
      last > 0 &&
        el(
          'div.actions',
          button('Earlier', () => turn(Math.max(0, shown - 1)), { 'aria-disabled': shown === 0 }),
          el(
            'span',
            `${withCommas(from + 1)} to ${withCommas(from + body.length)} of ${withCommas(places.length)}`,
          ),
          button('Later', () => turn(Math.min(last, shown + 1)), {
            'aria-disabled': shown === last,
          }),
        ),
    ),
  ];
}

/** Whether a row is among those that are sought. */
function fits(
  row: Row,
  { text, isForWarnings }: { text: string; isForWarnings: boolean },
): boolean {
  const words = [row.text, row.code, row.topic, ...row.answers, ...row.wrong].join('\n');
  return (!isForWarnings || isWarnedOf(row)) && words.toLowerCase().includes(text.toLowerCase());
}

/** Adds an empty row, and puts the cursor in it. */
function addRow(desk: Desk): void {
  desk.change('the new question', { rows: [...desk.quiz.rows, rowOf()] });
  queueMicrotask(() => document.querySelector<HTMLElement>('tbody:last-child textarea')?.focus());
}

/** Has the questions saved as a workbook. */
function downloadSheet(desk: Desk): void {
  const { quiz } = desk;
  const dropped = quiz.rows.filter(({ isDropped }) => isDropped).length;
  desk.attempt(async () =>
    desk.hand(
      fileNameFor(quiz.title, '.xlsx'),
      await desk.run('Making the sheet', 'workbook', quiz),
      dropped > 0 ? `It leaves out the ${plural(dropped, 'dropped question')}.` : '',
    ),
  );
}
