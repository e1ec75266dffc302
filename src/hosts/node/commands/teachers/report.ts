// `escape report PATH...`: a class's hand-ins, marked by the teacher's sheet.
import { readdirSync, realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { specInPage } from '../../../../app/share/specInPage.js';
import { parseStored } from '../../../../core/files/stored.js';
import { cleanJson } from '../../../../core/text/clean.js';
import { aboutFile, InputError, messageOf } from '../../../../core/text/InputError.js';
import { plural } from '../../../../core/text/phrases.js';
import { prepareGame } from '../../../../catalog/modes.js';
import { isQuiz, type PreparedQuiz, type GameSpec } from '../../../../engine/Rules.js';
import { formatSheet, picturesBeside } from '../../../../questions/formatSheet.js';
import { isRecording, MAX_RECORDING_BYTES, RECORDING } from '../../../../recording/Recording.js';
import { stageOf } from '../../../../classroom/code/Sitting.js';
import { Inbox, placeOf } from '../../../../classroom/inbox/Inbox.js';
import { readRoster } from '../../../../classroom/inbox/roster.js';
import type { Person } from '../../../../classroom/people/Person.js';
import { missedBy } from '../../../../classroom/report/figures.js';
import type { ReportOptions } from '../../../../classroom/report/Marker.js';
import { Report } from '../../../../classroom/report/Report.js';
import { reportCsv, reportData } from '../../../../classroom/report/reportFiles.js';
import { reportLines, suspicionOf } from '../../../../classroom/report/reportText.js';
import { causeOf } from '../../disk/fileErrors.js';
import { diskReader } from '../../disk/readFile.js';
import { writeTogether } from '../../disk/writeFile.js';
import { EXIT } from '../../cli/exit.js';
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
  readonly roster?: string;
  readonly attempt: ReportOptions['attempt'];
  readonly count?: number;
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly missed?: string;
  readonly missedBy?: number;
  readonly force?: boolean;
}

/** Prints the report. A hand-in that cannot be used is a part of it, and no error; with none that counts it exits with 1. */
export async function report(paths: readonly string[], flags: ReportFlags): Promise<void> {
  if (flags.missed !== undefined) checkOutput(flags.missed, flags.force);
  else if (flags.missedBy !== undefined)
    throw new InputError('--missed-by needs --missed, and a file to write');
  const [given, roster] = [await quizOf(flags), await rosterOf(flags)];
  const inbox = await inboxOf(paths, given);
  const quiz = given ?? inbox.commonestQuiz;
  const { attempt, count } = flags;
  const marked = new Report(inbox, quiz?.exam.questions ?? [], {
    roster,
    attempt,
    count,
    stage: quiz && stageOf(quiz),
  });
  if (marked.students.length === 0) process.exitCode = EXIT.negative;
  if (flags.json) await print(`${cleanJson(reportData(marked))}\n`);
  else if (flags.csv) await printCsv(marked);
  else await print(`${reportLines(marked, columnsOfOutput(), chalkFor(STDOUT).bold).join('\n')}\n`);
  if (flags.missed !== undefined) await writeMissed(marked, flags.missed, flags.missedBy);
}

/** Prints the gradebook, and beside it what bears on its marks and has no place in it. */
async function printCsv(marked: Report): Promise<void> {
  await print(reportCsv(marked));
  for (const { text, moved, dropped } of marked.changes)
    if (moved + dropped > 0) printWarning(text);
  marked.questions.flatMap(suspicionOf).forEach(printWarning);
  for (const each of marked.rejected) printWarning(`${placeOf(each)}: ${each.why}`);
}

/** Writes the sheet of the questions that a share of the class missed, as a workbook if its name says so. */
async function writeMissed({ questions }: Report, file: string, share = 1 / 3): Promise<void> {
  const missed = missedBy(share, questions);
  const who =
    share > 0 ? `at least ${Math.round(100 * share)}% of those who were asked` : 'somebody';
  const contents = new Map<string, string | Uint8Array>();
  if (/\.xlsx$/i.test(file)) {
    const { formatWorkbook } = await import('../../../../questions/workbook/formatWorkbook.js');
    contents.set(file, formatWorkbook(missed));
  } else {
    for (const [path, bytes] of picturesBeside(missed))
      contents.set(join(dirname(file), path), bytes);
    contents.set(file, formatSheet(missed));
  }
  writeTogether(contents);
  printNote(`${file} has the ${plural(missed.length, 'question')} that ${who} missed.`);
}

/** Reads every file at some paths. */
async function inboxOf(paths: readonly string[], quiz: PreparedQuiz | undefined): Promise<Inbox> {
  const files = paths.flatMap((path) => filesAt(path, new Set()));
  if (files.length === 0) throw new InputError('there is no file in that folder');
  const [inbox, bar] = [new Inbox(quiz), new ProgressBar('Reading')];
  for (const [index, name] of files.entries()) {
    try {
      const bytes = diskReader.read(name, {
        limit: MAX_RECORDING_BYTES,
        mayWait: name.startsWith('/dev/'),
      });
      const file = {
        name,
        bytes,
        modified: statSync(name).mtimeMs,
        encoding: diskReader.encoding?.(),
      };
      await inbox.add(file, (share) => bar.update((index + share) / files.length));
    } catch (error) {
      inbox.refuse(name, messageOf(error));
    }
    bar.update((index + 1) / files.length);
  }
  bar.clear();
  return inbox;
}

/** The class list, if the flags name one. */
async function rosterOf({ roster }: ReportFlags): Promise<Person[] | undefined> {
  if (roster === undefined) return undefined;
  return aboutFile(roster, () =>
    readRoster(diskReader.read(roster, { mayWait: true }), diskReader.encoding?.()),
  );
}

/** The teacher's quiz, if the flags name it. */
async function quizOf({ quiz, questions }: ReportFlags): Promise<PreparedQuiz | undefined> {
  if (quiz === undefined && questions === undefined) return undefined;
  const played = quiz === undefined ? undefined : await aboutFile(quiz, () => playedSpecIn(quiz));
  if (played?.options.exam)
    throw new InputError(
      `${quiz} is of an exam, and holds no key; give --quiz the sheet of the questions`,
    );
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
