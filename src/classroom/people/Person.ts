// What a form, an LMS or a class list says of a student, and when two such are one.
import leven from 'leven';
import { folded, withoutAccents } from '../../questions/marking/spelling.js';

/** Whatever is not known is left out. */
export interface Person {
  readonly email?: string;
  readonly id?: string;
  /** An LMS's class list has several, and a form may ask for any. */
  readonly otherIds?: readonly string[];
  /** The number by which an LMS names a student's files. A class list may know them by another. */
  readonly account?: string;
  readonly name?: string;
  /** Their class or section. */
  readonly group?: string;
}

/** What says who a person is, if anything but their name does. */
export function identityOf({ email, id, account }: Person): string | undefined {
  return email ?? id ?? account;
}

/** An email, an ID or a class, less its case and the zeros that a spreadsheet drops. */
export function keyOf(text: string): string {
  return folded(text).replace(/^0+(?=\d+$)/, '');
}

/** A text that names share across case, accents and order. */
export function nameKeyOf(name: string): string {
  return wordsOf(name).sort().join(' ') || name;
}

/** As `nameKeyOf`, but `Li Wei` is not `Wei Li`. A comma says that the last name comes first. */
export function orderedKeyOf(name: string): string {
  return wordsOf(name.replace(/^([^,]*),(.*)$/, '$2 $1')).join(' ') || name;
}

/** The key of what is before an address's `@`, which is often its owner's username. */
export function mailboxOf(email = ''): string {
  return keyOf(email.replace(/@.*/, ''));
}

/** Whether two names may be one person's: a part of the other, with initials, run together, or a letter or two apart. */
export function mayBeOneName(a: string, b: string): boolean {
  const [fewer, more] = [wordsOf(a), wordsOf(b)].sort((x, y) => x.length - y.length);
  const isNear = (x: string, y: string): boolean =>
    x.startsWith(y) ||
    y.startsWith(x) ||
    leven(x, y, { maxDistance: 3 }) <= Math.min(2, Math.floor(Math.max(x.length, y.length) / 3));
  if ([more, more.toReversed()].some((words) => words.join('') === fewer.join(''))) return true;
  const left = [...more];
  const takes = (word: string): boolean => {
    const at = left.includes(word)
      ? left.indexOf(word)
      : left.findIndex((each) => isNear(each, word));
    return at >= 0 && left.splice(at, 1).length > 0;
  };
  return fewer.length > 0 && fewer.toSorted((x, y) => y.length - x.length).every(takes);
}

/** Whether those who share an email or an ID are yet two, as are the first on the rolls of two classes. Unlike names alone do not show it. */
export function areTwo(a: Person, b: Person): boolean {
  const areApart = differ(a.id, b.id) || (!a.email && differ(a.group, b.group));
  return areApart && Boolean(a.name && b.name && !mayBeOneName(a.name, b.name));
}

/** Whether a person has any of some names. */
export function hasName({ name }: Person, names: readonly string[]): boolean {
  return names.some((each) => name && nameKeyOf(each) === nameKeyOf(name));
}

/** Whether two emails, IDs or classes are both known, and are not the same. */
export function differ(a: string | undefined, b: string | undefined): boolean {
  return a !== undefined && b !== undefined && keyOf(a) !== keyOf(b);
}

/** A name's words, bare. Chinese, Japanese and Korean names are written with spaces or without, so theirs are joined. */
function wordsOf(name: string): string[] {
  return (
    withoutAccents(folded(name))
      .replace(/['`´]/g, '')
      .replace(/([\p{sc=Han}\p{sc=Hangul}]) (?=[\p{sc=Han}\p{sc=Hangul}])/gu, '$1')
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  );
}
