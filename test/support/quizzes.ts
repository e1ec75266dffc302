// Small quizzes, a student who plays them, and workbooks.
import { strToU8, zipSync } from 'fflate';
import { inBraces } from '../../src/core/braces.js';
import { findRoute } from '../../src/core/findRoute.js';
import { prepareGame } from '../../src/catalog/modes.js';
import { readBank } from '../../src/modes/quiz/questionsFile.js';
import { Recorder } from '../../src/recording/Recorder.js';

export const SHEET = `question,code,answer,wrong1,wrong2,why,topic
What does *p give?,"int x = 4;
  int* p = &x;",4,an address,0,p points at x.,pointers
Which keyword frees memory?,,delete,,,It undoes new.,memory
Which is a pointer type?,,int*,int&,vector<int>,,pointers
`;
export const CORRIDOR = '1 3 9\n#########\n#@     %#\n#########\n';

/** A quiz of a sheet's text, on a maze if one is given. */
export async function quizOf(sheet = SHEET, { maze, seed = '7', ...options } = {}) {
  const { sources } = await readBank(strToU8(sheet));
  return prepareGame({
    mode: 'quiz',
    seed,
    title: 'quiz.csv',
    options,
    sources: { ...sources, ...(maze && { maze }) },
  });
}

/** The input that answers the question that is waiting, rightly or not. */
export function answerFor({ state: { question } }, questions, isRight = true) {
  const { answers } = questions[question.id - 1];
  if (question.choices.length === 0) return inBraces(isRight ? answers[0] : '=no idea');
  if (question.many && isRight)
    return inBraces(answers.map((each) => question.choices.indexOf(each) + 1).join(' '));
  return String(question.choices.findIndex((each) => answers.includes(each) === isRight) + 1);
}

/** The next key towards three skills and the way out. */
export function stepFor({ view: { grid }, state: { student, held, skills } }) {
  const exit = grid.landmarks().find(({ tile }) => ['exit', 'instructor'].includes(tile.role));
  const goals = held < 3 && skills.length > 0 ? skills : [exit.at];
  const route = findRoute(grid, student, goals);
  if (route.length > 0) return route[0].key;
  return goals === skills ? (grid.isOpen(student[0], student[1] + 1) ? 'D' : 'A') : 'U';
}

/** Plays a quiz to its end, or for so many keys. Each id of `misses` is missed once. */
export function sit(prepared, { name, misses = [], most = 5000 } = {}) {
  const game = new Recorder(prepared);
  const left = new Set(misses);
  game.notes.name = name;
  while (game.outcome === 'playing' && game.inputs < most) {
    const { question } = game.state;
    game.step(
      question
        ? answerFor(game, prepared.exam.questions, !left.delete(question.id))
        : stepFor(game),
    );
  }
  return game;
}

/** An XLSX file. A cell is a text, a number, or the XML after its address. */
export function workbookOf(sheets, more = {}) {
  const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  const inside = (cell) =>
    cell.xml ??
    (typeof cell === 'number'
      ? `><v>${cell}</v>`
      : ` t="inlineStr"><is><t xml:space="preserve">${escaped(cell)}</t></is>`);
  const rowOf = (cells, row) =>
    `<row r="${row + 1}">${cells.map((cell, col) => `<c r="${String.fromCharCode(65 + col)}${row + 1}"${inside(cell)}</c>`).join('')}</row>`;
  const each = (make) =>
    Object.keys(sheets)
      .map((name, index) => make(index + 1, name))
      .join('');
  const base = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${base}"><sheets>${each((n, name) => `<sheet name="${name}" sheetId="${n}" r:id="r${n}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((n) => `<Relationship Id="r${n}" Type="${base}/worksheet" Target="worksheets/sheet${n}.xml"/>`)}<Relationship Id="s" Type="${base}/styles" Target="styles.xml"/></Relationships>`,
    'xl/styles.xml':
      '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="9"/><xf numFmtId="14"/></cellXfs></styleSheet>',
    ...Object.fromEntries(
      Object.values(sheets).map((rows, index) => [
        `xl/worksheets/sheet${index + 1}.xml`,
        `<worksheet><sheetData>${rows.map(rowOf).join('')}</sheetData></worksheet>`,
      ]),
    ),
    ...more,
  };
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])),
  );
}
