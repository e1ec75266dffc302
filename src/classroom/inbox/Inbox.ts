// Reading what a class has handed in. It is read once, and can then be marked against any questions.
import { decodeText, isZip } from '../../core/files/decode.js';
import { parseStored } from '../../core/files/stored.js';
import { grouped, largestFirst } from '../../core/grouped.js';
import { InputError, messageOf } from '../../core/text/InputError.js';
import { withLineFeeds } from '../../core/text/lineEnds.js';
import type { Pace } from '../../core/Workers.js';
import type { PreparedQuiz } from '../../engine/Rules.js';
import { idOf } from '../../questions/bank.js';
import type { Row } from '../../questions/rows.js';
import { isRecording, RECORDING } from '../../recording/Recording.js';
import { sittingIn } from '../code/handInCode.js';
import { stageOf, type Sitting } from '../code/Sitting.js';
import { senderOfFile, Unpacker, type NamedFile } from './archives.js';
import { Columns, type Sender } from './Columns.js';
import { codesIn, unpack, type Found } from './findCodes.js';
import { looksLikeHeadings } from './headings.js';
import { firstCodeIn, replayCode, replayRecording } from './replays.js';
import { tableIn, tablesInWorkbook } from './tables.js';

/** How many zip files may lie one inside another. */
const DEEPEST = 3;
const CODES_PER_REPORT = 20;
const CODE_PIECE = /[A-Z\d]{20}|:END|\]$/i;

/** Where a hand-in was found. `line` is that of a code, or of its row. */
export interface Origin {
  readonly file: string;
  readonly line?: number;
}

/** A hand-in's place, and whom its form or its file's name says that it is from. */
export interface Envelope extends Origin {
  readonly sender: Sender;
  /** As in `NamedFile`. */
  readonly modified?: number;
}

/** A hand-in that could be read. */
export interface Entry extends Envelope {
  readonly sitting: Sitting;
}

/** One that could not be, or that does not count. `name` is the one that was typed, if that is known. */
export interface Refused extends Envelope {
  readonly why: string;
  readonly name?: string;
}

/** What a hand-in holds, or why that cannot be had. */
type Reading = Pick<Entry, 'sitting'> | Pick<Refused, 'why' | 'name'>;

/** All that was handed in, as plain data. */
export interface HandIns {
  readonly entries: readonly Entry[];
  readonly refused: readonly Refused[];
}

/** Every code, recording and row of a form that it is given ends up as an entry, or is refused. */
export class Inbox implements HandIns {
  readonly entries: Entry[] = [];
  readonly refused: Refused[] = [];
  private readonly recorded: PreparedQuiz[] = [];

  /** `quiz` is the teacher's. Only a code of the first version needs it, and needs it as it was played. */
  constructor(private readonly quiz?: PreparedQuiz) {}

  /** The quiz with a key that most recordings hold, in the file that most of those hold; of several, a plain quiz. */
  get commonestQuiz(): PreparedQuiz | undefined {
    const keyed = this.recorded.filter(({ spec }) => !spec.options.exam);
    const [sameQuestions = []] = largestFirst(keyed, ({ exam }) => idOf(exam.questions));
    // A scenario's rules may win the game with no answer given.
    const plainFirst = sameQuestions.sort((a, b) => stageOf(a).length - stageOf(b).length);
    return largestFirst(plainFirst, stageOf)[0]?.[0];
  }

  /** Takes a recording, a form's download, any text with codes in it, or a zip of those. It never rejects for what a file holds. */
  async add(file: NamedFile, pace?: Pace): Promise<void> {
    return this.open(file, new Unpacker(), DEEPEST, pace);
  }

  /** Notes a file that cannot be used. */
  refuse(file: string, why: string): void {
    this.refused.push({ file, sender: senderOfFile(file), why });
  }

  /** As `add`, with room for so many more zips inside each other. */
  private async open(file: NamedFile, zips: Unpacker, room: number, pace?: Pace): Promise<void> {
    const { name, bytes, modified } = file;
    const envelope = { file: name, sender: senderOfFile(name), modified };
    try {
      if (!isZip(bytes)) return await this.takeText(envelope, textOf(file), pace);
      const zip = zips.open(file);
      if (zip === 'workbook') return await this.takeWorkbook(envelope, bytes, pace);
      if ('text' in zip) return await this.takeText(envelope, zip.text, pace);
      if (room === 0) throw new InputError('too many zip files lie inside each other');
      if (zip.length === 0) throw new InputError('there is no file in it');
      for (const [index, inner] of zip.entries()) {
        await this.open(inner, zips, room - 1, zip.length > 1 ? undefined : pace);
        await pace?.((index + 1) / zip.length);
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.refuse(name, error.message);
    }
  }

  /** Takes a recording, or the codes of a text. Throws an InputError if it is neither. */
  private async takeText(envelope: Envelope, text: string, pace?: Pace): Promise<void> {
    if (isRecording(text)) {
      const recording = parseStored(text, RECORDING);
      const replay = async (): Promise<Reading> => {
        const { sitting, quiz } = await replayRecording(recording);
        this.recorded.push(quiz);
        return { sitting };
      };
      return this.take({ ...envelope, ...(await readingOf(replay, recording.name)) });
    }
    // Mail and web pages have rows and commas too, but they are no table's.
    const rows = /\.(eml|mbox|html?|docx|odt)$/i.test(envelope.file) ? [] : tableIn(text);
    if (!(await this.takeCodes(envelope, codesIn(text), rows, pace))) throw noCode();
  }

  /** Takes the codes of each sheet. Throws an InputError if none has any. */
  private async takeWorkbook(envelope: Envelope, bytes: Uint8Array, pace?: Pace): Promise<void> {
    const sheets = (await tablesInWorkbook(bytes)).map((rows) => ({
      rows,
      codes: rows.flatMap(({ line, cells }) =>
        cells.flatMap((cell) => codesIn(withLineFeeds(cell))).map((code) => ({ ...code, line })),
      ),
    }));
    const coded = sheets.filter(({ codes }) => codes.length > 0);
    for (const { rows, codes } of coded.length > 0 ? coded : sheets.slice(0, 1))
      if (!(await this.takeCodes(envelope, codes, rows, pace))) throw noCode();
    if (sheets.length === 0) throw noCode();
  }

  /** Takes some codes, each with the row in which it begins if the rows are a form's. Returns whether there was anything to take. */
  private async takeCodes(
    envelope: Envelope,
    codes: readonly Found[],
    rows: readonly Row[],
    pace?: Pace,
  ): Promise<boolean> {
    const read: (Reading & { line: number })[] = [];
    for (const [index, code] of codes.entries()) {
      read.push({ line: code.line, ...(await this.readCode(code)) });
      if (index % CODES_PER_REPORT === 0) await pace?.(index / codes.length);
    }
    const letters = lettersIn(envelope, read, rows);
    for (const letter of letters) this.take(letter);
    return letters.length > 0;
  }

  /** Reads a code of either version. */
  private readCode(found: Found): Promise<Reading> {
    const { quiz } = this;
    return readingOf(async () => {
      if (found.version !== 1) return { sitting: unpack(found, sittingIn) };
      const code = unpack(found, firstCodeIn);
      if (!quiz) return { why: NEEDS_QUIZ, name: code.name.trim() };
      return readingOf(async () => ({ sitting: await replayCode(code, quiz) }), code.name);
    });
  }

  /** Enters a hand-in, or refuses it. */
  private take(letter: Entry | Refused): void {
    if ('sitting' in letter) this.entries.push(letter);
    else this.refused.push(letter);
  }
}

/** Why nothing can be marked without the teacher's file. */
export const NEEDS_QUIZ = 'it does not hold the right answers; name their file with --quiz';

/** As in "forms.csv:12". */
export function placeOf({ file, line }: Origin): string {
  return line === undefined ? file : `${file}:${line}`;
}

/** What `read` gives, or the reason that it throws. `name` is the one that was typed. */
async function readingOf(read: () => Promise<Reading>, name?: string): Promise<Reading> {
  return read().catch((error: unknown) => ({ why: messageOf(error), name: name?.trim() }));
}

/** Each code with its sender, and each row of a form that has none, as somebody sent that too. */
function lettersIn(
  envelope: Envelope,
  codes: readonly (Reading & { line: number })[],
  rows: readonly Row[],
): (Entry | Refused)[] {
  let at = -1;
  const byRow = grouped(codes, ({ line }) => {
    while (rows[at + 1]?.line <= line) at++;
    return rows[at];
  });
  const games = [...byRow].map(
    ([row, [code]]) => [row, 'sitting' in code ? code.sitting : undefined] as const,
  );
  const columns = new Columns(rows, new Map(games));
  const isWhole = ({ cells }: Row): boolean => cells.length === columns.width;
  // A student's note may have a comma and the word "name" in it too, but it has one code.
  const isForm = /\.([ct]sv|xlsx)$/i.test(envelope.file)
    ? columns.areOfPeople ||
      rows.findIndex((row) => byRow.has(row)) > 0 ||
      (byRow.size > 0 && rows.every(isWhole))
    : columns.areOfPeople && rows.filter((row) => byRow.has(row) && isWhole(row)).length > 1;
  if (!isForm || columns.width < 2 || (envelope.sender.account && byRow.size < 2))
    return codes.map((code) => ({ ...envelope, ...code }));
  return columns.rows.flatMap((row): (Entry | Refused)[] => {
    const place = { ...envelope, line: row.line, sender: columns.senderOf(row) };
    const own = byRow.get(row);
    if (own) return own.map((code) => ({ ...code, ...place }));
    const { email, id, name } = place.sender;
    // Some programs leave a row's last empty cells out; but a short row may be the rest of a wrapped code.
    const isShort = Boolean(id ?? name) && !CODE_PIECE.test(row.cells[0]);
    const isHeadings = row === rows[0] && looksLikeHeadings(row, rows[1]);
    const isAnswer = !isHeadings && (email ?? (isShort || isWhole(row)));
    return isAnswer ? [{ ...place, why: 'this row has no code in it' }] : [];
  });
}

/** A file's text, with its lines ending in LF. Throws an InputError if it is none, such as a photograph of a code. */
function textOf({ bytes, encoding }: NamedFile): string {
  try {
    return withLineFeeds(decodeText(bytes, encoding));
  } catch (cause) {
    throw noCode(cause);
  }
}

/** The refusal of a file that holds no hand-in. */
function noCode(cause?: unknown): InputError {
  return new InputError('it is no recording, and has no code in it', { cause });
}
