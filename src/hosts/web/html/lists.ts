// Things to choose from, as HTML: a list's buttons, and a question's radio buttons and check boxes.
import { h, type ComponentChild } from 'preact';
import { graphemes } from '../../../core/text/width.js';
import type { ChoicesPart } from '../../../ui/Form.js';
import type { Item, ListPart } from '../../../ui/widgets/List.js';
import { plain } from '../dom.js';
import { buttonsOf } from './buttons.js';
import { inked, type Page } from './Page.js';
import { Picture } from './pictures.js';

/** A label in columns has this between them. */
const GUTTER = / {2,}/;
const VERDICTS = { right: '✓', wrong: '✗' };

/** A button for each item that can be chosen. The others are headings and notes. */
export function listOf(list: ListPart, page: Page): ComponentChild {
  const { items, layout } = list;
  const rowOf = (item: Item, index: number): ComponentChild => {
    const { run, isNote, isOn, isAchieved, ink, commands } = item;
    if (!run) return h(isNote ? 'p' : 'h2', null, labelOf(item));
    const button = h(
      'button',
      {
        class: isAchieved ? 'item achieved' : 'item',
        style: inked(ink),
        role: isOn === undefined ? undefined : 'switch',
        'aria-checked': isOn,
        ...selecting(list, index, page),
        ...page.presses.clicking(run),
      },
      faceOf(item, layout, page),
    );
    return commands ? h('div', { class: 'row' }, button, buttonsOf(commands, page)) : button;
  };
  const isPictured = layout === 'rows' && items.some(({ picture }) => picture);
  // Two columns are filled from the top down, as the arrows go.
  const style = { '--half': Math.ceil(items.length / 2) };
  return h(
    'div',
    { class: `list ${layout}${isPictured ? ' pictured' : ''}`, style },
    items.map(rowOf),
  );
}

/** A tap answers, or ticks. The arrows only move among the choices, and Enter answers. */
export function choicesOf(part: ChoicesPart, page: Page): ComponentChild {
  const { choices, many, take } = part;
  const rows = choices.map(({ label, isTaken, verdict }, index) =>
    h(
      'label',
      { class: `choice ${verdict ?? ''} ${isTaken ? 'taken' : ''}` },
      h('input', {
        type: many ? 'checkbox' : 'radio',
        name: 'choice',
        checked: isTaken,
        disabled: !take,
        ...(take && {
          ...selecting(part, index, page),
          ...page.presses.clicking(() => take(index)),
        }),
      }),
      h('span', { dir: 'auto' }, plain(label)),
      verdict
        ? h('b', { role: 'img', 'aria-label': verdict }, VERDICTS[verdict])
        : h('kbd', { 'aria-hidden': true }, index + 1),
    ),
  );
  return h('fieldset', { class: many ? 'many' : undefined, 'aria-labelledby': 'lead' }, rows);
}

/** Marks the selected control for the focus, and selects the one that Tab reaches. */
function selecting(
  { selected, select }: Pick<ListPart, 'selected' | 'select'>,
  index: number,
  { presses }: Page,
): object {
  return {
    'data-selected': index !== selected ? undefined : index === 0 ? 'first' : 'later',
    onKeyUp: ({ key }: KeyboardEvent) =>
      key === 'Tab' && presses.deliver([{ key: 'tab', control: () => select?.(index) }]),
  };
}

/** What is on an item's button. A card with no picture has its initial. */
function faceOf(item: Item, layout: ListPart['layout'], page: Page): ComponentChild[] {
  const { label, line, detail, picture } = item;
  const [initial] = layout === 'cards' ? graphemes(label) : [];
  return [
    picture
      ? h(Picture, { draw: picture, page })
      : initial && h('span', { class: 'initial', 'aria-hidden': true }, initial),
    h('span', { class: 'words' }, labelOf(item), line && h('small', null, plain(line))),
    detail && h('span', { class: 'detail', 'aria-hidden': item.isOn !== undefined }, plain(detail)),
  ];
}

/** An item's label, in its columns if it has any. */
function labelOf({ label }: Item): ComponentChild {
  const cells = plain(label).trim().split(GUTTER);
  if (cells.length === 1) return h('span', { dir: 'auto' }, cells);
  const spans = cells.map((cell) => h('span', null, `${cell} `));
  return h('span', { class: 'columns' }, spans);
}
