// Words for people: results on standard output, the rest on standard error, coloured on a terminal.
import { Chalk, type ChalkInstance } from 'chalk';
import { writeSync } from 'node:fs';
import { clean } from '../../../core/text/clean.js';
import type { ResultWord } from '../../../core/text/wording.js';
import { isatty, isWindowsConsole, standardOutput } from '../pipe/descriptors.js';

export const STDOUT = 1;
export const STDERR = 2;

/** Whether the user has left colour on. Read from argv, as help is printed before flags are parsed. */
export function wantsColour(): boolean {
  return (
    !process.env.NO_COLOR && process.env.TERM !== 'dumb' && !process.argv.includes('--no-color')
  );
}

/** A chalk for a descriptor, which colours only if that is a terminal. */
export function chalkFor(descriptor: number): ChalkInstance {
  return new Chalk({ level: wantsColour() && isatty(descriptor) ? 1 : 0 });
}

/** The width to which to lay standard output out. */
export function columnsOfOutput(): number {
  return (isatty(STDOUT) && process.stdout.columns) || 100;
}

/** Writes clean text to standard output. A reader that has gone is no error. */
export async function print(text: string): Promise<void> {
  await standardOutput(Buffer.from(text));
}

/** Writes clean text to standard error. */
export function printAside(text: string): void {
  try {
    if (isWindowsConsole(STDERR)) process.stderr.write(text);
    else writeSync(STDERR, text);
  } catch {
    // There is nowhere left to say so.
  }
}

/** Tells the user something that is not a result. */
export function printNote(message: string): void {
  printAside(`${chalkFor(STDERR).dim(clean(message))}\n`);
}

/** Reports a problem after which the command goes on. */
export function printWarning(message: string): void {
  printAside(`${chalkFor(STDERR).bold.yellow('warning:')} ${clean(message)}\n`);
}

/** Reports why the command cannot go on. */
export function printError(message: string): void {
  printAside(`${chalkFor(STDERR).bold.red('error:')} ${clean(message)}\n`);
}

/** A result line in the colour of its word. */
export function styleResult(word: ResultWord, line: string): string {
  const { bold } = chalkFor(STDOUT);
  return { escaped: bold.green, defeated: bold.red, quit: bold.yellow, unfinished: bold.yellow }[
    word
  ](line);
}
