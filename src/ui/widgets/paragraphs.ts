// Wrapping paragraphs for a box.
import { clean } from '../../core/text/clean.js';
import { wrapped } from '../../core/text/width.js';

/** Clean lines of at most `width` columns. An indented "term  meaning" hangs under its meaning. */
export function wrapParagraphs(paragraphs: readonly string[], width: number): string[] {
  return paragraphs.map(clean).flatMap((paragraph) => {
    const term = /^ {2}\S.*? {2,}/.exec(paragraph)?.[0] ?? '';
    if (term.length > width / 2) return wrapped(paragraph, width);
    return wrapped(paragraph.slice(term.length), width - term.length).map(
      (line, index) => (index === 0 ? term : ' '.repeat(term.length)) + line,
    );
  });
}
