// The rows of a CSV or TSV text, in both directions.
import { CsvError, parse } from 'csv-parse/sync';
import { InputError } from '../core/text/InputError.js';
import { withCommas } from '../core/text/phrases.js';
import type { Styled } from './looks.js';
import type { Picture } from './pictures/Gallery.js';
import { MAX_QUESTIONS } from './Question.js';

export const DELIMITERS = ['\t', ',', ';', '|'];
/** Of a text or a sheet, the empty ones included. */
export const MAX_LINES = 10 * MAX_QUESTIONS;
const LONGEST_LINE = 200_000;
/** A cell whose quote was taken to end where the quote of a later row's cell opens. */
const RUNAWAY = /^"[^"]*\n([^"\n]*[,;\t])?"\S/;
/** A cell between tabs whose quotes guard no tab, line end or quote. */
const NEEDLESSLY_QUOTED = /(^|\t)"([^"\t\n]+)"(?=\t|$)/gm;
/** Past this many, the text is no table. */
const MOST_OPEN_QUOTES = 20;

/** A row that is not empty, and the line on which it begins. */
export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
  readonly remarks?: readonly Remark[];
}

/** What a cell's text does not say. With no column, it is about the whole row. */
export interface Remark {
  readonly column?: number;
  /** Why it cannot be used. */
  readonly fault?: string;
  /** Set if it is a date that is shown without its year, or without its day. */
  readonly isPartOfDate?: boolean;
  readonly styled?: readonly Styled[];
  /** One that is in the cell or, with no column, floats over several. */
  readonly picture?: Picture;
  readonly alt?: string;
}

/** As `strictRowsOf`, but between tabs a cell keeps quotes that no spreadsheet would have put there. */
export function rowsOf(text: string, delimiter: string): Row[] {
  return strictRowsOf(delimiter === '\t' ? withBareQuotesKept(text) : text, delimiter);
}

/** The rows of a text whose lines end in LF. A quote that never closes costs only its own line, whose row has no cells. */
export function strictRowsOf(text: string, delimiter: string): Row[] {
  const lines = text.split('\n');
  if (lines.some(({ length }) => length > LONGEST_LINE))
    throw new InputError(`a line is too long; the limit is ${withCommas(LONGEST_LINE)} characters`);
  const rows: Row[] = [];
  let line = 1;
  for (let breaks = 0; line <= lines.length; breaks++) {
    if (breaks > MOST_OPEN_QUOTES) throw new InputError('too many quotes open and never close');
    const before = line - 1;
    try {
      parse(lines.slice(before).join('\n'), {
        delimiter,
        record_delimiter: '\n',
        relax_column_count: true,
        relax_quotes: true,
        // Blooket's files have a space before an opening quote.
        ltrim: true,
        on_record(cells: string[], info) {
          if (cells.some((cell) => RUNAWAY.test(cell)) && !lines[line - 1].includes('"""'))
            throw new SyntaxError('a quote ran on');
          if (cells.some((cell) => cell.trim())) rows.push({ line, cells });
          if (rows.length > 2 * MAX_QUESTIONS)
            throw new InputError(
              `too many rows; the limit is ${withCommas(MAX_QUESTIONS)} questions`,
            );
          line = before + info.lines + 1;
          return null;
        },
      });
      break;
    } catch (error) {
      if (!(error instanceof CsvError || error instanceof SyntaxError)) throw error;
      rows.push({
        line: line++,
        cells: [],
        remarks: [{ fault: 'a quote opens here and never closes' }],
      });
    }
  }
  return rows;
}

/** A TSV text in which the quotes that are a part of their cells are escaped. */
function withBareQuotesKept(text: string): string {
  const unquoted = text.replace(/(^|\t)"[^"]*(""[^"]*){0,999}"(?=\t|$)/gm, '$1');
  // Some programs quote every text, or every one under the headings, and Excel one with a comma in it.
  const isAllQuoted = !/\p{L}/u.test(
    (/^[^"\n]*\n"/.test(text) ? unquoted.replace(/.*/, '') : unquoted).replace(
      /\b(TRUE|FALSE|NA)\b/g,
      '',
    ),
  );
  if (isAllQuoted) return text;
  const mayBeExcels = !/[,"]/.test(unquoted);
  return text.replace(NEEDLESSLY_QUOTED, (cell, tab: string, inside: string) =>
    mayBeExcels && /[,;]/.test(inside) ? cell : `${tab}"""${inside}"""`,
  );
}

/** Whether a spreadsheet would take a cell for a formula. */
export function looksLikeFormula(cell: string): boolean {
  return /^[\s]*[=+\-@＝＋－＠]|^[\t\r]/.test(cell);
}

/** A CSV text. Its byte-order mark is what makes Excel read it as UTF-8. */
export function formatRows(rows: readonly (readonly string[])[]): string {
  const quoted = (cell: string): string =>
    /[",;\n]|^\s/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
  const text = rows.map((cells) => `${cells.map(quoted).join(',')}\n`).join('');
  return /[^\n -~]/.test(text) ? `\ufeff${text}` : text;
}
