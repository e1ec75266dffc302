// A whole form as HTML: a game in play round its board, or a sheet over it.
import { h, type ComponentChild } from 'preact';
import { describeFigure } from '../../../core/text/wording.js';
import type { HudField } from '../../../core/view.js';
import type { Board, Form } from '../../../ui/Form.js';
import type { Command } from '../../../ui/widgets/commands.js';
import { plain } from '../dom.js';
import { buttonsOf, iconOf, isTool, padOf, toolsOf } from './buttons.js';
import { listOf } from './lists.js';
import { inked, type Page } from './Page.js';
import { partOf } from './parts.js';
import { BoardPicture } from './pictures.js';
import { legendOf } from './text.js';

/** A phone has no room for this before a game's title. */
const PROGRAM_NAME = /^Escape from CS 162 · /;
/** On a phone, more figures than this are set smaller. */
const MOST_IN_A_ROW = 6;
/** More rows than this, each with its line, want two columns. */
const MOST_IN_A_COLUMN = 5;

/** Whether a form is a game in play, and no sheet. */
export function isInPlay(form: Form): form is Form & { board: Board } {
  return form.board !== undefined && form.parts === undefined;
}

/** The elements of a form. Its id keys them, so that nothing of another form is taken over. */
export function screenOf(form: Form, page: Page, saveRecording?: () => void): ComponentChild {
  const { id, title, remark, ink, commands } = form;
  const bar = h(
    'header',
    null,
    h(
      'div',
      null,
      h(
        'h1',
        { id: 'title', tabIndex: -1, dir: 'auto' },
        phrasesOf(title.replace(PROGRAM_NAME, '')),
      ),
      remark && h('p', null, phrasesOf(remark)),
    ),
    saveRecording &&
      h(
        'button',
        { id: 'download', class: 'tool', ...page.presses.tapping(saveRecording) },
        iconOf('save'),
        h('span', null, 'Get recording'),
      ),
    toolsOf(commands, page),
  );
  const rest = commands.filter((command) => !isTool(command));
  const style = inked(ink ?? 'accent');
  const kind = page.isLive
    ? 'live'
    : rest.length + (form.board?.figures.length ?? 0) > 0
      ? ''
      : 'bare';
  return isInPlay(form)
    ? h('div', { key: id, class: `play ${kind}`, style }, bar, ...playOf(form.board, rest, page))
    : h('div', { key: id, class: 'desk', style }, ...sheetOf(form, bar, rest, page));
}

/** A text such as "Week 1 · Floor 2", which breaks between its phrases where it can. */
function phrasesOf(text: string): ComponentChild[] {
  return plain(text)
    .replaceAll(' · ', ' ·\n')
    .split('\n')
    .flatMap((phrase, index) => [index > 0 && ' ', h('span', null, phrase)]);
}

/** The figures, the board, the news and the pad. */
function playOf(board: Board, commands: readonly Command[], page: Page): ComponentChild[] {
  const { figures, legend = [], goal, news, alarm, items = [] } = board;
  const said = (line: string): string =>
    plain(page.presses.isTouched ? forFingers(line, commands) : line);
  // In turns it hides no cell. In real time it must be where the eyes are.
  const warning = alarm && h('p', { class: 'alarm' }, said(alarm));
  return [
    h(
      'div',
      { class: 'panel' },
      h(
        'dl',
        { class: figures.length > MOST_IN_A_ROW ? 'figures many-figures' : 'figures' },
        figures.map(figureOf),
      ),
      legend.length > 0 && legendOf(legend, page),
    ),
    h(BoardPicture, { board, page }),
    page.isLive && warning,
    h(
      'div',
      // A click on one of its items leaves the keys with the game.
      { class: 'story', onMouseDown: (event: Event) => event.preventDefault() },
      !page.isLive && warning,
      goal && h('p', { class: 'goal', dir: 'auto' }, said(goal)),
      h(
        'div',
        { class: 'news' },
        news.filter(Boolean).map((line) => h('p', { dir: 'auto' }, said(line))),
      ),
      items.length > 0 && listOf({ kind: 'list', layout: 'rows', items }, page),
    ),
    commands.length > 0 && padOf(commands, page),
  ];
}

/** A sheet, and behind it any board, dimmed. */
function sheetOf(
  { board, banner, parts = [], footer = [] }: Form,
  bar: ComponentChild,
  commands: readonly Command[],
  page: Page,
): ComponentChild[] {
  const buttons = buttonsOf(commands, page);
  const isWide = parts.some(
    (part) =>
      part.kind === 'list' &&
      (part.layout !== 'rows' || part.items.filter(({ line }) => line).length > MOST_IN_A_COLUMN),
  );
  // A button that stayed in sight would hide the last choices, and let them go unread.
  const isAsking = parts.some((part) => part.kind === 'choices' && part.take);
  const size = parts.some(({ kind }) => kind === 'stage') ? 'whole' : isWide ? 'wide' : '';
  return [
    board && h('div', { class: 'behind', 'aria-hidden': true }, h(BoardPicture, { board, page })),
    h(
      'section',
      { class: `sheet ${size}`, 'aria-labelledby': 'title' },
      bar,
      h(
        'div',
        { class: 'body' },
        banner && h('p', { class: 'banner' }, banner),
        parts.map((part) => partOf(part, page)),
      ),
      footer.length + buttons.length > 0 &&
        h(
          'footer',
          { class: isAsking ? 'after-all' : undefined },
          footer.map((part) => partOf(part, page)),
          h('div', { class: 'row' }, buttons),
        ),
    ),
  ];
}

/** A label and its value, over a bar if it has one. A prize is shown against the number needed. */
function figureOf(field: HudField): ComponentChild {
  const { label, value, gauge } = field;
  const style = gauge && {
    ...inked(gauge.role),
    '--share': `${(100 * Number(value)) / gauge.full}%`,
  };
  const of = gauge?.role === 'prize' ? gauge.full : field.of;
  return h(
    'div',
    { class: gauge && 'gauge', style },
    h('dt', null, plain(label)),
    h('dd', null, plain(describeFigure({ ...field, of }))),
  );
}

/** A line that says "press U", with the name of that key's button in its place. */
function forFingers(line: string, commands: readonly Command[]): string {
  return line.replace(/\b(p)ress (\S)(?![\p{L}\p{N}])/giu, (whole, p: string, key: string) => {
    const command = commands.find(({ keys, label }) => label && keys.includes(key));
    if (!command) return whole;
    const name = command.isDirected ? `the ${key} arrow` : `“${command.label}”`;
    return `${p === 'P' ? 'Tap' : 'tap'} ${name}`;
  });
}
