// The commands for scripts and bots, with their flags.
import { notAFlag, wholeNumber, withFogFlag, withGameFlags } from '../../cli/flags.js';
import { examples, type AddCommand } from '../../cli/help.js';

const MOST_GAMES = 1_000_000;
const MOST_ROUNDS = 100_000;
const MOST_JOBS = 64;
const MOST_MS = 3_600_000;

/** Lists them, in the overview's order. */
export function addScriptsCommands(add: AddCommand): void {
  add('test <file...>', 'play scripts, and check what their #expect lines say', (command) =>
    command
      .addHelpText('after', examples('test mazes/maze.keys --junit results.xml'))
      .option('--junit <out>', 'write the results to this file, as JUnit XML', notAFlag)
      .option('--strict', 'never fall back to a bundled file')
      .action(async (files, flags) => (await import('./test.js')).test(files, flags)),
  );
  add('serve [file]', 'play many games at once, by JSON requests', (command) =>
    withFogFlag(withGameFlags(command, 'the seed of a reset that names none'))
      .addHelpText('after', examples('serve maze.txt < requests.jsonl'))
      .option('--strict', 'never fall back to a bundled file')
      .action(async (file, flags) => (await import('./serve.js')).serve(file, flags)),
  );
  add('arena [file]', 'rank bots on the same secret seeds; they run with your rights', (command) =>
    withGameFlags(command, "repeat an earlier contest's games")
      .addHelpText('after', examples('arena maze.txt --bot builtin --bot "mine=node bot.mjs"'))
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
      .option('--force', 'let --record-dir replace any file')
      .option('--strict', 'never fall back to a bundled file')
      .option('--json', 'print the ranking and every game as JSON')
      .action(async (file, flags) => (await import('./arena.js')).arena(file, flags)),
  );
  add('solve [file]', "print the keys of a seed's or a floor's best win", (command) =>
    withGameFlags(command)
      .addHelpText('after', examples('solve maze.txt --seed 7'))
      .option('--json', 'print the keys, their number and whether they are proven best')
      .action(async (file, flags) => (await import('./solve.js')).solveMaze(file, flags)),
  );
  add('simulate [file]', 'measure how hard a maze is, by letting a fair bot play it', (command) =>
    withGameFlags(command, 'play the seeds TEXT-1, TEXT-2 and so on, not 1, 2')
      .addHelpText('after', examples('simulate maze.txt --games 500'))
      .option('--games <n>', 'how many seeds to play', wholeNumber(1, MOST_GAMES), 200)
      .option(
        '--jobs <n>',
        'worker threads (default: one for each core)',
        wholeNumber(1, MOST_JOBS),
      )
      .option('--json', 'print the figures as JSON')
      .action(async (file, flags) => (await import('./simulate.js')).simulateGames(file, flags)),
  );
}
