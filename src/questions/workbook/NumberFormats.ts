// How a workbook shows its numbers, dates and times.
import { format } from 'numfmt';
import type { Parts } from './Parts.js';

/** Excel shows the usual date as each computer is set to, so it is given in the one order that nobody misreads. */
const DATE = 'yyyy-mm-dd';
/** The formats that every workbook has without naming them. */
const USUAL: Readonly<Record<number, string>> = {
  1: '0',
  2: '0.00',
  3: '#,##0',
  4: '#,##0.00',
  5: '$#,##0;($#,##0)',
  6: '$#,##0;($#,##0)',
  7: '$#,##0.00;($#,##0.00)',
  8: '$#,##0.00;($#,##0.00)',
  9: '0%',
  10: '0.00%',
  11: '0.00E+00',
  12: '# ?/?',
  13: '# ??/??',
  15: 'd-mmm-yy',
  16: 'd-mmm',
  17: 'mmm-yy',
  18: 'h:mm AM/PM',
  19: 'h:mm:ss AM/PM',
  20: 'h:mm',
  21: 'h:mm:ss',
  22: `${DATE} hh:mm`,
  32: 'h:mm',
  33: 'h:mm:ss',
  37: '#,##0;(#,##0)',
  38: '#,##0;(#,##0)',
  39: '#,##0.00;(#,##0.00)',
  40: '#,##0.00;(#,##0.00)',
  45: 'mm:ss',
  46: '[h]:mm:ss',
  47: 'mm:ss.0',
  48: '##0.0E+0',
  56: 'm"月"d"日"',
  58: 'm"月"d"日"',
  ...Object.fromEntries([14, 27, 28, 29, 30, 31, 36, 50, 51, 54, 57].map((id) => [id, DATE])),
};
const LONGEST_FORMAT = 255;
/** What a Mac's old workbooks, whose days count from 1904, lack. */
const DAYS_TO_1904 = 1462;
/** The characters of a number that a cell with no format has room for. */
const GENERAL_WIDTH = 11;

/** The format of each of a workbook's cell styles. */
export class NumberFormats {
  private readonly patterns: (string | undefined)[] = [];

  constructor(
    parts: Parts,
    path: string | undefined,
    private readonly isFrom1904: boolean,
  ) {
    const known = new Map(Object.entries(USUAL));
    let list = '';
    parts.walk(path, {
      open: (name, { numFmtId = '', formatCode = '' }) => {
        if (/^(numFmts|cellStyleXfs|cellXfs|dxfs)$/.test(name)) list = name;
        if (list === 'numFmts' && formatCode.length <= LONGEST_FORMAT)
          known.set(numFmtId, /^(general|@)$/i.test(formatCode) ? '' : formatCode);
        if (list === 'cellXfs' && name === 'xf') this.patterns.push(known.get(numFmtId));
      },
    });
  }

  /** A number as a cell of some style shows it. With no format, one that was typed keeps all its figures. */
  show(value: number, style: number, isComputed: boolean): string {
    const pattern = this.patterns[style];
    const shift = this.isFrom1904 && /[dy]/.test(this.lettersOf(style)) ? DAYS_TO_1904 : 0;
    if (pattern) return format(pattern, value + shift, { throws: false });
    const rounded = Number(value.toPrecision(15));
    const isCut = isComputed && !Number.isInteger(rounded) && `${rounded}`.length > GENERAL_WIDTH;
    return isCut || `${rounded}`.includes('e') ? format('General', value) : String(rounded);
  }

  /** Whether a style shows a day and a month with no year, or a month and a year with no day. */
  isPartOfDate(style: number): boolean {
    const letters = this.lettersOf(style);
    return letters.includes('m') && letters.includes('d') !== letters.includes('y');
  }

  /** A style's format, less all that is shown as it stands. */
  private lettersOf(style: number): string {
    return this.patterns[style]?.replace(/"[^"]*"|\[[^\]]*\]|\\./g, '').toLowerCase() ?? '';
  }
}
