// From a teacher's files, or pasted text, to the rows of the table.
import { gameFileOf } from '../../../../catalog/sources.js';
import { modeOfFile, prepareGame } from '../../../../catalog/modes.js';
import { codesIn } from '../../../../classroom/inbox/findCodes.js';
import type { NamedFile } from '../../../../classroom/inbox/archives.js';
import { contentOf, isZip, type FileContent } from '../../../../core/files/decode.js';
import { isError } from '../../../../core/files/Diagnostic.js';
import { MAX_FILE_BYTES, tooLarge } from '../../../../core/files/limits.js';
import type { Neighbours } from '../../../../core/files/Neighbours.js';
import type { PictureCodec } from '../../../../core/pictures/pixels.js';
import { aboutFile, InputError } from '../../../../core/text/InputError.js';
import { withLineFeeds } from '../../../../core/text/lineEnds.js';
import { isQuiz } from '../../../../engine/Rules.js';
import { Table } from '../../../../questions/formats/sheet.js';
import { MAX_CHOICES } from '../../../../questions/Question.js';
import type { Entry } from '../../../../questions/QuestionCollector.js';
import { readQuestions } from '../../../../questions/readQuestions.js';
import { rowsOf } from '../../../../questions/rows.js';
import { rowOf, understand, type Row } from '../quiz.js';

const PICTURE = /\.(png|jpe?g|gif|webp|heic|bmp|svg)$/i;
/** So much of a line that could not be read is put in its row. */
const LONGEST_QUOTE = 300;

/** The paths that each file has been taken for. */
type Takers = Map<NamedFile, Set<string>>;

/** How some files were understood. */
export interface Import {
  /** That of the first file of questions. */
  readonly name: string;
  readonly format: string;
  readonly rows: readonly Row[];
  /** The warnings that are about no one row. */
  readonly remarks: readonly string[];
  /** Set if a file is not Unicode: what it was read as. */
  readonly encoding?: string;
}

/** Reads each file but the pictures, which a sheet may name. Throws an InputError if any has no question. */
export async function importFiles(
  files: readonly NamedFile[],
  encoding: string | undefined,
  codec: PictureCodec,
): Promise<Import> {
  const sheets = files.filter(({ name }) => !PICTURE.test(name));
  if (sheets.length === 0)
    throw new InputError('that is a picture; drop it on its question, or together with its sheet');
  const all: Import[] = [];
  for (const sheet of sheets) {
    const takers: Takers = new Map();
    const beside = { encoding, codec, read: readerBeside(sheet, files, takers) };
    const read = (): Promise<Import> => aboutFile(sheet.name, () => importFile(sheet, beside));
    const first = await read();
    // Only now is it known that the first to take a picture may have taken another's.
    all.push([...takers.values()].some(({ size }) => size > 1) ? await read() : first);
  }
  return {
    ...all[0],
    rows: all.flatMap(({ rows }) => rows),
    remarks: all.flatMap(({ remarks }) => remarks),
    encoding: all.find((each) => each.encoding)?.encoding,
  };
}

/** As `importFiles`. Rows of a spreadsheet are often copied without their headings, and are then given the usual ones. */
export async function importText(text: string, codec: PictureCodec): Promise<Import> {
  const rows = rowsOf(withLineFeeds(text), '\t');
  const isWide = rows.some(({ cells }) => cells.slice(2).some((cell) => cell.trim()));
  const isBare = isWide && !Table.in(rows) && !/^\s*[#<{[:/$]/.test(text);
  const headings = ['question', 'answer', ...Array<string>(MAX_CHOICES).fill('wrong')].join('\t');
  const bytes = new TextEncoder().encode(isBare ? `${headings}\n${text}` : text);
  const sheet = { name: '', bytes };
  const read = await importFile(sheet, { codec, read: readerBeside(sheet, [], new Map()) });
  const guess =
    'These rows have no headings, so each was read as a question, its right answer, and then wrong choices. Check that this is so.';
  return isBare ? { ...read, remarks: [guess, ...read.remarks] } : read;
}

/** One file's rows, those that were skipped among them. */
async function importFile({ name, bytes }: NamedFile, beside: Neighbours): Promise<Import> {
  if (bytes.length > MAX_FILE_BYTES) throw new InputError(tooLarge(MAX_FILE_BYTES));
  const content = await Promise.resolve()
    .then(() => contentOf(bytes, beside.encoding))
    .catch(() => undefined);
  const text = content && !isZip(bytes) ? withLineFeeds(content.text) : '';
  if (codesIn(text).some(({ version }) => version))
    throw new InputError("it holds students' codes, and belongs under Marks");
  const encoding =
    content && content.bytes !== bytes ? (content.guess ?? beside.encoding) : undefined;
  if (content && /^questions:/m.test(text) && modeOfFile(name, text).name === 'scenario')
    return { ...(await importScenario(name, content, beside)), encoding };
  const { format, questions, entries, diagnostics } = await readQuestions(bytes, beside);
  const error = diagnostics.find(isError);
  if (error && !entries.some(({ found }) => found)) {
    const [first] = entries.flatMap(({ warnings }) => warnings);
    throw new InputError(error.message + (first ? ` (${first})` : ''));
  }
  const [lines, kept] = [text.split('\n'), questions.values()];
  const rowsFor = (entry: Entry): Row[] => {
    if (entry.isSkipped) return [skippedRow(entry, lines[entry.line - 1] ?? '')];
    const warning = entry.warnings.join('; ') || undefined;
    return entry.found ? [{ ...rowOf(kept.next().value), warning }] : [];
  };
  const remarks = entries.flatMap(({ found, isSkipped, line, warnings }) =>
    found || isSkipped ? [] : warnings.map((warning) => `Line ${line}: ${warning}.`),
  );
  return { name, format, rows: entries.flatMap(rowsFor), remarks, encoding };
}

/** What could be read of an entry. If the table could not tell what is wrong with that, it is dropped until the teacher says. */
function skippedRow({ found, line, warnings }: Entry, source: string): Row {
  const row = found
    ? { ...rowOf(found), image: undefined }
    : { ...rowOf(), text: source.slice(0, LONGEST_QUOTE) };
  const { fault } = understand(row);
  if (found && !found.image && fault && warnings.every((each) => each.endsWith(fault))) return row;
  return { ...row, warning: `line ${line} of the file: ${warnings.join('; ')}`, isDropped: true };
}

/** The questions that a scenario asks. */
async function importScenario(
  name: string,
  content: FileContent,
  beside: Neighbours,
): Promise<Import> {
  const owner = modeOfFile(name, content.text);
  const { sources, problem } = await gameFileOf(owner, content, beside);
  if (problem) throw new InputError(problem.message);
  const game = await prepareGame({ mode: owner.name, seed: '', title: name, options: {}, sources });
  if (!isQuiz(game)) throw new InputError('this scenario has no questions');
  const remarks = ['Only its questions are taken, and not its maze, screens or rules.'];
  return { name, format: 'a scenario', rows: game.exam.questions.map(rowOf), remarks };
}

/** Finds what a sheet names among the files that came with it: by its path or, where they came with no folder, by its name. */
function readerBeside(
  sheet: NamedFile,
  files: readonly NamedFile[],
  takers: Takers,
): Neighbours['read'] {
  const tidied = (path: string): string =>
    path.replaceAll('\\', '/').replace(/^\.\//, '').normalize().toLowerCase();
  const byPath = new Map(files.map((file) => [tidied(file.name), file]));
  return (named) => {
    const path = tidied(sheet.name.replace(/[^/]*$/, '') + tidied(named));
    const file = byPath.get(path) ?? byPath.get(path.replace(/.*\//, ''));
    if (!file) throw new InputError('it did not come with the file; drop it on this row');
    takers.set(file, (takers.get(file) ?? new Set<string>()).add(path));
    if (takers.get(file)?.size !== 1)
      throw new InputError('another picture has its name; drop it on this row');
    return file.bytes;
  };
}
