// Telling a maze file's rows from the spacing round them, and checking their shape.
import type { Line } from '../../core/files/decode.js';
import {
  errorAt,
  MAX_DIAGNOSTICS,
  warningAt,
  type Diagnostic,
} from '../../core/files/Diagnostic.js';
import { clean } from '../../core/text/clean.js';
import { plural } from '../../core/text/phrases.js';
import { SYMBOLS } from '../rules.js';
import type { Header } from './header.js';

const PLACED_BY_THE_GAME: Readonly<Record<string, string>> = {
  [SYMBOLS.student]: 'the game places the student; mark the start with "@" instead',
  [SYMBOLS.ta]: 'the game places the TAs; put a space here',
  [SYMBOLS.skill]: 'the game places the skills; put a space here',
};

/**
 * The rows among the non-empty lines after the header. Returns nothing where they cannot be
 * divided into levels; otherwise they are the right number, though any may be faulty.
 */
export function readRows(
  lines: readonly Line[],
  header: Header,
  diagnostics: Diagnostic[],
  ownSymbols: string,
): Line[] | undefined {
  const mismatch = explainWrongHeader(
    lines.filter((line) => !isBlank(line)),
    header,
  );
  if (mismatch) {
    diagnostics.push(errorAt(header.line, 1, mismatch));
    return undefined;
  }
  const rows = chooseRows(lines, header, diagnostics);
  const expected = header.levels * header.height;
  if (rows.length !== expected) diagnostics.push(explainRowCount(rows, header));
  for (const row of rows.slice(0, expected)) {
    if (diagnostics.length > 2 * MAX_DIAGNOSTICS) break;
    checkRow(row, header.width, diagnostics, ownSymbols);
  }
  return rows.length === expected ? rows : undefined;
}

/** Whether a line is white space alone. */
export function isBlank(line: Line): boolean {
  return !/\S/.test(line.text);
}

/** One message for a header that fits none of the rows, in place of one for every row. */
function explainWrongHeader(
  rows: readonly Line[],
  { levels, height, width }: Header,
): string | undefined {
  const allFit = (size: number): boolean =>
    rows.every(({ text }) => text.length >= size && text.trimEnd().length <= size);
  if (rows.length === 0 || (allFit(width) && rows.length <= levels * height)) return undefined;
  if (height !== width && rows.length === levels * width && allFit(height)) {
    return `height and width look swapped; write the header as "${levels} ${width} ${height}"`;
  }
  const found = rows[0].text.length;
  if (
    rows.length > 2 &&
    !allFit(width) &&
    rows.every(({ text }) => text.length === found && /^[#@^% ]+$/.test(text))
  ) {
    return `every row is too ${found < width ? 'short' : 'long'}: the header gives a width of ${width}, and the rows have ${found}; change the header`;
  }
  return undefined;
}

/**
 * Drops the lines of spaces outside the levels. Where some that could be all-open rows must go
 * and others stay, the file can be read in two ways: then the likelier one wins, with a warning.
 */
function chooseRows(lines: readonly Line[], header: Header, diagnostics: Diagnostic[]): Line[] {
  const early = skipSpacing(lines, header);
  if (!early.some(isBlank)) return early;
  const late = skipSpacing(lines.toReversed(), header).reverse();
  const expected = header.levels * header.height;
  const parting = late.find((row, index) => row.text.trimEnd() !== early[index]?.text.trimEnd());
  if (!parting || late.length !== expected) return early;
  if (early.length !== expected) return late;
  const [earlyIsWhole, lateIsWhole] = [early, late].map((rows) => levelsLookWhole(rows, header));
  if (earlyIsWhole !== lateIsWhole) return earlyIsWhole ? early : late;
  const message =
    'cannot tell which lines of spaces are rows, so the last spare ones were skipped; remove those that are not rows';
  diagnostics.push(warningAt(parting.number, 1, message));
  return late;
}

/** The lines less the spacing between levels, of which the first met is the first to go. */
function skipSpacing(lines: readonly Line[], { levels, height, width }: Header): Line[] {
  const couldBeRow = (line: Line): boolean =>
    !isBlank(line) || (line.text.length >= width && !/[^ ]/.test(line.text.slice(0, width)));
  let surplus = lines.filter(couldBeRow).length - levels * height;
  const rows: Line[] = [];
  for (const line of lines) {
    const isOutside = rows.length % height === 0 || rows.length > levels * height;
    if (isOutside && !couldBeRow(line)) continue;
    if (isOutside && isBlank(line) && surplus > 0) surplus--;
    else rows.push(line);
  }
  return rows;
}

/** Whether these rows give each level one start and one way out. */
function levelsLookWhole(rows: readonly Line[], { levels, height }: Header): boolean {
  return Array.from({ length: levels }, (_, level) =>
    rows
      .slice(level * height, (level + 1) * height)
      .map(({ text }) => text)
      .join(''),
  ).every((text) => text.match(/@/g)?.length === 1 && text.match(/[%^]/g)?.length === 1);
}

/** Points at the first row too many, or at the last of too few. */
function explainRowCount(rows: readonly Line[], { levels, height, line }: Header): Diagnostic {
  const expected = levels * height;
  const promise = `the header asks for ${plural(levels, 'level')} of ${plural(height, 'row')}, ${expected} in all`;
  return rows.length > expected
    ? errorAt(
        rows[expected].number,
        1,
        `too many rows: ${promise}; remove the extra ones or change the header`,
      )
    : errorAt(
        rows.at(-1)?.number ?? line,
        1,
        `too few rows: ${promise}, and the file has ${rows.length}; add the rest or change the header`,
      );
}

/** Reports a row's strange characters or, if it has none that would explain it, a wrong length. */
function checkRow(
  { number, text }: Line,
  width: number,
  diagnostics: Diagnostic[],
  ownSymbols: string,
): void {
  const before = diagnostics.length;
  const cells = text.slice(0, width);
  let extraUnits = 0;
  for (const { 0: run, 1: character, index } of cells.matchAll(/([^#@^% ])\1*/gu)) {
    if (ownSymbols.includes(character)) continue;
    if (diagnostics.length - before >= MAX_DIAGNOSTICS) break;
    diagnostics.push(errorAt(number, index - extraUnits + 1, explainCharacter(character)));
    extraUnits += run.length - run.length / character.length;
  }
  if (diagnostics.length > before) return;
  if (text.length < width) {
    const message = `this row is too short: it has ${text.length} of ${width} characters; fill it up (an editor may have trimmed its spaces)`;
    diagnostics.push(errorAt(number, text.length + 1, message));
  } else if (text.trimEnd().length > width) {
    const message = `this row is too long: it has ${text.trimEnd().length} characters and the width is ${width}; remove the extra ones`;
    diagnostics.push(errorAt(number, width + 1, message));
  }
}

/** Why a character cannot be in a row. */
function explainCharacter(character: string): string {
  if (character === '\t') return 'a tab is not a cell; use one space for each open cell';
  if (character in PLACED_BY_THE_GAME) {
    return `"${character}" does not belong in a maze file: ${PLACED_BY_THE_GAME[character]}`;
  }
  const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
  const name = /[!-~]/.test(character) ? `"${character}"` : `"${clean(character)}" (U+${code})`;
  return `unknown character ${name}; a row holds only "#", space, "@", "^" and "%"`;
}
