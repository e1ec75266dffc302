// What the headings of a form or a class list mean, and which row they are.
import { folded, withoutAccents } from '../../questions/marking/spelling.js';
import type { Row } from '../../questions/rows.js';
import { emailIn, isNumber, LONGEST_CELL } from './cells.js';
import { timesIn } from './times.js';

/** What a heading can mean, by its words in lower case without accents. The first that fits counts. */
const MEANINGS = {
  /** The student's, unless many rows share one: then it is the exam's, say. */
  number:
    /\b(exam(ination)?|test|seat|desk|index|enroll?ment|learner|participant) ?(number|no|nr|id|#)(?![a-z])|^(your )?(user|account|identifiant|utilisateur|usuario|benutzer(name)?|gebruikersnaam)\W*$/,
  /** About the response or somebody else, though it may have one of the words below. */
  other:
    /\b(teacher|instructor|tutor|parent|guardian|quiz|test|exam|game|school name|name of(?! (the )?(student|pupil))|file ?name|(response|respondent|submission|collector|entry|network|form|course|question|assignment|activity|assessment|survey|session|team|class|section|group) (sis )?(id|number)|(form|course|question|assignment|activity|assessment|survey|team) name)\b|\[(score|feedback)\]|^(points|feedback) - /,
  time: /\b(time ?stamp|submitted|complet(ion|ed)|(end|submission) (date|time)|hora de finalizacion|heure de fin|fertigstellungszeit)\b|^(time|date|date.{1,5}time|when)$/,
  email: /\b(e.?mail|mail|correo|courriel)|почт/,
  group:
    /^(what|which|your|is|are|you|in|select|choose|enter|student|lab|year|grade|\W)*(class(room)?|section|period|group|homeroom|clase|grupo|classe|groupe|klasse|turma|класс|группа)(?![a-z])(?! (id|number|no)\b)|班[级級]|クラス/,
  id: /\b(id|[su]id|student ?id|user ?(name|id)|login|netid|(numero|n\W?|no\W?) (de |d')?(alumno|estudiante|etudiant)|(student|pupil|candidate|roll|admission|registration) ?(number|no|nr)|matri(cul|kel)\w*)\b|^student ?#|学号|學號|学籍番号|학번/,
  first: /\b((first|given) ?names?|forename|prenom|vorname)\b|^first$|^имя$/,
  last: /\b((last|family) ?name|surname|apellidos?|nachname|cognome|sobrenome)\b|^last$|^фамилия$/,
  name: /\b(name|nombre|nom|nome|naam)\b|^(student|pupil|learner|alumno|estudiante|eleve|schuler|фио)s?$|氏名|名前|姓名|이름/,
};
export type Meaning = keyof typeof MEANINGS;
/** What only explains a heading, as in "Student ID (for this quiz)". */
const ASIDE = /\(.*\)|\b(for|so|as) .*/;
/** A heading that asks for the student's own, whatever its aside speaks of. */
const OWN = /^(your|student)\b(?!.*\[)/;
/** What a heading has beside the words of its meaning. */
const FILLERS =
  /\b(your|the|of|and|full|whole|legal|preferred|display|given|(student|pupil|child|learner|candidate|participant)('?s)?|address|number|list|complet[oa]?|d[eou]l?|alun[oa]|alumn[oa]|votre|ton|tu|su|dein|ihr)\b|\P{L}/gu;
/** People have these for names too. */
const ALSO_NAMES =
  /\b(nome?|naam|sid|mail|first|last|class|classe|period|group|student|pupil|time|date)\b/;
const OF_CODES = /^((paste|your|the|game|quiz|hand.?in) )*codes?\W*$/;
/** The headings must be among so many rows. */
const MOST_TITLE_ROWS = 30;

/** The place of the row of headings, which is before `firstData`; -1 if there is none. */
export function headingsAmong(rows: readonly Row[], firstData: number): number {
  const known = rows
    .slice(0, Math.min(firstData, MOST_TITLE_ROWS))
    .map((row, at) => (areHeadings(row, rows[at + 1]) ? meaningsIn(row).size : 0));
  const most = Math.max(0, ...known);
  return most > 0 ? known.indexOf(most) : -1;
}

/** What a heading means, if anything. */
export function meaningOf(heading: string): Meaning | undefined {
  if (heading.length > LONGEST_CELL || heading.includes('@')) return undefined;
  const words = wordsOf(heading);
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

/** Whether a row is headings in any language: it asks for the code, or has words where the next has data. */
export function looksLikeHeadings({ cells }: Row, next: Row | undefined): boolean {
  const isHeading = (cell: string, at: number): boolean =>
    OF_CODES.test(wordsOf(cell)) ||
    (cell !== '' && !isData(cell) && isData(next?.cells[at]?.trim()));
  const isAnswer = cells.some((cell) => emailIn(cell) ?? timesIn([cell])[0]);
  return !isAnswer && cells.map((cell) => cell.trim()).some(isHeading);
}

/** Whether a row with a heading's word in it is no student's, as that of `Ida Nome` is. */
function areHeadings(row: Row, next: Row | undefined): boolean {
  const cells = row.cells.map((cell) => cell.trim());
  if (cells.some(emailIn)) return false;
  const filled = cells.filter(Boolean).map(wordsOf);
  const restOf = (words: string): string => words.replace(ALSO_NAMES, '').replace(FILLERS, '');
  const isPlain = (words: string): boolean => {
    const meaning = meaningOf(words);
    if (meaning === undefined || meaning === 'other') return false;
    const isAlsoName = ALSO_NAMES.test(words) && !meaningOf(words.replace(ALSO_NAMES, ''));
    if (!isAlsoName || /[?:(*]/.test(words)) return true;
    return restOf(words) === '' && (filled.length === 1 || words.includes(' '));
  };
  return (
    filled.some(isPlain) ||
    looksLikeHeadings(row, next) ||
    (meaningsIn(row).size > 1 && !cells.some(isData))
  );
}

/** Whether a cell is an email, a number or a time, as no heading is. */
function isData(cell = ''): boolean {
  return Boolean(emailIn(cell) ?? (isNumber(cell) || timesIn([cell])[0]));
}

/** The different things that a row's cells would say of a student, if they were headings. */
function meaningsIn({ cells }: Row): Set<Meaning> {
  return new Set(cells.flatMap((cell) => meaningOf(cell) ?? []).filter((each) => each !== 'other'));
}

/** In lower case, without accents. */
function wordsOf(heading: string): string {
  return withoutAccents(folded(heading)).replaceAll('_', ' ');
}
