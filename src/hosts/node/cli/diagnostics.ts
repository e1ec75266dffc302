// Diagnostics as a compiler prints them: place, message, the line, and a caret under it.
import type { ChalkInstance } from 'chalk';
import { linesOf } from '../../../core/files/decode.js';
import { isError, MAX_DIAGNOSTICS, type Diagnostic } from '../../../core/files/Diagnostic.js';
import { clean } from '../../../core/text/clean.js';
import { widthOf } from '../../../core/text/width.js';

/** Characters shown on either side of the caret. */
const CONTEXT = 60;

/** The report for one file, of which `text` is the content; empty if there are no findings. `most` is where their search stopped. */
export function formatDiagnostics(
  file: string,
  text: string,
  diagnostics: readonly Diagnostic[],
  chalk: ChalkInstance,
  most = MAX_DIAGNOSTICS,
): string {
  const wanted = new Set(diagnostics.map(({ line }) => line));
  const lines = new Map<number, string>();
  for (const line of linesOf(text)) {
    if (wanted.has(line.number)) lines.set(line.number, line.text);
    if (lines.size === wanted.size) break;
  }
  const reports = diagnostics.map((diagnostic) => {
    const { line, column, severity, message } = diagnostic;
    const colour = isError(diagnostic) ? chalk.bold.red : chalk.bold.yellow;
    const heading = `${chalk.bold(`${clean(file)}:${line}:${column}:`)} ${colour(`${severity}:`)} ${clean(message)}\n`;
    const source = lines.get(line);
    if (!source?.trim() && column === 1) return heading;
    const [before, after] = excerpt(source ?? '', column);
    return `${heading}${before}${after}\n${' '.repeat(widthOf(before))}${colour('^')}\n`;
  });
  if (diagnostics.length >= most) {
    reports.push(
      chalk.dim(`${clean(file)}: stopped after ${MAX_DIAGNOSTICS} findings; there may be more\n`),
    );
  }
  return reports.join('');
}

/** The clean text before a column, and from it on, each cut short if it is long. */
function excerpt(source: string, column: number): [string, string] {
  const characters = [...source.slice(0, 2 * (column + CONTEXT)).replaceAll('\t', ' ')];
  const from = Math.max(0, column - 1 - CONTEXT);
  const to = column + CONTEXT;
  return [
    (from > 0 ? '...' : '') + clean(characters.slice(from, column - 1).join('')),
    clean(characters.slice(column - 1, to).join('')) + (characters.length > to ? '...' : ''),
  ];
}
