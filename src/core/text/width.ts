// How text fills a terminal's columns: measuring, cutting and wrapping in any script.
import { eastAsianWidth } from 'get-east-asian-width';

const ONE_COLUMN_EACH = /^[\x20-\x7e\xb7\u2500-\u259f]*$/;
/** Marks that take no room, invisible characters but the soft hyphen, and the later parts of a Korean syllable. */
const NO_COLUMN = String.raw`(?!\xad)[\p{Mn}\p{Me}\p{Cf}\u1160-\u11ff\ud7b0-\ud7ff]`;
let patterns: { cell: RegExp; blank: RegExp; emoji: RegExp } | undefined;
let segmenter: Intl.Segmenter | undefined;

/** The text split into what a reader takes for single characters. */
export function graphemes(text: string): string[] {
  if (ONE_COLUMN_EACH.test(text)) return text.split('');
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/**
 * The text split as a terminal stores it: each piece is one or two columns wide, or has no width.
 * A syllable of Hindi or Thai is one character to a reader, and may be several of these.
 */
export function cellsOf(text: string): string[] {
  if (ONE_COLUMN_EACH.test(text)) return text.split('');
  return graphemes(text).flatMap((character) =>
    isEmoji(character) ? character : (character.match(unicodePatterns().cell) ?? []),
  );
}

/** Whether one character is an emoji or a flag. */
export function isEmoji(character: string): boolean {
  return unicodePatterns().emoji.test(character);
}

/** The columns that clean text takes. */
export function widthOf(text: string): number {
  if (ONE_COLUMN_EACH.test(text)) return text.length;
  return cellsOf(text).reduce((sum, cell) => sum + columnsOf(cell), 0);
}

/** The columns of one of `cellsOf`. */
function columnsOf(cell: string): number {
  if (unicodePatterns().blank.test(cell)) return 0;
  const isFlag = /^[\u{1f1e6}-\u{1f1ff}]{2}/u.test(cell);
  return isFlag ? 2 : eastAsianWidth(cell.codePointAt(0) ?? 0);
}

/** They are slow to build, and a game in ASCII never needs them. */
function unicodePatterns(): NonNullable<typeof patterns> {
  return (patterns ??= {
    cell: new RegExp(`.(?:${NO_COLUMN})*`, 'gsu'),
    blank: new RegExp(`^${NO_COLUMN}`, 'u'),
    emoji: new RegExp(String.raw`^\p{Extended_Pictographic}|^\p{RI}|\ufe0f`, 'u'),
  });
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
