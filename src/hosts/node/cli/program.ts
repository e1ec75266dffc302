// The commands, their flags and their help. Each command's code loads only when it runs.
import { Command, Option } from 'commander';
import { clean } from '../../../core/text/clean.js';
import { MAZE_STYLES } from '../../../maze/generate/styles.js';
import { GENERATORS, MODES } from '../../../modes/modes.js';
import { packageVersion } from '../disk/bundled.js';
import {
  notAFlag,
  wholeNumber,
  withFogFlag,
  withGameFlags,
  withOutputFlags,
  withRecordFlag,
} from './flags.js';
import { chalkFor, print, printAside, STDERR, STDOUT } from './messages.js';

const EXAMPLES = `
Examples:
  escape                                        open the menu
  escape maze.txt                               play a maze
  escape maze.txt --plain                       play line by line, in words
  echo DDSS | escape maze.txt --seed 7 --json   play over a pipe
  escape --mode semester                        play the fifty puzzle floors
  escape --mode storm --size small              survive the bugs, in real time
  escape --mode expedition --weapon bow         play the roguelike
  escape pointers.csv                           play a spreadsheet of questions
  escape report forms.csv --quiz pointers.csv   mark a class's codes
  escape solve maze.txt --seed 7                print the shortest win
  escape generate --style cave --output my.txt  make a maze
  escape edit my.txt                            draw a maze, or add a quiz to it
  escape check my.txt                           find a file's mistakes

"escape COMMAND --help" lists a command's flags, as in "escape play --help".`;

const MOST_GAMES = 1_000_000;
const MOST_ROUNDS = 100_000;
const MOST_JOBS = 64;
const MOST_MS = 3_600_000;

/** The whole command line. It throws where commander would exit. */
export function createProgram(): Command {
  const program = configured(new Command('escape'))
    .description('Escape from CS 162: gather skills, dodge the TAs, satisfy the Instructor.')
    .usage('[command] [file] [flags]')
    .version(packageVersion())
    .option('--no-color', 'no colours; NO_COLOR does the same')
    .addHelpText('after', EXAMPLES);

  const play = program
    .command('play [file]', { isDefault: true })
    .description('play a maze, a quiz, a scenario or a semester; the default command');
  withRecordFlag(withOutputFlags(withGameFlags(play)))
    .option('--name <text>', "the player's name, for a quiz's hand-in", notAFlag)
    .action(async (file, flags) => {
      const commands = program.commands.map((command) => command.name());
      await (await import('./commands/play.js')).play(file, flags, commands);
    });
  // A second word most likely means that the first was a mistyped command.
  play.allowExcessArguments().hook('preAction', async () => {
    if (play.args.length < 2) return;
    (await import('./commands/play.js')).refuseExtraWords(
      play.args,
      program.commands.map((command) => command.name()),
    );
  });

  withRecordFlag(withOutputFlags(program.command('resume [file]')))
    .description('go on from a recording, or from the latest save')
    .action(async (file, flags) => (await import('./commands/resume.js')).resumeGame(file, flags));

  withOutputFlags(program.command('replay <file>'))
    .description('watch a recording, or over a pipe verify it')
    .action(async (file, flags) => (await import('./commands/replay.js')).replay(file, flags));

  program
    .command('check <file...>')
    .description("report files' mistakes, with line and column")
    .option('--json', 'print one JSON object a file')
    .option('--strict', 'fail on a warning, and never fall back to a bundled file')
    .action(async (files, flags) => (await import('./commands/check.js')).check(files, flags));

  program
    .command('questions <file>')
    .description('show how a file of questions is understood')
    .option('--json', 'print the questions and the diagnostics as JSON')
    .action(async (file, flags) =>
      (await import('./commands/questions.js')).showQuestions(file, flags),
    );
  program
    .command('report <path...>')
    .description("mark a class's hand-ins: recordings, folders, and texts with codes")
    .option('--quiz <file>', 'the file that the class played; codes need it', notAFlag)
    .option('--questions <file>', 'its questions, if they were given apart from it', notAFlag)
    .addOption(new Option('--csv', 'print a table for a gradebook').conflicts('json'))
    .option('--json', 'print the report as JSON')
    .option('--missed <out>', 'write the questions to revise to this CSV file', notAFlag)
    .option('--force', 'replace that file if it exists')
    .action(async (paths, flags) => (await import('./commands/report.js')).report(paths, flags));
  program
    .command('progress')
    .description('show how each child is doing at the letters')
    .option('--player <name>', 'only this child', notAFlag)
    .option('--json', 'print the figures as JSON')
    .action(async (flags) => (await import('./commands/progress.js')).progress(flags));
  program
    .command('records')
    .description('verify and list the records')
    .option('--json', 'print one JSON object a record')
    .action(async (flags) => (await import('./commands/records.js')).records(flags));

  program
    .command('generate')
    .description('make a maze file')
    .addOption(
      new Option('--style <name>', 'what it looks like')
        .choices([...MAZE_STYLES, ...GENERATORS.keys()])
        .default('maze'),
    )
    .option('--levels <n>', 'how many levels (default: 3)', wholeNumber(1))
    .option('--height <n>', 'rows of each level (default: 19)', wholeNumber(1))
    .option('--width <n>', 'columns of each level (default: 28)', wholeNumber(1))
    .option('--seed <text>', 'any text; the same seed gives the same maze', notAFlag)
    .option('--output <out>', 'write to this file, not to standard output', notAFlag)
    .option('--force', 'replace that file if it exists')
    .action(async (flags) => (await import('./commands/generate.js')).generateMaze(flags));

  withGameFlags(program.command('solve [file]'))
    .description("print the keys of a seed's or a floor's best win")
    .option('--json', 'print the keys, their number and whether they are proven best')
    .action(async (file, flags) => (await import('./commands/solve.js')).solveMaze(file, flags));

  withGameFlags(
    program.command('simulate [file]'),
    'play the seeds TEXT-1, TEXT-2 and so on, not 1, 2',
  )
    .description('measure how hard a maze is, by letting a fair bot play it')
    .option('--games <n>', 'how many seeds to play', wholeNumber(1, MOST_GAMES), 200)
    .option('--jobs <n>', 'worker threads (default: one for each core)', wholeNumber(1, MOST_JOBS))
    .option('--json', 'print the figures as JSON')
    .action(async (file, flags) =>
      (await import('./commands/simulate.js')).simulateGames(file, flags),
    );

  program
    .command('test <file...>')
    .description('play scripts, and check what their #expect lines say')
    .option('--junit <out>', 'write the results to this file, as JUnit XML', notAFlag)
    .option('--strict', 'never fall back to a bundled file')
    .action(async (files, flags) => (await import('./commands/test.js')).test(files, flags));
  withFogFlag(withGameFlags(program.command('serve [file]'), 'the seed of a reset that names none'))
    .description('play many games at once, by JSON requests')
    .option('--strict', 'never fall back to a bundled file')
    .action(async (file, flags) => (await import('./commands/serve.js')).serve(file, flags));
  withGameFlags(program.command('arena [file]'), "repeat an earlier contest's games")
    .description('rank bots on the same secret seeds; they run with your rights')
    .requiredOption(
      '--bot <name=command>',
      'a bot, or "builtin"; give one flag for each',
      (bot, others: string[] = []) => [...others, notAFlag(bot)],
    )
    .option('--games <n>', 'how many seeds each bot plays', wholeNumber(1, MOST_ROUNDS), 100)
    .option('--move-ms <n>', 'the time for a key', wholeNumber(1, MOST_MS), 1000)
    .option('--start-ms <n>', "the time for a game's first key", wholeNumber(1, MOST_MS), 5000)
    .option('--max-keys <n>', 'the most keys in a game (default: 5,000 or more)', wholeNumber(1))
    .option('--jobs <n>', 'games at once (default: one for each core)', wholeNumber(1, MOST_JOBS))
    .option('--record-dir <dir>', "write each game's recording to this folder", notAFlag)
    .option('--strict', 'never fall back to a bundled file')
    .option('--json', 'print the ranking and every game as JSON')
    .action(async (file, flags) => (await import('./commands/arena.js')).arena(file, flags));

  withGameFlags(program.command('share [file]'), 'fix the seed; otherwise each game draws its own')
    .description('write a game, or all of them, as one web page')
    .option('--output <out>', 'the file to write (default: named after the game)', notAFlag)
    .option('--force', 'replace that file if it exists')
    .option('--no-animation', 'no effects')
    .option('--mute', 'no speech')
    .action(async (file, flags) => (await import('./commands/share.js')).share(file, flags));
  program
    .command('edit <file>')
    .description('make or change a maze, a scenario or a semester')
    .addOption(
      new Option('--mode <name>', 'what a new file is to be').choices(
        MODES.map(({ name }) => name),
      ),
    )
    .option('--no-animation', 'no effects in play-tests')
    .option('--mute', 'no speech in play-tests')
    .action(async (file, flags) => (await import('./commands/edit.js')).edit(file, flags));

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
      styleTitle: (text) => chalkFor(STDOUT).bold(text),
      styleOptionText: (text) => chalkFor(STDOUT).green(text),
      styleSubcommandText: (text) => chalkFor(STDOUT).cyan(text),
    });
}
