// The one place where text from files, names and seeds is made safe for a terminal.

/** Control codes, line separators, marks that reorder text, and halves of surrogate pairs. */
const UNSAFE = /[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]/gu;

/** The text on one line, with each character that a terminal might obey spelt out, as in `\x1b`. */
export function clean(text: string): string {
  return text.replace(UNSAFE, (character) =>
    character <= '\xff' ? `\\x${hex(character, 2)}` : `\\u${hex(character, 4)}`,
  );
}

/** One line of JSON that is safe to print: `JSON.stringify` alone lets U+009B through. */
export function cleanJson(value: unknown): string {
  return JSON.stringify(value).replace(UNSAFE, (character) => `\\u${hex(character, 4)}`);
}

/** A character's code, in at least `digits` hexadecimal digits. */
function hex(character: string, digits: number): string {
  return character.charCodeAt(0).toString(16).padStart(digits, '0');
}
