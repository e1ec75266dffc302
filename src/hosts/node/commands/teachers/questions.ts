// `escape questions FILE`: how a file of questions was understood.
import { isZip, decodeText } from '../../../../core/files/decode.js';
import { errorAt, isError } from '../../../../core/files/Diagnostic.js';
import { clean, cleanJson } from '../../../../core/text/clean.js';
import { messageOf } from '../../../../core/text/InputError.js';
import { plural } from '../../../../core/text/phrases.js';
import { modeOfFile } from '../../../../catalog/modes.js';
import { isQuiz } from '../../../../engine/Rules.js';
import {
  isTyped,
  captionOf,
  toleranceText,
  type Question,
} from '../../../../questions/Question.js';
import { readQuestions, type Reading } from '../../../../questions/readQuestions.js';
import { neighboursOf } from '../../../../store/Files.js';
import { diskReader } from '../../disk/readFile.js';
import { formatDiagnostics } from '../../cli/diagnostics.js';
import { EXIT } from '../../cli/exit.js';
import { chalkFor, print, STDOUT } from '../../cli/messages.js';
import { inspect, pathOf } from '../../cli/openGame.js';

const KIND_WORDS = {
  all: 'all, so every right choice must be ticked, and no other',
  exact: 'exact, so it is typed letter for letter',
};

/** Lists every question, and every entry that was skipped. Exits with 1 if none can be asked. */
export async function showQuestions(file: string, flags: { json?: boolean }): Promise<void> {
  const { format, questions, diagnostics, text } = await read(pathOf(file));
  if (diagnostics.some(isError)) process.exitCode = EXIT.negative;
  if (flags.json) {
    const numbered = questions.map((question, index) => ({
      id: index + 1,
      ...question,
      weighed: undefined,
    }));
    return print(`${cleanJson({ questions: numbered, diagnostics, format })}\n`);
  }
  const chalk = chalkFor(STDOUT);
  const typed = questions.filter(isTyped).length;
  await print(
    questions.map((question, index) => `${linesOf(question, index + 1).join('\n')}\n\n`).join(''),
  );
  await print(formatDiagnostics(file, text, diagnostics, chalk, Infinity));
  if (questions.length > 0)
    await print(
      `${chalk.bold(`${clean(file)}:`)} ${plural(questions.length, 'question')}, ${typed} of them typed, read as ${format}\n`,
    );
}

/** A file of questions, or a scenario that has some, with the text that its diagnostics point into. */
async function read(path: string): Promise<Omit<Reading, 'entries'> & { text: string }> {
  try {
    const bytes = diskReader.read(path, { mayWait: true });
    const beside = neighboursOf(diskReader, path);
    const text = isZip(bytes) ? '' : decodeText(bytes, beside.encoding);
    if (!/^questions:/m.test(text) || !modeOfFile(path, text).file?.read)
      return { ...(await readQuestions(bytes, beside)), text };
    const { prepared, diagnostics } = await inspect(path, {}, '');
    return {
      format: 'a scenario',
      questions: prepared && isQuiz(prepared) ? prepared.exam.questions : [],
      diagnostics,
      text,
    };
  } catch (error) {
    return { format: '', questions: [], diagnostics: [errorAt(1, 1, messageOf(error))], text: '' };
  }
}

/** One question, with its right answers marked. */
function linesOf(question: Question, id: number): string[] {
  const { text, code, answers, wrong, why, topic, tolerance, kind, wildcards, points } = question;
  const { bold, green, cyan, dim } = chalkFor(STDOUT);
  const part = (label: string, value: string, paint: (line: string) => string): string[] =>
    value
      .split('\n')
      .flatMap((line, row) =>
        value
          ? [paint(`${(row > 0 ? '' : label).padStart(7)} ${clean(line.replaceAll('\t', '    '))}`)]
          : [],
      );
  const slack = tolerance ? `, give or take ${toleranceText(question)}` : '';
  return [
    ...part(`${id}.`, text || captionOf(question), bold),
    ...part('image:', question.image ? (question.alt ?? 'a picture, with no alt text') : '', cyan),
    ...part('code:', code, cyan),
    ...answers.flatMap((answer) =>
      part(isTyped(question) ? 'typed:' : 'right:', answer + slack, green),
    ),
    ...wrong.flatMap((answer) => part('wrong:', answer, String)),
    ...part('kind:', kind ? KIND_WORDS[kind] : wildcards ? '* stands for any text' : '', dim),
    ...part('why:', why, dim),
    ...part('topic:', topic, dim),
    ...part('points:', points?.toString() ?? '', dim),
  ];
}
