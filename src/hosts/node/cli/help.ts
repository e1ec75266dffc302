// The parts of `--help` that commander does not lay out well enough by itself.
import type { Command } from 'commander';
import { chalkFor, STDOUT } from './messages.js';

const NAME_COLUMNS = 11;

/** Lists a command in the overview. `define` gives it its flags and its action, if it is asked for. */
export type AddCommand = (
  usage: string,
  summary: string,
  define: (command: Command) => void,
) => void;

/** What follows a command's flags. Each of `lines` is what comes after "escape". */
export function examples(...lines: string[]): string {
  const heading = lines.length > 1 ? 'Examples:' : 'Example:';
  return ['', heading, ...lines.map((line) => `  escape ${line}`)].join('\n');
}

/** Every command under its group's heading, in one screen of 80 by 24. */
export function overviewOf({ commands }: Command): string {
  const { bold, cyan } = chalkFor(STDOUT);
  const lines = commands.flatMap((command, index) => [
    ...(command.helpGroup() === commands[index - 1]?.helpGroup()
      ? []
      : [bold(`${command.helpGroup()}:`)]),
    `  ${cyan(command.name().padEnd(NAME_COLUMNS))}${command.description()}`,
  ]);
  return [
    `${bold('Usage:')} escape [command] [file] [flags]`,
    `${bold('Examples:')} "escape" opens the menu, and "escape maze.txt" plays a maze.`,
    ...lines,
    '"escape COMMAND --help" has its flags and an example. Also: --version.\n',
  ].join('\n');
}
