// What a cell of a form or a class list looks like.

/** A longer cell is no name or ID, but perhaps a code in the wrong box. */
export const LONGEST_CELL = 120;
/** An address, alone or as in "Ann Lee <ann@example.org>". */
const EMAIL = /^(?:[^<>@]*<|mailto:)?([^\s@,;<>]+@[^\s@,;<>]+)>?$/;
/** What stands in a cell for want of an answer. */
const NOTHING =
  /^([^\p{L}\p{N}]*|0+|n\/?a|none|yes|no|null|unknown|anonymous|idk|(i )?(don'?t know|forgot))$/iu;

/** The address, if a cell is one. */
export function emailIn(cell: string): string | undefined {
  return cell.length <= LONGEST_CELL ? EMAIL.exec(cell)?.[1] : undefined;
}

/** Whether a cell may say something of a student. */
export function isFilled(cell: string): boolean {
  return cell.length <= LONGEST_CELL && !NOTHING.test(cell);
}

/** Whether a cell is one word with a digit in it, as an ID or a class is. */
export function isNumber(cell: string): boolean {
  return cell.length <= LONGEST_CELL && /^\S*\d\S*$/.test(cell);
}

/** Whether a cell is spelt as a username is, such as `alee` or `ann.lee2`. */
export function isUsername(cell: string): boolean {
  return /^[a-z][a-z\d._-]{2,40}$/.test(cell);
}
