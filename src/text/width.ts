// How text fills a terminal's columns: measuring, cutting and wrapping in any script.
import stringWidth from 'string-width';

const ONE_COLUMN_EACH = /^[\x20-\x7e\xb7\u2500-\u259f]*$/;
let segmenter: Intl.Segmenter | undefined;

/** The text split into what a reader takes for single characters. */
export function graphemes(text: string): string[] {
  if (ONE_COLUMN_EACH.test(text)) return text.split('');
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** The columns that clean text takes. */
export function widthOf(text: string): number {
  return ONE_COLUMN_EACH.test(text) ? text.length : stringWidth(text);
}

/** The longest beginning of `text` that fits `width` columns. */
export function head(text: string, width: number): string {
  let kept = '';
  let used = 0;
  // No character is anywhere near 16 code units a column, so a huge text need not be split.
  for (const character of graphemes(text.slice(0, 16 * Math.max(0, width)))) {
    used += widthOf(character);
    if (used > width) break;
    kept += character;
  }
  return kept;
}

/** The text, cut short with dots if it is wider than `width`. */
export function shortened(text: string, width: number): string {
  return head(text, width) === text ? text : head(`${head(text, width - 3)}...`, width);
}

/** The text with spaces after it, up to `width` columns. */
export function padded(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - widthOf(text)));
}

/** Lines of at most `width` columns, broken at spaces where there are any. */
export function wrapped(text: string, width: number): string[] {
  const lines: string[] = [];
  let rest = text;
  do {
    let line = head(rest, width) || (graphemes(rest.slice(0, 16))[0] ?? '');
    const space = rest.lastIndexOf(' ', line.length);
    if (line !== rest && space > 0) line = rest.slice(0, space);
    lines.push(line);
    rest = rest.slice(line.length).trimStart();
  } while (rest !== '');
  return lines;
}
