// The whole command line. Each command's code loads only when it runs.
import { Command, Help } from 'commander';
import { encodingNamed } from '../../../core/files/encodings.js';
import { clean } from '../../../core/text/clean.js';
import { packageVersion } from '../disk/bundled.js';
import { nameEncoding } from '../disk/readFile.js';
import { addPlayersCommands } from '../commands/players/index.js';
import { addScriptsCommands } from '../commands/scripts/index.js';
import { addTeachersCommands } from '../commands/teachers/index.js';
import { overviewOf, type AddCommand } from './help.js';
import { chalkFor, print, printAside, STDERR, STDOUT } from './messages.js';

/** The program for some words, which spares itself the flags of commands that they do not name. It throws where commander would exit. */
export function createProgram(words: readonly string[]): Command {
  const program = configured(new Command('escape'))
    .version(packageVersion())
    .option('--no-color', 'no colours; NO_COLOR does the same')
    .option('--encoding <name>', 'that of a file which is not Unicode, such as windows-1251')
    .on('option:encoding', (name: string) => nameEncoding(encodingNamed(name)));
  const add: AddCommand = (usage, summary, define) => {
    const command = program.command(usage).description(summary);
    if (words.includes(command.name())) define(command);
  };
  program.commandsGroup('For players');
  addPlayersCommands(program, add);
  program.commandsGroup('For teachers and parents');
  addTeachersCommands(add);
  program.commandsGroup('For scripts and bots');
  addScriptsCommands(add);
  return program;
}

/** Sets how a command, and those added to it later, print help and errors. */
function configured(command: Command): Command {
  return command
    .exitOverride()
    .configureOutput({
      writeOut: (text) => void print(text),
      writeErr: printAside,
      getOutHasColors: () => chalkFor(STDOUT).level > 0,
      getErrHasColors: () => chalkFor(STDERR).level > 0,
      outputError(text, write) {
        const message = text.trimEnd().replace(/\n(\(Did you mean .*\))$/, ' $1');
        write(`${clean(message).replace(/^error:/, chalkFor(STDERR).bold.red('error:'))}\n`);
      },
    })
    .configureHelp({
      showGlobalOptions: true,
      formatHelp: (shown, help) =>
        shown.parent ? Help.prototype.formatHelp.call(help, shown, help) : overviewOf(shown),
      styleTitle: (text) => chalkFor(STDOUT).bold(text),
      styleOptionText: (text) => chalkFor(STDOUT).green(text),
      styleSubcommandText: (text) => chalkFor(STDOUT).cyan(text),
    });
}
