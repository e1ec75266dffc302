// The rows of an XLSX file, with each cell as Excel shows it.
import { InputError } from '../core/text/InputError.js';
import { withCommas } from '../core/text/phrases.js';
import { MAX_LINES, type Remark, type Row } from './rows.js';
import { CellPictures } from './workbook/CellPictures.js';
import { floatingOver } from './workbook/floating.js';
import { NumberFormats } from './workbook/NumberFormats.js';
import { Parts, prefixed, type Attributes } from './workbook/Parts.js';
import { RichText, unescaped } from './workbook/RichText.js';

const BOOK = 'xl/workbook.xml';
/** In the rectangles that the sheets' values span. */
const MAX_CELLS = 5_000_000;
/** The height of a row, unless the sheet names another. */
const ROW_POINTS = 15;

/** One tab of a workbook. */
export interface Sheet {
  readonly name: string;
  readonly rows: readonly Row[];
}

/** A cell as the file has it. */
interface Stored {
  readonly attributes: Attributes;
  value?: string;
  formula?: string;
  inline?: RichText;
}

/** A cell as it is shown. */
type Shown = Omit<Remark, 'column'> & { readonly text: string };

/** The sheets that are not hidden. Throws an InputError if the file is no workbook, or is past a limit. */
export async function sheetsOf(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    return new Workbook(new Parts(bytes)).sheets();
  } catch (cause) {
    if (cause instanceof InputError) throw cause;
    throw new InputError('the workbook is damaged; save it again, as XLSX or CSV', { cause });
  }
}

/** What a workbook's sheets share, and the reading of each. */
class Workbook {
  private readonly tabs: { name: string; path: string }[] = [];
  private readonly strings: Shown[] = [];
  private readonly formats: NumberFormats;
  private readonly pictures: CellPictures;
  private cellsLeft = MAX_CELLS;

  constructor(private readonly parts: Parts) {
    if (!parts.has(BOOK))
      throw new InputError(
        'this is a zip file, but no whole XLSX workbook; save it as XLSX or CSV',
      );
    const links = parts.linksOf(BOOK);
    const pathOf = (type: string): string =>
      links.find((link) => link.type === type)?.path ?? `xl/${type}.xml`;
    let isFrom1904 = false;
    parts.walk(BOOK, {
      open: (element, { name = '', state = 'visible', date1904 = '', ...others }) => {
        isFrom1904 ||= /^(1|true)$/.test(date1904);
        if (element !== 'sheet' || state !== 'visible') return;
        const id = prefixed(others, 'id');
        this.tabs.push({ name, path: links.find((link) => link.id === id)?.path ?? '' });
      },
    });
    this.formats = new NumberFormats(parts, pathOf('styles'), isFrom1904);
    this.pictures = new CellPictures(parts);
    let string = new RichText();
    parts.walk(pathOf('sharedStrings'), {
      open: (name, attributes) => string.open(name, attributes),
      close: (name, text) => {
        if (name !== 'si') return string.close(name, text);
        this.strings.push({ text: string.text, styled: string.styled });
        string = new RichText();
      },
    });
  }

  /** Throws a SyntaxError if one is missing. */
  sheets(): Sheet[] {
    if (new Set(this.tabs.map(({ path }) => path)).size < this.tabs.length)
      throw new SyntaxError('two sheets are one part');
    return this.tabs.map(({ name, path }) => {
      if (!this.parts.has(path)) throw new SyntaxError(`the sheet ${name} is missing`);
      return { name, rows: this.rowsAt(path) };
    });
  }

  /** The rows of one sheet that are not empty. */
  private rowsAt(path: string): Row[] {
    const heights = new Map<number, number>();
    const rows = new Map<number, Row & { remarks: Remark[] }>();
    let [line, column, width, usualHeight] = [0, 0, 0, 0];
    let [cells, remarks]: [string[], Remark[]] = [[], []];
    let cell: Stored = { attributes: {} };
    this.parts.walk(path, {
      open: (name, attributes) => {
        if (name === 'row') {
          [line, column, cells, remarks] = [Number(attributes.r ?? line + 1), -1, [], []];
          if (attributes.ht) heights.set(line, Number(attributes.ht));
          if (!(line <= 3 * MAX_LINES)) throw tooLarge();
        } else if (name === 'c') {
          [cell, column] = [{ attributes }, attributes.r ? columnOf(attributes.r) : column + 1];
        } else if (name === 'sheetFormatPr') usualHeight = Number(attributes.defaultRowHeight);
        else if (name === 'is') cell.inline = new RichText();
        else cell.inline?.open(name, attributes);
      },
      close: (name, text) => {
        if (name === 'v') cell.value = text;
        else if (name === 'f') cell.formula = text;
        else if (name === 'c') {
          const { text: shown, ...remark } = this.shown(cell);
          if (remark.fault || remark.picture || remark.isPartOfDate || remark.styled?.length)
            remarks.push({ column, ...remark });
          if (shown === '') return;
          width = Math.max(width, column + 1);
          if (Math.max(line, rows.size) * width > this.cellsLeft) throw tooLarge();
          cells[column] = shown;
        } else if (
          name === 'row' &&
          (cells.some((each) => each.trim()) || remarks.some(({ picture }) => picture))
        )
          rows.set(line, { line, cells, remarks });
        else cell.inline?.close(name, text);
      },
    });
    this.cellsLeft -= ([...rows.keys()].at(-1) ?? 0) * width;
    const heightOf = (at: number): number => heights.get(at) ?? (usualHeight || ROW_POINTS);
    for (const { line, ...remark } of floatingOver(this.parts, path, heightOf)) {
      const row = rows.get(line) ?? { line, cells: [], remarks: [] };
      rows.set(line, row);
      row.remarks.push(remark);
    }
    if (rows.size * width > MAX_CELLS) throw tooLarge();
    return [...rows.values()]
      .sort((a, b) => a.line - b.line)
      .map((row) => ({
        ...row,
        cells: Array.from({ length: width }, (_, index) => row.cells[index] ?? ''),
      }));
  }

  /** What a cell shows. */
  private shown({ attributes: { t: type, s, vm }, value = '', formula, inline }: Stored): Shown {
    const [style, isComputed] = [Number(s ?? 0), formula !== undefined];
    const pictured = this.pictures.in(vm, formula);
    if (pictured) return { text: '', ...pictured };
    if (inline) return { text: inline.text, styled: inline.styled };
    if (type === 'str') return { text: unescaped(value) };
    if (value === '')
      return isComputed
        ? {
            text: '',
            fault: 'a formula in it has no value yet; open the workbook, and save it again',
          }
        : { text: '' };
    if (type === 's') return this.strings[Number(value)];
    if (type === 'b') return { text: value === '1' ? 'TRUE' : 'FALSE' };
    if (type === 'e')
      return { text: value, fault: isComputed ? `a formula in it gives ${value}` : undefined };
    if (type === 'd') return { text: value.replace(/T00:00:00[.0]*Z?$/, '').replace('T', ' ') };
    return {
      text: this.formats.show(Number(value), style, isComputed),
      isPartOfDate: this.formats.isPartOfDate(style),
    };
  }
}

/** The column of an address such as `B7`, from 0. */
function columnOf(address: string): number {
  return (
    [...address.replace(/\d+/, '')].reduce(
      (sum, letter) => 26 * sum + parseInt(letter, 36) - 9,
      0,
    ) - 1
  );
}

/** The refusal of a workbook that spans too many cells. */
function tooLarge(): InputError {
  return new InputError(`the workbook is too large; the limit is ${withCommas(MAX_CELLS)} cells`);
}
