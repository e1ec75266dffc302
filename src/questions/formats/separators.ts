// What parts the sides of a flash card, and one card from the next. A Quizlet user may choose any.
import { InputError } from '../../core/text/InputError.js';
import { DELIMITERS, rowsOf, type Row } from '../rows.js';

/** These come before any that the text itself suggests, and the earlier before the later. */
const USUAL = [...DELIMITERS, ' - ', ' – ', ' — ', ' = ', ':::', '::', ': '];
/** A run of spaces, or of symbols that do not belong to words and sentences. */
const RUN = / ?(?:(?![.?!¿¡'"()[\]{}‘’“”«»。？！])[\p{P}\p{Sm}^$]){1,12} ?| {2,12}|\n\n/gu;
const MOST_SUGGESTED = 6;
/** A line that only rules one card off from the next. */
const RULE = /^\s*([-=*_#~])\1+\s*$/;
/** A word processor changes some of a list's dashes, or the spaces round them. */
const DASH = /\s[-–—]\s/;
const WORD = /[\p{L}\p{N}]/u;
/** The share of the rows that a separator must part in two. */
const EVIDENT = 0.8;
const MOST_JUDGED = 50;
const SAMPLE_LENGTH = 1 << 16;

/** The cards of a text, if its separators are evident. */
export function cardsIn(text: string): Row[] | undefined {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const separators = [...new Set([...USUAL, ...commonestRuns(sample), '\n'])].filter((each) =>
    sample.includes(each),
  );
  const likeliest = (cards: string): Cut | undefined =>
    separators
      .filter((sides) => (sides === '\n' ? cards === '\n\n' : sides !== '\n\n'))
      .filter((sides) => sides === '\n' || !(sides.includes(cards) || cards.includes(sides)))
      .map((sides) => new Cut(sample, sides, cards))
      .filter(({ rank }) => rank > 0)
      .sort((a, b) => b.rank - a.rank || b.share - a.share)[0];
  const byLines = likeliest('\n');
  const isPlain = byLines && byLines.pairs.length > 1 && byLines.share >= EVIDENT;
  const [cut = byLines] = (isPlain ? [] : separators)
    .flatMap((cards) => (cards === '\t' || cards === '\n' ? [] : (likeliest(cards) ?? [])))
    .filter((each) => each.beats(byLines))
    .sort((a, b) => b.share - a.share || b.rank - a.rank);
  return cut && rowsIn(text, cut.sides, cut.cards);
}

/** Whether nearly all of some rows have two cells. */
export function arePairs(rows: readonly Row[]): boolean {
  const { length } = rows.filter(isPair);
  return (
    length > 0 && (length >= EVIDENT * rows.length || (length > 1 && length === rows.length - 1))
  );
}

/** One way to cut a text into cards, and how likely it is to be the right one. */
class Cut {
  readonly pairs: readonly Row[];
  /** Of the rows, those that are pairs. */
  readonly share: number;
  /** The higher the likelier; 0 if the text is no deck when it is cut so. */
  readonly rank: number;

  constructor(
    private readonly text: string,
    readonly sides: string,
    readonly cards: string,
  ) {
    const rows = rowsIn(text, sides, cards);
    const isUsual = USUAL.includes(sides);
    this.pairs = rows.filter(
      (row) => isPair(row) && (isUsual || row.cells.every((cell) => WORD.test(cell))),
    );
    this.share = this.pairs.length / (rows.length || 1);
    const { length } = this.pairs;
    const isEvident = isUsual ? arePairs(rows) : this.share >= EVIDENT;
    // The rows with no separator in them may be the further lines of backs.
    const mayRunOn =
      this.pairs[0] === rows[0] && rows.every((row) => row.cells.length === 1 || isPair(row));
    if (sides === '\t') this.rank = isEvident || (mayRunOn && this.share >= 1 / 3) ? 6 : 0;
    else if (this.isOfSentences())
      this.rank = isUsual ? 3 * Number(isEvident) : Number(this.share === 1 && length > 1);
    else if (isEvident) this.rank = isUsual ? 5 : 4;
    else this.rank = mayRunOn && length > 1 && this.share >= 1 / 2 ? 2 : 0;
  }

  /** Whether this cut, whose cards are not lines, is likelier than the best whose cards are. */
  beats(byLines: Cut | undefined): boolean {
    const { pairs, share, rank, cards } = this;
    const hasLongFront = pairs.some(({ cells }) => cells[0].trim().includes('\n'));
    if (pairs.length < 2 || share < EVIDENT || hasLongFront) return false;
    if (!byLines) return true;
    // Two cards on one line look like the two sides of one.
    if (cards === byLines.sides) return rank > 3 || cards === ';' || !USUAL.includes(cards);
    return rank >= byLines.rank && (cards === ';' || cards.trim().length > 1);
  }

  /** Whether the separator mostly stands as it would within one side: in `large, huge`, `0,5`, `5 - 3` or `ice-cream`. */
  private isOfSentences(): boolean {
    const { sides } = this;
    const pairs = this.pairs.slice(0, MOST_JUDGED);
    if (!USUAL.includes(sides) && /^(\s*([^→⇒–—]?|_+)\s*|->)$/.test(sides)) return true;
    const isWithin = ({ cells: [front, back] }: Row): boolean =>
      /^[,;]$/.test(sides)
        ? this.text.includes(`${front}${sides} `) ||
          (/\p{L} \W+ \d+$/u.test(front) && /^\d/.test(back))
        : sides.trim().length === 1 && /(\d|\b\w)$/.test(front) && /^(\d|\w\b)/.test(back);
    const isLabel = pairs.length > 1 && pairs.every(({ cells }) => cells[0] === pairs[0].cells[0]);
    return isLabel || pairs.filter(isWithin).length > pairs.length / 2;
  }
}

/** Whether a row's last cell with something in it is its second. */
function isPair({ cells }: Row): boolean {
  return cells.findLastIndex((cell) => cell.trim()) === 1;
}

/** The runs that a text has most of. */
function commonestRuns(text: string): string[] {
  const counts = new Map<string, number>();
  for (const [run] of text.matchAll(RUN)) counts.set(run, (counts.get(run) ?? 0) + 1);
  return [...counts]
    .sort(([, a], [, b]) => b - a)
    .slice(0, MOST_SUGGESTED)
    .map(([run]) => run);
}

/** A text, cut. */
function rowsIn(text: string, sides: string, cards: string): Row[] {
  const quoted = cards === '\n' && quotedRows(text, sides);
  if (quoted) return quoted;
  let next = 1;
  const lineEnds = (piece: string): number => piece.split('\n').length - 1;
  return text.split(cards).flatMap((card) => {
    const line = next + lineEnds(/^\s*/.exec(card)?.[0] ?? '');
    next += lineEnds(card + cards);
    const isBlank = !card.replaceAll(sides, '').trim() || RULE.test(card);
    const separator = DASH.test(sides) && !card.includes(sides) ? DASH : sides;
    return isBlank ? [] : [{ line, cells: card.replace(/^\n+/, '').split(separator) }];
  });
}

/** The rows of a text whose quotes pair up as a spreadsheet's do. */
function quotedRows(text: string, sides: string): Row[] | undefined {
  if (!DELIMITERS.includes(sides) || !text.includes('"')) return undefined;
  try {
    const rows = rowsOf(text, sides);
    return rows.some(({ remarks }) => remarks) ? undefined : rows;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
