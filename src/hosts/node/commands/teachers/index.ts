// The commands for teachers and parents, with their flags.
import { InvalidArgumentError, Option } from 'commander';
import { MAZE_STYLES } from '../../../../maze/generate/styles.js';
import { GENERATORS, MODES } from '../../../../catalog/modes.js';
import { notAFlag, wholeNumber, withGameFlags } from '../../cli/flags.js';
import { examples, type AddCommand } from '../../cli/help.js';

/** Lists them, in the overview's order. */
export function addTeachersCommands(add: AddCommand): void {
  add('desk', 'write the web page that makes, hands out and marks quizzes', (command) =>
    command
      .addHelpText('after', examples('desk --output desk.html'))
      .option('--output <out>', 'the file to write', notAFlag, 'desk.html')
      .option('--force', 'replace that file if it exists')
      .action(async (flags) => (await import('./desk.js')).desk(flags)),
  );
  add('edit <file>', 'make or change a maze, a quiz, a letter game or a semester', (command) =>
    command
      .addHelpText('after', examples('edit my.txt'))
      .addOption(
        new Option('--mode <name>', 'what a new file is to be').choices(
          MODES.map(({ name }) => name),
        ),
      )
      .option('--no-animation', 'no effects in play-tests')
      .option('--mute', 'no speech in play-tests')
      .action(async (file, flags) => (await import('./edit.js')).edit(file, flags)),
  );
  add('generate', 'make a maze file', (command) =>
    command
      .addHelpText('after', examples('generate --style cave --output my.txt'))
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
      .action(async (flags) => (await import('./generate.js')).generateMaze(flags)),
  );
  add('check <file...>', "report files' mistakes, with line and column", (command) =>
    command
      .addHelpText('after', examples('check my.txt'))
      .option('--json', 'print one JSON object a file')
      .option('--strict', 'fail on a warning, and never fall back to a bundled file')
      .action(async (files, flags) => (await import('./check.js')).check(files, flags)),
  );
  add('questions <file>', 'show how a file of questions is understood', (command) =>
    command
      .addHelpText('after', examples('questions pointers.csv'))
      .option('--json', 'print the questions and the diagnostics as JSON')
      .action(async (file, flags) => (await import('./questions.js')).showQuestions(file, flags)),
  );
  add('report <path...>', "mark a class's hand-ins: codes and recordings", (command) =>
    command
      .addHelpText('after', examples('report forms.csv --quiz pointers.csv'))
      .option(
        '--quiz <file>',
        'the questions as they are now, which are the key; codes need it',
        notAFlag,
      )
      .option('--questions <file>', 'its questions, if they were given apart from it', notAFlag)
      .option('--roster <file>', 'the class list, to show who has not handed in', notAFlag)
      .addOption(
        new Option('--attempt <which>', "which of a student's games counts")
          .choices(['first', 'latest', 'best'])
          .default('first'),
      )
      .option(
        '--count <n>',
        'how many questions you set (default: as most drew, but not 1)',
        wholeNumber(1),
      )
      .addOption(new Option('--csv', 'print a table for a gradebook').conflicts('json'))
      .option('--json', 'print the report as JSON')
      .option('--missed <out>', 'write the questions to revise to this CSV file', notAFlag)
      .option(
        '--missed-by <share>',
        'take those that this share missed, as in 50% (default: 1/3)',
        shareIn,
      )
      .option('--force', 'replace that file if it exists')
      .action(async (paths, flags) => (await import('./report.js')).report(paths, flags)),
  );
  add('progress', 'show how each child is doing at the letters', (command) =>
    command
      .addHelpText('after', examples('progress'))
      .option('--player <name>', 'only this child', notAFlag)
      .option('--json', 'print the figures as JSON')
      .action(async (flags) => (await import('./progress.js')).progress(flags)),
  );
  add('share [file]', 'write a game, or all of them, as one web page', (command) =>
    withGameFlags(command, 'fix the seed; otherwise each game draws its own')
      .addHelpText('after', examples('share pointers.csv --output quiz.html'))
      .option('--output <out>', 'the file to write (default: named after the game)', notAFlag)
      .option('--force', 'replace that file if it exists')
      .option('--scorm', 'write a quiz as a SCORM 1.2 zip, which gives an LMS the mark')
      .option('--no-animation', 'no effects')
      .option('--mute', 'no speech')
      .action(async (file, flags) => (await import('./share.js')).share(file, flags)),
  );
}

/** A parser for a share, which may be written `50%`, `50`, `0.5` or `1/2`. */
function shareIn(text: string): number {
  const [, figures, percent, divisor] = /^(\d*[.,]?\d+) ?(?:(%)|\/(\d+))?$/.exec(text) ?? [];
  const value = Number(figures?.replace(',', '.'));
  const share = value / Number(divisor ?? (percent || value > 1 ? 100 : 1));
  if (share >= 0 && share <= 1) return share;
  throw new InvalidArgumentError('It must be a share of the class, such as 50% or 1/2.');
}
