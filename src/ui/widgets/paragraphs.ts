// The paragraphs of a screen, and wrapping them for a box.
import { clean } from '../../core/text/clean.js';
import { tableLines } from '../../core/text/table.js';
import { wrapped } from '../../core/text/width.js';
import { pictureInWords } from '../../core/view.js';
import type { Illustration } from '../draw/Canvas.js';
import { withoutTabs } from '../draw/code.js';

/**
 * Plain text, a heading, lines of code, a question's picture, a text that the player will want to copy, a table whose first row
 * is its headings, or a legend, which only a page shows. A text in capitals is a heading too, and an indented "term  meaning" a definition.
 */
export type Paragraph =
  | string
  | { readonly heading: string }
  | { readonly code: string }
  | { readonly image: string; readonly alt?: string }
  | { readonly copy: string }
  | { readonly rows: readonly (readonly string[])[] }
  | { readonly legend: readonly { readonly name: string; readonly picture: Illustration }[] };

export const HEADING = /^[A-Z][A-Z ]+$/;
/** A definition up to its meaning. */
export const TERM = /^ {2}\S.*? {2,}/;

/** Clean lines of at most `width` columns. A definition hangs under its meaning. */
export function wrapParagraphs(paragraphs: readonly Paragraph[], width: number): string[] {
  return paragraphs
    .flatMap(linesOf)
    .map(clean)
    .flatMap((paragraph) => {
      const term = TERM.exec(paragraph)?.[0] ?? '';
      if (term.length > width / 2) return wrapped(paragraph, width);
      return wrapped(paragraph.slice(term.length), width - term.length).map(
        (line, index) => (index === 0 ? term : ' '.repeat(term.length)) + line,
      );
    });
}

/** Any paragraph as plain text. */
function linesOf(paragraph: Paragraph): string[] {
  if (typeof paragraph === 'string') return [paragraph];
  if ('heading' in paragraph) return [paragraph.heading];
  if ('image' in paragraph) return [pictureInWords(paragraph.alt)];
  if ('copy' in paragraph) return [paragraph.copy];
  if ('legend' in paragraph) return [];
  if ('rows' in paragraph) return tableLines(paragraph.rows.map((row) => row.map(clean)));
  return paragraph.code.split('\n').map((line) => line && withoutTabs(`│ ${line}`));
}
