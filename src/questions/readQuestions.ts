// From the bytes of a teacher's file to its questions. The format is told by the content alone.
import { contentOf, isZip, warningsOfGuess } from '../core/files/decode.js';
import { errorAt, type Diagnostic } from '../core/files/Diagnostic.js';
import type { Neighbours } from '../core/files/Neighbours.js';
import { InputError } from '../core/text/InputError.js';
import { withLineFeeds } from '../core/text/lineEnds.js';
import { withCommas } from '../core/text/phrases.js';
import { isAiken, readAiken } from './formats/aiken.js';
import { deckIn, hasAnkiHeader } from './formats/deck.js';
import { isJson, readJson } from './formats/json.js';
import { arePairs } from './formats/separators.js';
import { Table } from './formats/sheet.js';
import { QuestionCollector, type Entry } from './QuestionCollector.js';
import type { Question } from './Question.js';
import { DELIMITERS, MAX_LINES, rowsOf } from './rows.js';

/** How much of a text is searched for headings, and for the marks of a format. */
const OPENING_LENGTH = 1 << 14;
const CARDS = 'flash cards';
const UNKNOWN =
  'found no questions; a sheet needs a row of headings with "question" and "answer" in it, and the other formats are Kahoot\'s, Blooket\'s, Moodle XML, GIFT, Aiken, flash cards of two columns, and Open Trivia DB\'s';

/** How a file was understood. */
export interface Reading {
  /** Its format in words; empty if it has none. */
  readonly format: string;
  readonly questions: readonly Question[];
  /** A warning for each entry that was skipped, and an error if there is no question. */
  readonly diagnostics: readonly Diagnostic[];
  readonly entries: readonly Entry[];
}

/** Never rejects for what a file holds. In a workbook, a diagnostic's line is its row. */
export async function readQuestions(
  bytes: Uint8Array,
  beside: Partial<Neighbours> = {},
): Promise<Reading> {
  const collector = new QuestionCollector();
  try {
    const content = contentOf(bytes, beside.encoding);
    const format = isZip(bytes)
      ? await readWorkbook(bytes, collector)
      : await readText(tidied(content.text), collector);
    await collector.addPictures(beside);
    const { questions, warnings, entries } = collector;
    const none =
      questions.length === 0 ? [errorAt(1, 1, 'no question in this file can be used')] : [];
    const diagnostics = [...none, ...warningsOfGuess(content), ...warnings];
    return { format, questions, diagnostics, entries };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { format: '', questions: [], diagnostics: [errorAt(1, 1, error.message)], entries: [] };
  }
}

/** A text without stray NULs, or the fence of backticks that it was copied with. Its lines keep their numbers. */
function tidied(text: string): string {
  const lines = withLineFeeds(text.replaceAll('\0', ''));
  return /^\s*```/.test(lines) && lines.trimEnd().endsWith('\n```')
    ? lines.trimEnd().slice(0, -3).replace(/```.*/, '')
    : lines;
}

/** Reads a text in the first format that it plainly has, and names that. The readers of HTML are loaded only past the sheets. */
async function readText(text: string, collector: QuestionCollector): Promise<string> {
  if (text.trim() === '') throw new InputError('the file is empty');
  if (text.split('\n', MAX_LINES + 1).length > MAX_LINES)
    throw new InputError(`too many lines; the limit is ${withCommas(MAX_LINES)}`);
  const opening = text.slice(0, OPENING_LENGTH);
  if (isJson(opening)) {
    readJson(text, collector);
    return 'JSON';
  }
  if (opening.trimStart().startsWith('<') && /<quiz[\s>]|<question\s+type=/.test(opening)) {
    (await import('./moodle/xml.js')).readMoodleXml(text, collector);
    return 'Moodle XML';
  }
  if (/^\s*<\?xml\s/.test(opening))
    throw new InputError('this XML is not Moodle\'s; export the questions as "Moodle XML format"');
  if (!hasAnkiHeader(opening)) {
    const delimiter = DELIMITERS.find((each) => Table.in(rowsOf(opening, each)));
    const table = delimiter && Table.in(rowsOf(text, delimiter));
    if (table) {
      table.read(collector);
      return table.format;
    }
    if (isAiken(opening)) {
      readAiken(text, collector);
      return 'Aiken';
    }
    const { isGift, readGift } = await import('./moodle/gift.js');
    // Cards about code have braces too.
    const hasTabs = opening
      .split('\n')
      .slice(0, -1)
      .every((line) => !line || /^[^\t]*[^\s{]\t[^=~}]/.test(line));
    if (isGift(opening) && !(hasTabs && opening.includes('\t'))) {
      readGift(text, collector);
      return 'GIFT';
    }
  }
  const deck = deckIn(text);
  if (!deck) throw new InputError(UNKNOWN);
  (await import('./formats/cards.js')).readDeck(deck, collector);
  return CARDS;
}

/** Reads every sheet that has headings or, if none has, every one that holds cards. Any other with two columns gets a warning. */
async function readWorkbook(bytes: Uint8Array, collector: QuestionCollector): Promise<string> {
  const sheets = (await (await import('./workbook.js')).sheetsOf(bytes))
    .filter(({ rows }) => rows.some(({ cells }) => cells.length > 1))
    .map((sheet) => ({ ...sheet, table: Table.in(sheet.rows) }));
  const { hasHeadings, readDeck } = await import('./formats/cards.js');
  const first = sheets.find(({ table }) => table)?.table;
  if (!first && !sheets.some(({ rows }) => arePairs(rows))) throw new InputError(UNKNOWN);
  for (const { name, rows, table } of sheets) {
    collector.place = sheets.length > 1 ? `in the sheet "${name}", ` : '';
    if (table) table.read(collector);
    // Beside a quiz, two columns may as well be a class list.
    else if (arePairs(rows) && (!first || hasHeadings(rows)))
      readDeck({ rows, settings: new Map() }, collector);
    else
      collector.warn(
        rows[0].line,
        'nothing is read, as no row has the headings "question" and "answer"',
      );
  }
  return first?.format ?? CARDS;
}
