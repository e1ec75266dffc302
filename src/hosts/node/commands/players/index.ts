// The commands for players, with their flags.
import type { Command } from 'commander';
import { notAFlag, withGameFlags, withOutputFlags, withRecordFlag } from '../../cli/flags.js';
import { examples, type AddCommand } from '../../cli/help.js';

/** Lists them. `play` is always defined, as it runs without being named. */
export function addPlayersCommands(program: Command, add: AddCommand): void {
  const play = program
    .command('play [file]', { isDefault: true })
    .description('play a file, or --mode degree, semester, storm or expedition')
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

  add('resume [file]', 'go on from a recording, or from the latest save', (command) =>
    withRecordFlag(withOutputFlags(command))
      .addHelpText('after', examples('resume'))
      .action(async (file, flags) => (await import('./resume.js')).resumeGame(file, flags)),
  );
  add('replay <file>', 'watch a recording, or over a pipe verify it', (command) =>
    withOutputFlags(command)
      .addHelpText('after', examples('replay game.json'))
      .action(async (file, flags) => (await import('./replay.js')).replay(file, flags)),
  );
  add('records', 'verify and list the records', (command) =>
    command
      .addHelpText('after', examples('records'))
      .option('--json', 'print one JSON object a record')
      .action(async (flags) => (await import('./records.js')).records(flags)),
  );
}
