// `escape check FILE...`: the findings are the results.
import { isError, reportable } from '../../../../core/files/Diagnostic.js';
import { clean, cleanJson } from '../../../../core/text/clean.js';
import { plural } from '../../../../core/text/phrases.js';
import { isAuditable, isQuiz } from '../../../../engine/Rules.js';
import { formatDiagnostics } from '../../cli/diagnostics.js';
import { EXIT } from '../../cli/exit.js';
import { chalkFor, print, STDOUT } from '../../cli/messages.js';
import { inspect, pathOf } from '../../cli/openGame.js';

/** Checks every file, whatever was wrong with those before it. */
export async function check(
  files: readonly string[],
  flags: { json?: boolean; strict?: boolean },
): Promise<void> {
  const chalk = chalkFor(STDOUT);
  for (const file of files) {
    const { prepared, text, ...found } = await inspect(pathOf(file, flags), {}, '');
    const audit = prepared && isAuditable(prepared) ? prepared.audit() : undefined;
    const diagnostics = reportable([...found.diagnostics, ...(audit?.diagnostics ?? [])]);
    const isSound = prepared && !diagnostics.some((each) => flags.strict || isError(each));
    if (!isSound) process.exitCode = EXIT.negative;
    if (flags.json) {
      await print(`${cleanJson({ file, diagnostics })}\n`);
      continue;
    }
    await print(formatDiagnostics(file, text, diagnostics, chalk));
    if (!isSound) continue;
    const { levels } = prepared;
    const questions = isQuiz(prepared) && `, ${plural(prepared.exam.questions.length, 'question')}`;
    const size =
      levels.length > 0
        ? `, ${plural(levels.length, 'level')} of ${levels[0].length}x${levels[0][0].length}`
        : '';
    await print(
      `${chalk.bold(`${clean(file)}:`)} ${chalk.green('ok')}${audit?.summary ? `, ${audit.summary}` : questions || size}\n`,
    );
  }
}
