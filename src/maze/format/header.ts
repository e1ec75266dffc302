// Finding and reading the `LEVELS HEIGHT WIDTH` line of a maze file.
import type { Line } from '../../core/files/decode.js';
import { errorAt, warningAt, type Diagnostic } from '../../core/files/Diagnostic.js';
import { plural } from '../../core/text/phrases.js';
import { brokenLimit, type MazeSize } from './limits.js';

const MAX_TITLE_LINES = 10;
const FORM = 'LEVELS HEIGHT WIDTH, as in "3 19 19"';

/** A usable header, and the line that it stands on. */
export interface Header extends MazeSize {
  readonly line: number;
}

/** How many lines with something on them `readHeader` wants to see. */
export const HEADER_SEARCH_LINES = 2 * MAX_TITLE_LINES;

/** Finds the header among a file's first lines, which must be at least one and not blank. */
export function readHeader(lines: readonly Line[], diagnostics: Diagnostic[]): Header | undefined {
  const candidates = lines.filter((line) => {
    const fields = fieldsOf(line);
    return fields.length === 3 && fields.every(([field]) => /^\d+$/.test(field));
  });
  // A title can be three numbers too, a date for one. The header is what the rows follow.
  const line =
    candidates.find((each) => looksLikeRow(lines[lines.indexOf(each) + 1])) ?? candidates.at(-1);
  if (!line) {
    diagnostics.push(explainMissingHeader(lines));
    return undefined;
  }
  const titles = lines.indexOf(line);
  const [levels, height, width] = fieldsOf(line).map(([field]) => Number(field));
  const problem =
    titles > MAX_TITLE_LINES
      ? `the header has ${titles} title lines above it; keep at most ${MAX_TITLE_LINES}`
      : brokenLimit({ levels, height, width });
  if (problem || levels * height * width === 0) {
    diagnostics.push(problem ? errorAt(line.number, 1, problem) : explainBadHeader(line));
    return undefined;
  }
  if (titles > 0) {
    const message = `skipped ${plural(titles, 'title line')} above the header`;
    diagnostics.push(warningAt(lines[0].number, 1, message));
  }
  return { levels, height, width, line: line.number };
}

/** The first few words of a line, between white space, commas and semicolons. */
function fieldsOf(line: Line): RegExpExecArray[] {
  const fields: RegExpExecArray[] = [];
  for (const field of line.text.matchAll(/[^\s,;]+/g)) {
    if (fields.push(field) > 3) break;
  }
  return fields;
}

/** Whether a line holds nothing but a maze's symbols. */
function looksLikeRow(line: Line | undefined): boolean {
  return line !== undefined && !/[^#@^%\s]/.test(line.text);
}

/** Blames the line that was most likely meant as the header, if there is one. */
function explainMissingHeader(lines: readonly Line[]): Diagnostic {
  const attempt = lines
    .slice(0, MAX_TITLE_LINES + 1)
    .findLast(({ text }) => /^[\s,;]*[-+]?\d|\d[\s,;]+\d/.test(text.slice(0, 200)));
  return attempt
    ? explainBadHeader(attempt)
    : errorAt(lines[0].number, 1, `the header is missing; start the file with ${FORM}`);
}

/** Points at the part of a header that is wrong. */
function explainBadHeader(line: Line): Diagnostic {
  const fields = fieldsOf(line);
  const culprit = fields.find(([field], index) => index > 2 || !/^0*[1-9]\d*$/.test(field));
  const column = (culprit?.index ?? line.text.trimEnd().length) + 1;
  return errorAt(line.number, column, `the header must be three whole numbers above 0: ${FORM}`);
}
