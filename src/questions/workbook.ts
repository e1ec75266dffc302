// The rows of an XLSX file. It is measured before the library sees it, which would unpack anything.
import { strToU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { InputError } from '../core/text/InputError.js';
import { withLineFeeds } from '../core/text/lineEnds.js';
import { withCommas } from '../core/text/phrases.js';
import { MAX_LINES, type Row } from './rows.js';

const MAX_UNPACKED_MIB = 64;
const MAX_CELLS = 5_000_000;
const MAX_PARTS = 1000;
/** Unpacks to at most a thousand times as much. */
const CHUNK_BYTES = 1 << 15;
/** Of the number formats that every workbook has, those that show a percentage. */
const PERCENT_FORMATS = ['9', '10'];

/** One tab of a workbook. */
export interface Sheet {
  readonly name: string;
  readonly rows: readonly Row[];
}

/** The sheets, with each cell as text. Throws an InputError if the file is no workbook, or is past a limit. */
export async function sheetsOf(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    const parts = unpack(bytes);
    if (!parts.has('xl/workbook.xml'))
      throw new InputError(
        'this is a zip file, but no whole XLSX workbook; save it as XLSX or CSV',
      );
    const sheets = [...parts].filter(([name]) => name.startsWith('xl/worksheets/'));
    if (sheets.reduce((sum, [, xml]) => sum + extentOf(xml), 0) > MAX_CELLS)
      throw new InputError(
        `the workbook is too large; the limit is ${withCommas(MAX_CELLS)} cells`,
      );
    const percents = percentStylesOf(parts.get('xl/styles.xml') ?? '');
    if (percents.size > 0)
      for (const [name, xml] of sheets) parts.set(name, withPercentSigns(xml, percents));
    const stored = Object.fromEntries([...parts].map(([name, xml]) => [name, strToU8(xml)]));
    const read = await readWorkbook(zipSync(stored, { level: 0 }).buffer as ArrayBuffer, {
      trim: false,
    });
    return read.map(({ sheet, data }) => ({
      name: sheet,
      rows: data
        .map((cells, index) => ({ line: index + 1, cells: cells.map(textOf) }))
        .filter(({ cells }) => cells.some((cell) => cell.trim())),
    }));
  } catch (cause) {
    if (cause instanceof InputError) throw cause;
    throw new InputError('the workbook is damaged; save it again, as XLSX or CSV', { cause });
  }
}

/** The XML parts by name. Bytes are counted as they come, since a zip file can lie about its sizes. */
function unpack(bytes: Uint8Array): Map<string, string> {
  const parts = new Map<string, string>();
  let [size, count] = [0, 0];
  const unzip = new Unzip((file) => {
    if (!/^xl\/.*\.(xml|rels)$/.test(file.name) || /^xl\/(drawings|theme)\//.test(file.name))
      return;
    const decoder = new TextDecoder();
    let xml = '';
    count++;
    file.ondata = (error, data, isLast) => {
      if (error) throw error;
      size += data.length;
      xml += size > MAX_UNPACKED_MIB << 20 ? '' : decoder.decode(data, { stream: !isLast });
      if (isLast) parts.set(file.name, xml);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
    unzip.push(bytes.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= bytes.length);
    if (size > MAX_UNPACKED_MIB << 20 || count > MAX_PARTS)
      throw new InputError(
        `the workbook is too large once unpacked; the limit is ${MAX_UNPACKED_MIB} MiB`,
      );
  }
  return parts;
}

/** The cells of the rectangle that a sheet's values span, all of which the library makes. */
function extentOf(xml: string): number {
  let [rows, columns] = [0, 1];
  const places = /<(?:\w+:)?(?:row|c)\s(?:[^<>]*\s)?r=["']([A-Z]*)([^"'<>]*)["'][^<>]*>/g;
  for (const [tag, letters, row] of xml.matchAll(places)) {
    if (!(Number(row) <= 3 * MAX_LINES)) return Infinity;
    if (!letters || tag.endsWith('/>')) continue;
    rows = Math.max(rows, Number(row));
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => 26 * sum + parseInt(letter, 36) - 9, 0),
    );
  }
  return rows * columns;
}

/** The numbers of the cell styles that show 0.5 as 50%. */
function percentStylesOf(styles: string): Set<string> {
  const own = [...styles.matchAll(/<numFmt\s[^<>]*>/g)]
    .filter(([tag]) => /formatCode="[0#.,]+ ?%"/.test(tag))
    .map(([tag]) => /numFmtId="(\d+)"/.exec(tag)?.[1]);
  const formats = new Set([...PERCENT_FORMATS, ...own]);
  const cellStyles = styles.slice(styles.indexOf('<cellXfs'), styles.indexOf('</cellXfs>'));
  return new Set(
    [...cellStyles.matchAll(/<xf\b[^<>]*>/g)].flatMap(([tag], index) =>
      formats.has(/numFmtId="(\d+)"/.exec(tag)?.[1] ?? '') ? [String(index)] : [],
    ),
  );
}

/** A sheet whose percentages are text, as the library would give the bare fraction. */
function withPercentSigns(xml: string, styles: ReadonlySet<string>): string {
  return xml.replace(
    /<c (r="\w+") s="(\d+)"(?: t="n")?><v>([^<]+)<\/v>/g,
    (cell, at, style, value) =>
      styles.has(style) ? `<c ${at} t="str"><v>${textOf(100 * Number(value))}%</v>` : cell,
  );
}

/** A cell's value as a spreadsheet shows it. */
function textOf(value: unknown): string {
  if (typeof value === 'number') return String(Number(value.toPrecision(15)));
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  if (value && typeof value === 'object')
    return (JSON.stringify(value) ?? '')
      .replace(/"|T00:00:00.000Z|:00.000Z|.000Z|1899-12-3\dT/g, '')
      .replace('T', ' ');
  return withLineFeeds(String(value ?? ''));
}
