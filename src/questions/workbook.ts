// The rows of an XLSX file. It is measured before the library sees it, which would unpack anything.
import { decodeXML, escapeUTF8 } from 'entities';
import { strToU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import { format } from 'numfmt';
import readWorkbook from 'read-excel-file/universal';
import { InputError } from '../core/text/InputError.js';
import { withLineFeeds } from '../core/text/lineEnds.js';
import { withCommas } from '../core/text/phrases.js';
import { MAX_LINES, type Row } from './rows.js';

const MAX_UNPACKED_MIB = 64;
const MAX_CELLS = 5_000_000;
const MAX_PARTS = 1000;
/** Unpacks to at most a thousand times as much. Larger chunks take the library twice as long. */
const CHUNK_BYTES = 1 << 11;
/** The number formats that every workbook has without naming them, but for those of dates. */
const USUAL_FORMATS = Object.entries({
  1: '0',
  2: '0.00',
  3: '#,##0',
  4: '#,##0.00',
  9: '0%',
  10: '0.00%',
  11: '0.00E+00',
  12: '# ?/?',
  13: '# ??/??',
});

/** One tab of a workbook. */
export interface Sheet {
  readonly name: string;
  readonly rows: readonly Row[];
}

/** The sheets that are not hidden, with each cell as text. Throws an InputError if the file is no workbook, or is past a limit. */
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
    const formats = formatsOf(parts.get('xl/styles.xml') ?? '');
    if (formats.some(Boolean))
      for (const [name, xml] of sheets) parts.set(name, asShown(xml, formats));
    parts.set(
      'xl/workbook.xml',
      parts
        .get('xl/workbook.xml')
        ?.replace(/<sheet [^<>]*state="(hidden|veryHidden)"[^<>]*\/>/g, '') ?? '',
    );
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
  let [rows, last] = [0, 'A'];
  const places = /<(?:\w+:)?(?:row|c)\s(?:[^<>]*\s)?r=["']([A-Z]*)([^"'<>]*)["'][^<>]*>/g;
  for (const [tag, letters, row] of xml.matchAll(places)) {
    if (!(Number(row) <= 3 * MAX_LINES)) return Infinity;
    if (!letters || tag.endsWith('/>')) continue;
    rows = Math.max(rows, Number(row));
    if (letters.length === last.length ? letters > last : letters.length > last.length)
      last = letters;
  }
  return rows * [...last].reduce((sum, letter) => 26 * sum + parseInt(letter, 36) - 9, 0);
}

/** The format of each cell style that changes how a number looks. The library knows only those of dates. */
function formatsOf(styles: string): (string | undefined)[] {
  const attribute = (tag: string, name: string): string =>
    new RegExp(` ${name}="([^"]*)"`).exec(tag)?.[1] ?? '';
  const formats = new Map(USUAL_FORMATS);
  for (const [tag] of styles.matchAll(/<numFmt\s[^<>]*>/g))
    formats.set(attribute(tag, 'numFmtId'), decodeXML(attribute(tag, 'formatCode')));
  const cellStyles = styles.slice(styles.indexOf('<cellXfs'), styles.indexOf('</cellXfs>'));
  return [...cellStyles.matchAll(/<xf\b[^<>]*>/g)].map(([tag]) =>
    formats.get(attribute(tag, 'numFmtId')),
  );
}

/** A sheet whose formatted numbers are the texts that they show, such as 50% and 00000101. */
function asShown(xml: string, formats: readonly (string | undefined)[]): string {
  return xml.replace(
    /<c (r="\w+") s="(\d+)"(?: t="n")?>(?:<f>[^<]*<\/f>)?<v>([^<]+)<\/v>/g,
    (cell, at, style, value) => {
      const pattern = formats[style];
      return pattern && pattern.length < 256
        ? `<c ${at} t="str"><v>${escapeUTF8(format(pattern, Number(value), { throws: false }))}</v>`
        : cell;
    },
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
