// The rows of a form's download or of a class list, whichever program wrote it.
import { InputError } from '../../core/text/InputError.js';
import { rowsOf, type Row } from '../../questions/rows.js';

/** Of those that fit alike the first is taken, as a comma is the likeliest to be a part of a cell. */
const DELIMITERS = ['\t', ';', '|', ','];
/** How much of a text is tried with each. */
const OPENING_LENGTH = 1 << 15;

/** The rows of a text whose lines end in LF, by the delimiter that gives the most of them one width. None if it is no table. */
export function tableIn(text: string): Row[] {
  const fitOf = (delimiter: string): number => {
    const widths = rowsOrNone(text.slice(0, OPENING_LENGTH), delimiter)
      .map(({ cells }) => cells.length)
      .filter((width) => width > 1);
    return Math.max(
      0,
      ...[...new Set(widths)].map((one) => widths.filter((w) => w === one).length),
    );
  };
  const fits = DELIMITERS.map(fitOf);
  return rowsOrNone(text, DELIMITERS[fits.indexOf(Math.max(...fits))]);
}

/** The rows of each sheet of a workbook. Throws an InputError if it is none. */
export async function tablesInWorkbook(bytes: Uint8Array): Promise<(readonly Row[])[]> {
  const { sheetsOf } = await import('../../questions/workbook.js');
  return (await sheetsOf(bytes)).map(({ rows }) => rows);
}

/** As `rowsOf`, but a text past its limits has none. */
function rowsOrNone(text: string, delimiter: string): Row[] {
  try {
    return rowsOf(text, delimiter);
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}
