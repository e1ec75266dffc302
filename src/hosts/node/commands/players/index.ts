// The commands for players, with their flags.
import type { Command } from 'commander';
import { notAFlag, withGameFlags, withOutputFlags, withRecordFlag } from '../../cli/flags.js';
import { examples } from '../../cli/help.js';

/** Adds them to the program. */
export function addPlayersCommands(program: Command): void {
  program.commandsGroup('For players');
  const play = program
    .command('play [file]', { isDefault: true })
    .description('play a file, or --mode semester, storm or expedition')
    .addHelpText(
      'after',
      examples(
        'maze.txt',
        'maze.txt --plain',
        '--mode storm --size small',
        'pointers.csv --count 10',
        'maze.txt --seed 7 --json < keys.txt',
      ),
    );
  withRecordFlag(withOutputFlags(withGameFlags(play)))
    .option('--name <text>', "the player's name, for a quiz's hand-in", notAFlag)
    .action(async (file, flags) => {
      const commands = program.commands.map((command) => command.name());
      await (await import('./play.js')).play(file, flags, commands);
    });
  // A second word most likely means that the first was a mistyped command.
  play.allowExcessArguments().hook('preAction', async () => {
    if (play.args.length < 2) return;
    (await import('./play.js')).refuseExtraWords(
      play.args,
      program.commands.map((command) => command.name()),
    );
  });

  withRecordFlag(withOutputFlags(program.command('resume [file]')))
    .description('go on from a recording, or from the latest save')
    .addHelpText('after', examples('resume'))
    .action(async (file, flags) => (await import('./resume.js')).resumeGame(file, flags));

  withOutputFlags(program.command('replay <file>'))
    .description('watch a recording, or over a pipe verify it')
    .addHelpText('after', examples('replay game.json'))
    .action(async (file, flags) => (await import('./replay.js')).replay(file, flags));

  program
    .command('records')
    .description('verify and list the records')
    .addHelpText('after', examples('records'))
    .option('--json', 'print one JSON object a record')
    .action(async (flags) => (await import('./records.js')).records(flags));
}
