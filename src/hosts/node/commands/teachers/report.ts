// `escape report PATH...`: a class's hand-ins, replayed and marked.
import { readdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { specInPage } from '../../../../app/share/specInPage.js';
import { decodeText, isZip } from '../../../../core/files/decode.js';
import { parseStored } from '../../../../core/files/stored.js';
import { cleanJson } from '../../../../core/text/clean.js';
import { aboutFile, InputError, messageOf } from '../../../../core/text/InputError.js';
import { withLineFeeds } from '../../../../core/text/lineEnds.js';
import { plural } from '../../../../core/text/phrases.js';
import { prepareGame } from '../../../../catalog/modes.js';
import { isQuiz, type PreparedQuiz, type GameSpec } from '../../../../engine/Rules.js';
import { formatSheet } from '../../../../questions/formatSheet.js';
import { DELIMITERS, rowsOf, type Row } from '../../../../questions/rows.js';
import { codesIn } from '../../../../classroom/handInCode.js';
import { MAX_RECORDING_BYTES, RECORDING } from '../../../../recording/Recording.js';
import { figuresOf } from '../../../../classroom/figures.js';
import { Gradebook, placeOf } from '../../../../classroom/Gradebook.js';
import { reportCsv, reportData, reportLines } from '../../../../classroom/reportText.js';
import { causeOf } from '../../disk/fileErrors.js';
import { diskReader } from '../../disk/readFile.js';
import { writeTogether } from '../../disk/writeFile.js';
import {
  chalkFor,
  columnsOfOutput,
  print,
  printNote,
  printWarning,
  STDOUT,
} from '../../cli/messages.js';
import { openGame } from '../../cli/openGame.js';
import { checkOutput } from '../../cli/outputFile.js';
import { ProgressBar } from '../../cli/ProgressBar.js';

/** The command's flags. */
interface ReportFlags {
  readonly quiz?: string;
  readonly questions?: string;
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly missed?: string;
  readonly force?: boolean;
}

/** Prints the report. A hand-in that cannot be used is a part of it, and no error. */
export async function report(paths: readonly string[], flags: ReportFlags): Promise<void> {
  if (flags.missed !== undefined) checkOutput(flags.missed, flags.force);
  const book = new Gradebook(await quizOf(flags));
  const files = paths.flatMap((path) => filesAt(path, new Set()));
  if (files.length === 0) throw new InputError('there is no file in that folder');
  for (const file of files)
    await takeFile(book, file).catch((error: unknown) => book.reject({ file }, messageOf(error)));
  const bar = new ProgressBar('Replaying');
  const work = await book.close(bar.update);
  bar.clear();
  const figures = figuresOf(work);
  if (flags.json) await print(`${cleanJson(reportData(work, figures))}\n`);
  else if (flags.csv) await print(reportCsv(work, figures));
  else
    await print(
      `${reportLines(work, figures, columnsOfOutput(), chalkFor(STDOUT).bold).join('\n')}\n`,
    );
  if (flags.csv) for (const each of work.rejected) printWarning(`${placeOf(each)}: ${each.why}`);
  if (flags.missed === undefined) return;
  const missed = figures.filter(({ students, rightFirstTime }) => rightFirstTime < students);
  writeTogether(new Map([[flags.missed, formatSheet(missed.map(({ question }) => question))]]));
  printNote(`${flags.missed} has the ${plural(missed.length, 'question')} that somebody missed.`);
}

/** The teacher's quiz, if the flags name it. */
async function quizOf({ quiz, questions }: ReportFlags): Promise<PreparedQuiz | undefined> {
  if (quiz === undefined && questions === undefined) return undefined;
  const played = quiz === undefined ? undefined : await aboutFile(quiz, () => playedSpecIn(quiz));
  const prepared = await (played ? prepareGame(played) : openGame(quiz, { questions }, ''));
  if (isQuiz(prepared)) return prepared;
  throw new InputError(`${quiz} has no questions; give --quiz the file of the questions`);
}

/** The game that a shared page or a recording holds, with its questions as they were then read; nothing for any other file. */
function playedSpecIn(file: string): GameSpec | undefined {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return undefined;
  const text = new TextDecoder().decode(diskReader.read(file, { limit: MAX_RECORDING_BYTES }));
  return isRecording(text) ? parseStored(text, RECORDING).spec : specInPage(text);
}

/** Whether a text opens as a recording does. */
function isRecording(text: string): boolean {
  return text.slice(0, 100).includes(RECORDING.format);
}

/** A file, or all in and under a folder but the hidden ones. `above` are the folders that led here, as a link may lead back. */
function filesAt(path: string, above: ReadonlySet<string>): string[] {
  try {
    if (!statSync(path).isDirectory()) return [path];
    if (above.has(realpathSync(path))) return [];
    return readdirSync(path)
      .filter((name) => !name.startsWith('.'))
      .sort()
      .flatMap((name) => filesAt(join(path, name), new Set([...above, realpathSync(path)])));
  } catch (error) {
    if (above.size > 0) return [path];
    throw new InputError(`${path}: ${causeOf(error)}`);
  }
}

/** Gives the book a recording, or every code of a text or a workbook. Throws if the file has neither. */
async function takeFile(book: Gradebook, file: string): Promise<void> {
  const bytes = diskReader.read(file, {
    limit: MAX_RECORDING_BYTES,
    mayWait: file.startsWith('/dev/'),
  });
  const text = isZip(bytes) ? '' : withLineFeeds(decodeText(bytes));
  if (isRecording(text)) return book.addRecording({ file }, parseStored(text, RECORDING));
  const codes = isZip(bytes) ? undefined : codesIn(text);
  const rows = await rowsIn(file, bytes, text);
  const byRow = rows.map(({ line, cells }) =>
    cells.flatMap(codesIn).map((code) => ({ ...code, line })),
  );
  const all = codes ?? byRow.flat();
  if (all.length === 0) throw new InputError('it is no recording, and has no code in it');
  for (const code of all) book.addCode(file, code);
  // In a form's table, each row under the headings is somebody's.
  const width = rows[byRow.findIndex((found) => found.length > 0)]?.cells.length;
  if (width < 2 || byRow.flat().length !== all.length) return;
  rows.forEach(({ line, cells }, index) => {
    if (index > 0 && byRow[index].length === 0 && cells.length === width)
      book.reject({ file, line }, 'this row has no code in it');
  });
}

/** The rows of a workbook or a CSV file; none for any other text. */
async function rowsIn(file: string, bytes: Uint8Array, text: string): Promise<readonly Row[]> {
  if (isZip(bytes))
    return (await (await import('../../../../questions/workbook.js')).sheetsOf(bytes)).flatMap(
      ({ rows }) => rows,
    );
  const delimiter = DELIMITERS.find((each) => text.split('\n', 1)[0].includes(each));
  return delimiter && /\.[ct]sv$/i.test(file) ? rowsOf(text, delimiter) : [];
}
