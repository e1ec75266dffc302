// Which columns of a form or a class list say who a row is from, and when.
import { folded, withoutAccents } from '../../questions/marking/spelling.js';
import type { Row } from '../../questions/rows.js';
import type { Person } from '../people/Person.js';
import { timesIn } from './times.js';

/** What a heading can mean, by its words in lower case without accents. The first that fits counts. */
const MEANINGS = {
  /** About the response or somebody else, though it may have one of the words below. */
  other:
    /\b(teacher|instructor|tutor|parent|guardian|quiz|test|exam|game|school name|name of(?! (the )?(student|pupil))|file ?name|(response|respondent|submission|collector|entry|network|form|course|question|assignment|activity|assessment|survey|session|team|class|section|group) (sis )?(id|number)|(form|course|question|assignment|activity|assessment|survey|team) name)\b|\[(score|feedback)\]|^(points|feedback) - /,
  time: /\b(time ?stamp|submitted|complet(ion|ed)|(end|submission) (date|time)|hora de finalizacion|heure de fin|fertigstellungszeit)\b|^(time|date|date.{1,5}time|when)$/,
  email: /\b(e.?mail|mail|correo|courriel)|почт/,
  group:
    /^(what|which|your|is|are|you|in|select|choose|enter|student|lab|year|grade|\W)*(class(room)?|section|period|group|homeroom|clase|grupo|classe|groupe|klasse|turma|класс|группа)(?![a-z])(?! (id|number|no)\b)/,
  id: /\b(id|[su]id|student ?id|user ?(name|id)|login|netid|(numero|n\W?|no\W?) (de |d')?(alumno|estudiante|etudiant)|(student|pupil|candidate|roll|admission|registration) ?(number|no|nr)|matri(cul|kel)\w*)\b|^student ?#|学号|學號|学籍番号|학번/,
  first: /\b((first|given) ?names?|forename|prenom|vorname)\b|^first$|^имя$/,
  last: /\b((last|family) ?name|surname|apellidos?|nachname|cognome|sobrenome)\b|^last$|^фамилия$/,
  name: /\b(name|nombre|nom|nome|naam)\b|^(student|pupil|learner|alumno|estudiante|eleve|schuler|фио)s?$|氏名|名前|姓名|이름/,
};
type Meaning = keyof typeof MEANINGS;
/** An address, alone or as in "Ann Lee <ann@example.org>". */
const EMAIL = /^(?:[^<>@]*<|mailto:)?([^\s@,;<>]+@[^\s@,;<>]+)>?$/;
/** What only explains a heading, as in "Student ID (for this quiz)". */
const ASIDE = /\(.*\)|\b(for|so|as) .*/;
/** A heading that asks for the student's own, whatever its aside speaks of. */
const OWN = /^(your|student)\b(?!.*\[)/;
/** What stands in a cell for want of an answer. */
const NOTHING =
  /^([^\p{L}\p{N}]*|0+|n\/?a|none|null|unknown|anonymous|idk|(i )?(don'?t know|forgot))$/iu;
/** A longer cell is no name or ID, but perhaps a code in the wrong box. */
const LONGEST_CELL = 120;
const LONGEST_TIME = 60;
/** The headings must be among so many rows. */
const MOST_TITLE_ROWS = 30;

/** Who a row is from. */
export interface Sender extends Person {
  /** When it was sent, in milliseconds since 1970. */
  readonly time?: number;
}

/** The columns of one table. Emails and times are also known by their look, in any language. */
export class Columns {
  /** Those under the headings. */
  readonly rows: readonly Row[];
  readonly headings: Row | undefined;
  private readonly columns: string[][];
  private readonly meanings: (Meaning | undefined)[];
  private readonly times: Map<Row, number | undefined>;

  /** The headings, if there are any, are before the row at `firstData`. */
  constructor(all: readonly Row[], firstData = all.length) {
    const known = all
      .slice(0, Math.min(firstData, MOST_TITLE_ROWS))
      .map(({ cells }) => (cells.some(emailIn) ? [] : cells))
      .map((cells) => new Set(cells.map(meaningOf).filter((m) => m && m !== 'other')).size);
    const most = Math.max(0, ...known);
    const at = most > 0 ? known.indexOf(most) : -1;
    [this.headings, this.rows] = [all[at], all.slice(at + 1)];
    this.columns = ((this.headings ?? all[firstData] ?? all[0])?.cells ?? []).map((_, column) =>
      this.rows.map(({ cells }) => cells[column]?.trim() ?? ''),
    );
    this.meanings = this.columns.map((cells, column) =>
      meaningOfColumn(this.headings?.cells[column] ?? '', cells),
    );
    this.setOthersAside();
    const times = timesIn(this.stamps);
    this.times = new Map(this.rows.map((row, index) => [row, times[index]]));
  }

  /** Whether any column says who a row is from. */
  get areOfPeople(): boolean {
    return this.at('email', 'id', 'name', 'first', 'last').length > 0;
  }

  /** What one of the rows says. With more cells than there are headings they may be out of place, and only an email is trusted. */
  senderOf(row: Row): Sender {
    const cells = row.cells.map((cell) => cell.trim().replace(/\s+/g, ' '));
    const filled = (...meanings: Meaning[]): string[] =>
      this.at(...meanings)
        .map((column) => cells[column] ?? '')
        .filter((cell) => cell.length <= LONGEST_CELL && !NOTHING.test(cell));
    const emails = cells.flatMap((cell) => emailIn(cell) ?? []);
    if (this.headings && cells.slice(this.meanings.length).some(Boolean))
      return { email: emails.length === 1 ? emails[0] : undefined };
    const [[first], [last], [whole]] = [filled('first'), filled('last'), filled('name')];
    // Beside one part of a name, a column such as "Nom" or "Nombre" is the other part.
    const parts = this.at('first').length > 0 ? [first, last ?? whole] : [whole, last];
    const [id, ...otherIds] = filled('id');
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
    // Of two columns of IDs or names, one that many rows share is the school's, say.
    for (const all of [this.at('id'), this.at('name')]) {
      const counts = all.map((column) => new Set(this.columns[column]).size);
      for (const [place, column] of all.entries())
        if (2 * counts[place] <= Math.max(...counts)) this.meanings[column] = 'other';
    }
  }

  /** The columns that have any of some meanings. */
  private at(...meanings: Meaning[]): number[] {
    return [...this.meanings.keys()].filter((column) =>
      meanings.some((meaning) => meaning === this.meanings[column]),
    );
  }
}

/** The address, if a cell is one. */
export function emailIn(cell: string): string | undefined {
  return cell.length <= LONGEST_CELL ? EMAIL.exec(cell)?.[1] : undefined;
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

/** What a heading means, if anything. */
function meaningOf(heading: string): Meaning | undefined {
  if (heading.length > LONGEST_CELL || heading.includes('@')) return undefined;
  const words = withoutAccents(folded(heading)).replaceAll('_', ' ');
  // "First and last name" is a whole one.
  if (
    /\bfirst\b.*\b(last|surname)\b|\b(last|surname)\b.*\bfirst\b|nombre y apellido|nom et prenom/.test(
      words,
    )
  )
    return 'name';
  const meaningIn = (text: string): Meaning | undefined =>
    (Object.keys(MEANINGS) as Meaning[]).find((meaning) => MEANINGS[meaning].test(text));
  return (OWN.test(words) && meaningIn(words.replace(ASIDE, ''))) || meaningIn(words);
}
