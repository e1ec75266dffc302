// Reading many questions, and marking a class.
import { HandIn } from '../../src/classroom/handIn.js';
import { formatSheet } from '../../src/questions/formatSheet.js';
import { codeFor, rightly, wrongly } from '../support/classes.js';
import { fileWith, read, scratch } from '../support/files.js';
import { quizOf, sit, workbookOf } from '../support/quizzes.js';
import { report, runCommand } from './measure.js';

const rows = Array.from({ length: 10_000 }, (_, n) => [
  `What does piece ${n} print?`,
  `cout << ${n};`,
  `${n}`,
  'nothing',
  'an address',
  `It prints ${n}.`,
]);
const sheet = [['question', 'code', 'answer', 'wrong1', 'wrong2', 'why'], ...rows];
const files = {
  csv: sheet.map((cells) => cells.join()).join('\n'),
  gift: rows.map(([text, , answer]) => `${text} {=${answer} ~a ~b}`).join('\n'),
  xlsx: workbookOf({ Sheet: sheet }),
};
for (const [ending, content] of Object.entries(files)) {
  const { ms } = await runCommand(
    `questions ${fileWith(content, `q.${ending}`)} --json`,
    '> /dev/null',
  );
  report(`10,000 questions as ${ending}, whole process`, ms, 'ms', '1,000');
}

const [folder, codes] = [scratch(), []];
for (let student = 0; student < 300; student++) {
  const game = sit(await quizOf(read('mazes/cpp.csv'), { seed: `s${student}` }), {
    name: `Student ${student}`,
    misses: [1, 2, 3, 4, 5, 6, 7, 8, 9],
  });
  const { code, bytes } = new HandIn(game, game.prepared);
  codes.push(code);
  fileWith(bytes, `${student}.json`, folder);
}
const { questions } = (await quizOf(read('mazes/cpp.csv'))).exam;
const reply = (question, id) => (id < 10 ? wrongly : rightly)(question);
const more = Array.from({ length: 2700 }, (_, n) =>
  codeFor(questions, { name: `Pupil ${n}`, reply }),
);
const formOf = (all) =>
  fileWith(
    ['Email,Code', ...all.map((code, n) => `s${n}@example.org,${code}`)].join('\n'),
    'form.csv',
  );
const mended = formatSheet(
  questions
    .map((each, n) => (n % 7 ? each : { ...each, text: each.text.replace(/\bth(is|e)\b/, 'ht$1') }))
    .reverse(),
);
for (const [what, path, quiz, target] of [
  ['300 recordings', folder, 'mazes/cpp.csv', '5,000'],
  ['300 codes', formOf(codes), 'mazes/cpp.csv', '2,000'],
  ['300 codes, after a sort and typos', formOf(codes), fileWith(mended, 'q.csv'), '2,000'],
  ['3,000 codes', formOf([...codes, ...more]), 'mazes/cpp.csv', '12 times that of 300'],
])
  report(
    `a report on ${what}`,
    (await runCommand(`report ${path} --quiz ${quiz}`)).ms,
    'ms',
    target,
  );
report(
  'the longest of those codes',
  Math.max(...codes.map(({ length }) => length)),
  'characters',
  '2,000',
);
