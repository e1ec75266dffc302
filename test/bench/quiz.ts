// Reading many questions, and marking a class.
import { dirname } from 'node:path';
import { HandIn } from '../../src/classroom/handIn.js';
import { fileWith, read, removeScratch, scratch } from '../support/files.js';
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
for (const [what, path] of [
  ['recordings', folder],
  ['codes', dirname(fileWith(codes.join('\n')))],
])
  report(
    `a report on 300 ${what}`,
    (await runCommand(`report ${path} --quiz mazes/cpp.csv`)).ms,
    'ms',
    '5,000',
  );
report(
  'the longest of those codes',
  Math.max(...codes.map(({ length }) => length)),
  'characters',
  '2,000',
);
removeScratch();
