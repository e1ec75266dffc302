// Paragraphs as HTML. A user's text only ever goes in as text.
import { h, type ComponentChild } from 'preact';
import { spansOf } from '../../../ui/draw/code.js';
import type { Board } from '../../../ui/Form.js';
import { HEADING, TERM, type Paragraph } from '../../../ui/widgets/paragraphs.js';
import { copyText, element, plain } from '../dom.js';
import { EnlargeableImage } from './EnlargeableImage.js';
import { inked, type Page } from './Page.js';
import { Picture } from './pictures.js';

/** The elements of some paragraphs. Definitions that follow each other make one list. */
export function paragraphsOf(paragraphs: readonly Paragraph[], page: Page): ComponentChild[] {
  const blocks: (Paragraph | string[])[] = [];
  for (const paragraph of paragraphs) {
    const last = blocks.at(-1);
    if (typeof paragraph !== 'string' || !TERM.test(paragraph)) blocks.push(paragraph);
    else if (Array.isArray(last)) last.push(paragraph);
    else blocks.push([paragraph]);
  }
  return blocks.filter((block) => block !== '').map((block) => blockOf(block, page));
}

/** One paragraph, or one list of definitions. */
function blockOf(block: Paragraph | string[], page: Page): ComponentChild {
  if (typeof block === 'string')
    return h(HEADING.test(block) ? 'h2' : 'p', { dir: 'auto' }, plain(block).trim());
  if (Array.isArray(block)) return h('dl', null, block.flatMap(definitionOf));
  if ('heading' in block) return h('h2', { dir: 'auto' }, plain(block.heading));
  if ('code' in block) return codeOf(block.code);
  if ('image' in block) return h(EnlargeableImage, block);
  if ('copy' in block) return copyOf(block.copy, page);
  if ('legend' in block) return legendOf(block.legend, page);
  return tableOf(block.rows);
}

/** A picture and a name for each kind of piece. */
export function legendOf(legend: NonNullable<Board['legend']>, page: Page): ComponentChild {
  const kinds = legend.map(({ name, picture }) =>
    h('li', null, h(Picture, { draw: picture, page }), plain(name)),
  );
  return h('ul', { class: 'legend', 'aria-label': 'Legend' }, kinds);
}

/** A term and its meaning. */
function definitionOf(line: string): ComponentChild[] {
  const [term] = TERM.exec(line) as RegExpExecArray;
  return [h('dt', null, plain(term).trim()), h('dd', null, plain(line.slice(term.length)))];
}

/** Coloured, with its lines as they were written. One that is too long scrolls, by keys too. */
function codeOf(code: string): ComponentChild {
  const spans = plain(code)
    .split('\n')
    .flatMap((line, index) => [
      index > 0 ? '\n' : '',
      ...spansOf(line).map(({ text, style }) => h('span', { style: inked(style.fg) }, text)),
    ]);
  return h('pre', { tabIndex: 0, translate: false }, h('code', null, spans));
}

/** A text that one touch selects whole, and the button that copies it. */
function copyOf(text: string, { presses }: Page): ComponentChild {
  const copy = (): void => {
    copyText(text);
    element('copied').textContent = 'Copied.';
  };
  return h(
    'div',
    { class: 'copy' },
    h('p', { translate: false }, plain(text)),
    h('button', presses.clicking(copy), 'Copy'),
    h('span', { id: 'copied', role: 'status' }),
  );
}

/** The first row and the first column are its headings. */
function tableOf([headings, ...rows]: readonly (readonly string[])[]): ComponentChild {
  const head = headings.map((cell) => h('th', { scope: 'col' }, plain(cell)));
  const body = rows.map(([first, ...cells]) =>
    h(
      'tr',
      null,
      h('th', { scope: 'row' }, plain(first)),
      cells.map((cell) => h('td', null, plain(cell))),
    ),
  );
  return h('table', null, h('thead', null, h('tr', null, head)), h('tbody', null, body));
}
