// The `escape` command. Run it with `npx escape maze.txt`, or from source with
// `npm run dev -- maze.txt`. It turns whatever goes wrong into a message and an exit status.
import { CommanderError } from 'commander';
import { InputError, messageOf } from '../../../core/text/InputError.js';
import { EXIT } from './exit.js';
import { printError } from './messages.js';
import { createProgram } from './program.js';

/** Reports what stopped a command, and returns the exit status for it. */
function fail(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.unusable;
  if (error instanceof InputError) {
    if (error.message) printError(error.message);
    return EXIT.unusable;
  }
  printError(`a fault in the game stopped it: ${messageOf(error)} (ESCAPE_DEBUG=1 shows where)`);
  if (process.env.ESCAPE_DEBUG) console.error(error);
  return EXIT.fault;
}

// The build runs the command under `node -e`, where argv has no script.
const isEvaluated = process.execArgv.includes('-e');
const words = process.argv.slice(isEvaluated ? 1 : 2);
createProgram(words)
  .parseAsync(words, { from: 'user' })
  .catch((error: unknown) => {
    process.exitCode = fail(error);
  });
