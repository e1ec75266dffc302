// The flags that several commands share, and their types.
import { InvalidArgumentError, Option, type Command } from 'commander';
import { InputError } from '../../../core/text/InputError.js';
import { listed, withCommas } from '../../../core/text/phrases.js';
import type { Mode, OptionSpec } from '../../../engine/Mode.js';
import { MODES } from '../../../catalog/modes.js';

/** What fixes a game: these, and the options of the modes by their names. */
export interface GameFlags {
  readonly seed?: string;
  readonly mode?: string;
  /** The path of a file of questions. */
  readonly questions?: string;
  /** Whether a bundled file may not stand in for a missing one. */
  readonly strict?: boolean;
}

/** How a game is shown, and what is kept of it. */
export interface OutputFlags {
  readonly json?: boolean;
  readonly quiet?: boolean;
  readonly mustEscape?: boolean;
  readonly strict?: boolean;
  readonly fog?: boolean;
  readonly plain?: boolean;
  readonly animation: boolean;
  readonly mute?: boolean;
  readonly record?: string;
  readonly force?: boolean;
  readonly name?: string;
  readonly player?: string;
  readonly category?: string;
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

/** Every option of every mode. Modes that share a flag share its OptionSpec too. */
const OPTIONS = new Map<string, OptionSpec>();
for (const option of MODES.flatMap(({ options }) => options)) {
  if ((OPTIONS.get(option.name) ?? option) !== option)
    throw new Error(`two modes mean different things by --${option.name}`);
  OPTIONS.set(option.name, option);
}

/** Adds the flags that fix a game of any mode. */
export function withGameFlags(
  command: Command,
  seedHelp = 'any text; the same seed gives the same game',
): Command {
  command.option('--seed <text>', seedHelp, notAFlag);
  command.addOption(
    new Option('--mode <name>', 'the way to play').choices(MODES.map(({ name }) => name)),
  );
  command.option('--questions <file>', 'ask these questions in the maze', notAFlag);
  for (const { name, help, fallback, range, choices, isSwitch } of OPTIONS.values()) {
    const flag = new Option(
      isSwitch ? `--${name}` : `--${name} <${range ? 'n' : 'name'}>`,
      fallback === undefined ? help : `${help} (default: ${fallback})`,
    );
    if (range) flag.argParser(wholeNumber(...range));
    if (choices) flag.choices(choices);
    command.addOption(flag);
  }
  return command;
}

/** Adds the flags for how a game is shown. */
export function withOutputFlags(command: Command): Command {
  return withFogFlag(command.option('--json', 'print one JSON object a line'))
    .option('--quiet', 'print only the result')
    .option('--must-escape', 'exit with status 1 unless the student escapes')
    .option('--strict', 'fail on a refused key, and never fall back to a bundled file')
    .option('--plain', 'play line by line, in words; good with a screen reader')
    .option('--no-animation', 'no effects, and no sand behind the menu')
    .option('--mute', 'no speech');
}

/** Adds `--fog`. */
export function withFogFlag(command: Command): Command {
  return command.option('--fog', 'leave out of the JSON what the player has not seen');
}

/** Adds `--record`, and its `--force`. */
export function withRecordFlag(command: Command): Command {
  return command
    .option('--record <out>', 'write a recording of the game to this file', notAFlag)
    .option('--force', 'let --record replace any file');
}

/** The options that the flags give a spec. Throws an InputError for a flag that its mode would ignore. */
export function optionsOf(flags: GameFlags, mode: Mode): Record<string, unknown> {
  const given = Object.entries(flags).filter(([name]) => OPTIONS.has(name));
  for (const [name] of given) {
    const takers = MODES.filter(({ options }) => options.some((option) => option.name === name));
    if (takers.includes(mode)) continue;
    const ways = takers.map((each) => (each.titleWithoutFile ? `--mode ${each.name}` : each.noun));
    throw new InputError(`--${name} needs ${listed(ways, 'or')}`);
  }
  return Object.fromEntries(given);
}
