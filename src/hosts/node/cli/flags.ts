// The flags that several commands share, and their types.
import { InvalidArgumentError, Option, type Command } from 'commander';
import { InputError } from '../../../core/text/InputError.js';
import { withCommas } from '../../../core/text/phrases.js';
import { DEFAULT_COUNTS, MAX_COUNT } from '../../../maze/rules.js';
import { WEAPONS } from '../../../modes/expedition/weapons.js';

/** What fixes a game. */
export interface GameFlags {
  readonly seed?: string;
  readonly tas?: number;
  readonly skills?: number;
  readonly mode?: string;
  readonly weapon?: string;
  readonly category?: string;
}

/** How a game is shown, and what is kept of it. */
export interface OutputFlags {
  readonly json?: boolean;
  readonly quiet?: boolean;
  readonly mustEscape?: boolean;
  readonly plain?: boolean;
  readonly animation: boolean;
  readonly mute?: boolean;
  readonly record?: string;
}

/** A parser for a flag's value that takes digits only, so that "1e3" and "2.5" are refused. */
export function wholeNumber(least: number, most = Infinity): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(
      `It must be a whole number ${most < Infinity ? `from ${least} to ${withCommas(most)}` : `of ${least} or more`}.`,
    );
  };
}

/** A parser for a value that was most likely forgotten if the next flag took its place. */
export function notAFlag(text: string): string {
  if (!/^--[a-z]/.test(text) || process.argv.some((word) => word.endsWith(`=${text}`))) return text;
  throw new InvalidArgumentError('That is another flag. If you do mean it, join the two with "=".');
}

/** Adds the flags that fix a classic game. */
export function withClassicFlags(
  command: Command,
  seedHelp = 'any text; the same seed gives the same game',
): Command {
  return command
    .option('--seed <text>', seedHelp, notAFlag)
    .option(
      '--tas <n>',
      `TAs on each level (default: ${DEFAULT_COUNTS.tas})`,
      wholeNumber(0, MAX_COUNT),
    )
    .option(
      '--skills <n>',
      `skills on each level (default: ${DEFAULT_COUNTS.skills})`,
      wholeNumber(0, MAX_COUNT),
    );
}

/** Adds the flags that fix a game of any mode. */
export function withGameFlags(command: Command, seedHelp?: string): Command {
  return withClassicFlags(command, seedHelp)
    .addOption(new Option('--mode <name>', 'the way to play').choices(['classic', 'expedition']))
    .addOption(
      new Option('--weapon <name>', "an expedition's weapon (default: sword)").choices(WEAPONS),
    );
}

/** Adds the flags for how a game is shown. */
export function withOutputFlags(command: Command): Command {
  return command
    .option('--json', 'print one JSON object a line')
    .option('--quiet', 'print only the result')
    .option('--must-escape', 'exit with status 1 unless the student escapes')
    .option('--plain', 'play line by line, in words; good with a screen reader')
    .option('--no-animation', 'no effects, and no sand behind the menu')
    .option('--mute', 'no speech');
}

/** Adds `--record`. */
export function withRecordFlag(command: Command): Command {
  return command.option('--record <out>', 'write a recording of the game to this file', notAFlag);
}

/** The options of a spec. Throws an InputError for a flag that its mode would ignore. */
export function optionsOf({
  mode,
  tas,
  skills,
  weapon,
  category,
}: GameFlags): Record<string, unknown> {
  if (category !== undefined && mode !== 'scenario')
    throw new InputError('--category needs a scenario');
  if (mode === 'expedition') {
    if (tas === undefined && skills === undefined) return { weapon };
    throw new InputError('an expedition has no TAs or skills; leave out --tas and --skills');
  }
  if (weapon === undefined) return { tas, skills, category };
  throw new InputError('--weapon needs --mode expedition');
}
