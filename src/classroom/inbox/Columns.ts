// Which columns of a form or a class list say who a row is from, and when.
import type { Row } from '../../questions/rows.js';
import type { Sitting } from '../code/Sitting.js';
import { keyOf, mayBeOneName, nameKeyOf, type Person } from '../people/Person.js';
import { emailIn, isFilled, isUsername } from './cells.js';
import { headingsAmong, meaningOf, type Meaning } from './headings.js';
import { timesIn } from './times.js';

const LONGEST_TIME = 60;
/** A column is the students' own if it has at least so many values for each of them. */
const OWN_SHARE = 0.75;
/** A column's look is that of so many of its rows. */
const MOST_COMPARED = 50;

/** Who a row is from. */
export interface Sender extends Person {
  /** When it was sent, in milliseconds since 1970. */
  readonly time?: number;
}

/** The columns of one table. In any language, emails and times are also known by their look, and names and usernames by the games beside them. */
export class Columns {
  /** Those under the headings. */
  readonly rows: readonly Row[];
  readonly headings: Row | undefined;
  private readonly columns: string[][];
  /** For each row, the name that was typed in its game. */
  private readonly names: string[];
  private readonly meanings: (Meaning | undefined)[];
  /** The columns of emails in which some have typed only their username. */
  private readonly logins: number[];
  private readonly times: Map<Row, number | undefined>;

  /** `games` has each row with a code, and its game if that could be read. The headings are above those. */
  constructor(all: readonly Row[], games: ReadonlyMap<Row, Sitting | undefined> = new Map()) {
    const first = all.findIndex((row) => games.has(row));
    const at = headingsAmong(all, first < 0 ? all.length : first);
    [this.headings, this.rows] = [all[at], all.slice(at + 1)];
    this.columns = ((this.headings ?? all[first] ?? all[0])?.cells ?? []).map((_, column) =>
      this.rows.map(({ cells }) => cells[column]?.trim() ?? ''),
    );
    this.names = this.rows.map((row) => games.get(row)?.name ?? '');
    this.meanings = this.columns.map((cells, column) =>
      meaningOfColumn(this.headings?.cells[column] ?? '', cells),
    );
    this.setOthersAside();
    this.knowByNames();
    this.logins = this.at('email').filter((column) => this.isOwn(column));
    const times = timesIn(
      this.stamps,
      this.rows.map((row) => games.get(row)?.began),
    );
    this.times = new Map(this.rows.map((row, index) => [row, times[index]]));
  }

  /** How many there are. */
  get width(): number {
    return this.columns.length;
  }

  /** Whether any column says who a row is from. */
  get areOfPeople(): boolean {
    return this.at('email', 'id', 'name', 'first', 'last').length > 0;
  }

  /** What one of the rows says. With more cells than there are headings they may be out of place, and only an email is trusted. */
  senderOf(row: Row): Sender {
    const cells = row.cells.map((cell) => cell.trim().replace(/\s+/g, ' '));
    const filledAt = (columns: number[]): string[] =>
      columns.map((column) => cells[column] ?? '').filter(isFilled);
    const filled = (meaning: Meaning): string[] => filledAt(this.at(meaning));
    const emails = cells.flatMap((cell) => emailIn(cell) ?? []);
    if (this.headings && cells.slice(this.width).some(Boolean))
      return { email: emails.length === 1 ? emails[0] : undefined };
    const [[first], [last], [whole]] = [filled('first'), filled('last'), filled('name')];
    // Beside one part of a name, a column such as "Nom" or "Nombre" is the other part.
    const parts = this.at('first').length > 0 ? [first, last ?? whole] : [whole, last];
    const usernames = filledAt(this.logins).filter((cell) => /^[\w.-]+$/.test(cell));
    const [id, ...otherIds] = [...filled('id'), ...usernames];
    return {
      email: filled('email').map(emailIn).find(Boolean),
      id,
      ...(otherIds.length > 0 && { otherIds }),
      name: parts.filter(Boolean).join(' ') || undefined,
      group: filled('group')[0],
      time: this.times.get(row),
    };
  }

  /** Each row's date and time of day, which may have a column each. */
  private get stamps(): string[] {
    const all = this.at('time').map((column) => this.columns[column].map(startOf));
    const dates = all.find((cells) => timesIn(cells).some(Boolean)) ?? [];
    const clocks = all.find((cells) => cells.some((cell) => /^\d\d?:/.test(cell)));
    return dates.map((date, row) =>
      clocks && !date.includes(':') ? `${date} ${clocks[row]}` : date,
    );
  }

  /** Takes its meaning from each column that only seems to be about the student. */
  private setOthersAside(): void {
    // Microsoft Forms numbers the responses under "ID", and then has their start and their end.
    if (this.meanings.slice(0, 3).join() === 'id,time,time') this.meanings.fill('other', 0, 2);
    for (const column of this.at('number'))
      this.meanings[column] = this.isOwn(column) ? 'id' : 'other';
    // Of two columns of IDs or names, one that many rows share is the school's, say.
    for (const all of [this.at('id'), this.at('name')]) {
      const counts = all.map((column) => new Set(this.columns[column]).size);
      for (const [place, column] of all.entries())
        if (2 * counts[place] <= Math.max(...counts)) this.meanings[column] = 'other';
    }
  }

  /** Where the headings give no name or no ID, finds the column that most rows' typed names are like. */
  private knowByNames(): void {
    const named = [...this.names.keys()].filter((row) => this.names[row]).slice(0, MOST_COMPARED);
    const know = (meaning: Meaning, fits: (cell: string, name: string) => boolean): void => {
      const column = this.columns.findIndex((cells, at) => {
        const fitting = named.filter(
          (row) => isFilled(cells[row]) && fits(cells[row], this.names[row]),
        );
        return !this.meanings[at] && 2 * fitting.length > named.length && this.isOwn(at);
      });
      if (column >= 0) this.meanings[column] = meaning;
    };
    if (this.at('email', 'id').length === 0)
      know(
        'id',
        (cell, name) =>
          isUsernameOf(cell, name) || (!this.headings && /^[a-z]{0,3}\d{4,}$/i.test(cell)),
      );
    if (this.at('name', 'first', 'last').length === 0) know('name', mayBeOneName);
  }

  /** Whether a column tells students apart, as one that a class shares does not. */
  private isOwn(column: number): boolean {
    const cells = this.columns[column];
    const rows = [...cells.keys()].filter((row) => isFilled(cells[row]));
    const students = new Set(rows.map((row) => nameKeyOf(this.names[row]) || row));
    return new Set(rows.map((row) => keyOf(cells[row]))).size >= OWN_SHARE * students.size;
  }

  /** The columns that have any of some meanings. */
  private at(...meanings: Meaning[]): number[] {
    return [...this.meanings.keys()].filter((column) =>
      meanings.some((meaning) => meaning === this.meanings[column]),
    );
  }
}

/** Whether a cell is a username with a part of a name in it, and more. */
function isUsernameOf(cell: string, name: string): boolean {
  const words = nameKeyOf(name).split(' ');
  return (
    isUsername(cell) &&
    !words.includes(cell) &&
    words.some((word) => word.length > 1 && cell.includes(word))
  );
}

/** As much of a cell as a time may take. */
function startOf(cell: string): string {
  return cell.slice(0, LONGEST_TIME);
}

/** What a column means, by its heading or by the look of most of its cells. */
function meaningOfColumn(heading: string, cells: readonly string[]): Meaning | undefined {
  const meaning = meaningOf(heading);
  const half = cells.filter(Boolean).length / 2;
  if (meaning !== 'other' && cells.filter(emailIn).length > half) return 'email';
  const timed = timesIn(cells.map(startOf)).filter((time, row) => time && cells[row].includes(':'));
  return meaning ?? (timed.length > half ? 'time' : undefined);
}
