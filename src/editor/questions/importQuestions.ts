// Adding the questions of a file, or of rows that were pasted from a spreadsheet.
import { isError } from '../../core/files/Diagnostic.js';
import type { Neighbours } from '../../core/files/Neighbours.js';
import { aboutFile, InputError } from '../../core/text/InputError.js';
import { plural } from '../../core/text/phrases.js';
import { MAX_CHOICES } from '../../questions/Question.js';
import type { Reading } from '../../questions/readQuestions.js';
import { neighboursOf } from '../../store/Files.js';
import { askChoice, askText } from '../../ui/widgets/ask.js';
import type { Item } from '../../ui/widgets/List.js';
import { load } from '../../ui/widgets/LoadingScene.js';
import { Reader } from '../../ui/widgets/Reader.js';
import type { ScenarioBench } from '../scenario/Draft.js';
import { changeQuestions } from './quizEdits.js';

const WRONG = Array.from({ length: MAX_CHOICES - 1 }, (_, index) => `wrong${index + 1}`);
const MOST_LISTED = 200;

/** Asks for a file, and adds its questions. */
export function importFile(bench: ScenarioBench): void {
  const { app } = bench;
  askText(
    app,
    'Import',
    'Which file? It may be a sheet, GIFT, Aiken or flash cards.',
    '',
    (name) => {
      const { files } = app.host;
      const path = files.typed(name);
      const bytes = files.read(path);
      load(
        app,
        'Reading',
        () => aboutFile(name, async () => sound(await read(bytes, neighboursOf(files, path)))),
        (reading) => add(bench, reading),
      );
    },
  );
}

/** Adds the questions of a text. Rows with no headings and more than two cells could mean several things, so it asks. */
export function importPaste(bench: ScenarioBench, text: string): void {
  const { app } = bench;
  const readPaste = (before = ''): Promise<Reading> =>
    read(new TextEncoder().encode(before + text));
  const under = (...headings: string[]): Item => ({
    label: `${headings.join(', ')}, and then wrong answers`,
    run: () =>
      load(
        app,
        'Reading',
        async () => sound(await readPaste(`${[...headings, ...WRONG].join('\t')}\n`)),
        (reading) => add(bench, reading, 1),
      ),
  });
  load(
    app,
    'Reading',
    () => readPaste(),
    (reading) => {
      if (reading.format) return add(bench, reading);
      if (!text.includes('\t'))
        return bench.tell('That paste has no questions in it. Copy whole rows of a sheet.');
      askChoice(
        app,
        'No headings',
        [under('question', 'answer'), under('question', 'code', 'answer')],
        'What is in the columns? For a why or a topic, copy the row of headings too.',
      );
    },
  );
}

/** The readers are loaded only now, as they bring several libraries. */
async function read(bytes: Uint8Array, beside?: Neighbours): Promise<Reading> {
  return (await import('../../questions/readQuestions.js')).readQuestions(bytes, beside);
}

/** The reading itself. Throws an InputError if it had no format. */
function sound(reading: Reading): Reading {
  if (reading.format) return reading;
  throw new InputError(reading.diagnostics[0].message);
}

/** Adds what was read as one edit, and lists what was skipped. So many lines of it were not the user's own. */
function add(bench: ScenarioBench, { questions, diagnostics }: Reading, addedLines = 0): void {
  const warnings = diagnostics.filter((each) => !isError(each));
  const added = `${plural(questions.length, 'question')} added.`;
  if (questions.length > 0)
    bench.edit(
      'add questions',
      changeQuestions((known) => [...known, ...questions]),
    );
  bench.tell(added);
  if (warnings.length === 0) return;
  const lines = warnings
    .slice(0, MOST_LISTED)
    .map(({ line, message }) => `Line ${line - addedLines}: ${message}`);
  bench.app.push(new Reader(bench.app, `${added} ${plural(warnings.length, 'warning')}`, lines));
}
