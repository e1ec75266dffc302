// Reading a class list: a sheet with headings, or one student on each line.
import { decodeText, isZip } from '../../core/files/decode.js';
import { InputError } from '../../core/text/InputError.js';
import { withLineFeeds } from '../../core/text/lineEnds.js';
import { identityOf, keyOf, nameKeyOf, type Person } from '../people/Person.js';
import { emailIn, isNumber, isUsername } from './cells.js';
import { Columns } from './Columns.js';
import { tableIn, tablesInWorkbook } from './tables.js';

/** The rows that Canvas puts among the students of its gradebook. */
const NO_STUDENT = /^(points possible|student, test|test student)$/i;

/** Each student once. Throws an InputError if the file names nobody. */
export async function readRoster(bytes: Uint8Array, encoding?: string): Promise<Person[]> {
  const tables = isZip(bytes)
    ? await tablesInWorkbook(bytes)
    : [tableIn(withLineFeeds(decodeText(bytes, encoding)))];
  const people = tables.flatMap((rows) => {
    const columns = new Columns(rows);
    return columns.rows.map((row) =>
      columns.headings ? columns.senderOf(row) : personIn(row.cells),
    );
  });
  const named = people.filter(
    (person) => (identityOf(person) ?? person.name) && !NO_STUDENT.test(person.name ?? ''),
  );
  if (named.length === 0)
    throw new InputError('found no students; give it a column "name", "email" or "ID"');
  // Twins may have one parent's email, and each class its own roll numbers.
  const lineOf = (person: Person): string | Person => {
    const identity = identityOf(person);
    return identity ? `${keyOf(identity)} ${nameKeyOf(person.name ?? '')}` : person;
  };
  return [...new Map(named.map((person) => [lineOf(person), person])).values()];
}

/** The student of a row under no headings, whose cells are known by their look. */
function personIn(row: readonly string[]): Person {
  const cells = row.map((cell) => cell.trim()).filter(Boolean);
  const others = cells
    .map((cell) => (emailIn(cell) ? cell.replace(/ *(<.*|\S+)$/, '') : cell))
    .filter(Boolean);
  const words = others.filter((cell) => !isNumber(cell));
  const usernames = words.filter(isUsername);
  // Beside a name with capitals a username is no part of it. Alone it may be either.
  const isNamed = words.some((cell) => /\p{Lu}/u.test(cell));
  const names = isNamed
    ? words.filter((cell) => !usernames.includes(cell) || cell.length < 4)
    : words;
  return {
    email: cells.map(emailIn).find(Boolean),
    // A shorter one is a class, or the row's number.
    id: others.find((cell) => isNumber(cell) && cell.length > 3),
    ...(usernames.length > 0 && (isNamed || words.length === 1) && { otherIds: usernames }),
    name: names.join(' ') || undefined,
  };
}
