// A quiz on the screen, and in the editor.
import { afterEach, describe, expect, it, vi } from 'vitest';
import { prepareGame } from '../../../src/catalog/modes.js';
import { readGameFile } from '../../../src/catalog/sources.js';
import { sittingIn } from '../../../src/classroom/code/handInCode.js';
import { codesIn, unpack } from '../../../src/classroom/inbox/findCodes.js';
import { Recorder } from '../../../src/recording/Recorder.js';
import { readText } from '../../../src/store/Files.js';
import { Headless } from '../../support/Headless.js';
import { MemoryFiles } from '../../support/MemoryFiles.js';
import { answerFor, CORRIDOR, quizOf, SHEET, stepFor } from '../../support/quizzes.js';

afterEach(() => vi.useRealTimers());

/** A game past its question for a name. `slowly` presses keys as someone does who reads first. */
async function start(prepared) {
  const game = new Recorder(prepared);
  const ui = new Headless({ scene: 'play', load: async () => game });
  await ui.shows('What is your name?');
  vi.useFakeTimers({ toFake: ['performance'] });
  const slowly = (...keys) =>
    keys.forEach((key) => (ui.app.draw(), vi.advanceTimersByTime(900), ui.press(key)));
  slowly(...'Ann', 'enter');
  const walkUntilAsked = () => {
    while (!game.state.question) slowly(stepFor(game));
  };
  return Object.assign(ui, { game, slowly, walkUntilAsked });
}
const inCorridor = (sheet) => quizOf(sheet, { maze: CORRIDOR, tas: 0 });

it('keeps the keys of the maze out of a typed answer, and the answer out of the maze', async () => {
  const ui = await start(await inCorridor('question,answer,why\nWhich?,was,As it was.'));
  ui.walkUntilAsked();
  const { student } = ui.game.state;
  ui.press(...'ddsd');
  ui.slowly(...'sad', 'enter', ...'dd');
  expect(ui.text).toMatch(
    /You typed: sad[^]*Not right[^]*The answer is: was[^]*As it was[^]*The skill stays/,
  );
  ui.squeeze();
  ui.slowly('enter');
  expect([ui.game.state.student, ui.text]).toEqual([student, expect.stringContaining('Mastered')]);
});

it('shows code as it is written, scrolls a long question, and takes a click on a choice', async () => {
  const code = Array.from(
    { length: 30 },
    (_, line) => `${' '.repeat(line % 3)}line${line} {bold}\x1b[0m`,
  ).join('\n');
  const ui = await start(await inCorridor(`question,code,answer,wrong1\nLong?,"${code}",yes,no`));
  ui.walkUntilAsked();
  expect([
    ui.find('line2 {bold}\\x1b[0m')[0] - ui.find('line0')[0],
    ui.text.includes('yes'),
    ui.text.includes('more'),
  ]).toEqual([2, false, true]);
  ui.squeeze();
  ui.slowly('pagedown', 'pagedown');
  ui.click('yes');
  expect([ui.game.state.held, ui.text]).toEqual([1, expect.stringContaining('Right!')]);
});

it('ticks and unticks the choices of a select-all question, and answers only at Enter', async () => {
  const ui = await start(
    await inCorridor('question,answer,answer2,wrong1,kind\nWhich?,oak,elm,cod,all'),
  );
  ui.walkUntilAsked();
  const digitOf = (choice) => String(ui.game.state.question.choices.indexOf(choice) + 1);
  ui.slowly('enter', digitOf('cod'), digitOf('oak'), digitOf('cod'));
  ui.click('elm');
  expect(ui.text.match(/\[\*\] \w+/g).sort()).toEqual(['[*] elm', '[*] oak']);
  ui.slowly('enter');
  expect([ui.game.state.held, ui.text]).toEqual([1, expect.stringContaining('Right!')]);
});

it('ends with a mark, a code, a recording and what was missed', async () => {
  const prepared = await inCorridor(SHEET);
  const ui = await start(prepared);
  for (let answers = 0; ui.game.outcome === 'playing';) {
    if (!ui.game.state.question) ui.slowly(stepFor(ui.game));
    else {
      const input = answerFor(ui.game, prepared.exam.questions, answers++ > 0);
      ui.slowly(...(input.length > 1 ? [...input.slice(1, -1), 'enter'] : [input]), 'enter');
    }
  }
  expect(ui.text).toMatch(/Ann: 2 of 3 right first time[^]*Ann-quiz-7.json[^]*you missed/);
  ui.slowly('enter');
  expect(unpack(codesIn(ui.text)[0], sittingIn).name).toBe('Ann');
  expect([...ui.app.partingLines]).toContain(ui.clipboard);
  ui.slowly('escape', 'end', 'enter');
  await ui.app.save();
  expect([ui.files.list(ui.files.home('hand-ins')), ui.saves]).toEqual([['Ann-quiz-7.json'], []]);
});

it('hands in what there is when the student gives up, and keeps the game', async () => {
  const ui = await start(await inCorridor(SHEET));
  ui.walkUntilAsked();
  ui.slowly('escape');
  expect(ui.text).not.toMatch(/Edit|Menu/);
  ui.slowly('down', 'enter', 'y');
  expect(ui.text).toContain('with 3 not yet asked');
  await ui.app.save();
  expect(ui.saves).toMatchObject([{ name: 'Ann' }]);
});

describe('the editor', () => {
  async function open(name, contents) {
    const files = new MemoryFiles();
    files.write(new Map(Object.entries(contents)));
    const ui = new Headless({ scene: 'edit', path: name }, { files });
    await ui.shows('8 Questions');
    const saved = async (path) => {
      const { owner, sources } = await readGameFile(files, path);
      return prepareGame({ mode: owner.name, seed: '1', title: '', options: {}, sources });
    };
    return Object.assign(ui, { saved });
  }

  it('starts a game from a sheet, which it never overwrites', async () => {
    const ui = await open('/q.csv', { '/q.csv': SHEET });
    ui.press('v');
    expect(ui.text).toContain('int* p = &x;');
    ui.squeeze();
    ui.press('escape', ']', 'ctrl-s', 'ctrl-u', ...'/q.csv', 'enter', 'y');
    expect(readText(ui.files, '/q.csv')).toBe(SHEET);
    ui.press('ctrl-s', 'ctrl-u', ...'/q.yaml', 'enter');
    const { exam, start } = await ui.saved('/q.yaml');
    const [first, second, third] = (await quizOf()).exam.questions;
    expect([exam.questions, start().state.doors.length]).toEqual([[second, first, third], 1]);
  });

  it('adds, changes, pastes and imports questions, and draws a door', async () => {
    const ui = await open('/s.yaml', {
      '/s.yaml': `title: T\nmaze: |\n${CORRIDOR.replace(/^(?=.)/gm, '  ')}`,
      '/more.txt': 'It is.{T}\n\nEssay{}',
    });
    ui.press(
      'o',
      'up',
      ' ',
      '8',
      'a',
      ...'Why?',
      'enter',
      ...'007',
      'enter',
      ...'no',
      'enter',
      'enter',
    );
    ui.press(
      'enter',
      'down',
      'enter',
      ...'if (a)',
      'enter',
      'tab',
      ...'b;',
      'up',
      'home',
      'delete',
      'I',
      'escape',
      'escape',
    );
    ui.paste('Pasted?\tyes\tno\tnever\n');
    await ui.shows('No headings');
    ui.press('enter');
    await ui.shows('1 question added');
    ui.press('i', ...'/more.txt', 'enter');
    await ui.shows('Line 3: skipped: it is an essay');
    ui.press('escape', 'ctrl-s');
    const { exam, start } = await ui.saved('/s.yaml');
    expect([exam.questions, start().state.doors]).toMatchObject([
      [
        { text: 'Why?', code: 'If (a)\n    b;', answers: ['007'], wrong: ['no'] },
        { text: 'Pasted?', wrong: ['no', 'never'] },
        { answers: ['True'] },
      ],
      [[1, 2]],
    ]);
  });

  it("leaves a scenario's questions in their file until they are changed", async () => {
    const ui = await open('/s.yaml', {
      '/s.yaml': 'questions: q.csv\nrules: [{ when: climb, do: [ask: 1] }]\n',
      '/q.csv': SHEET,
    });
    ui.press('w', 'enter', 'escape', 'ctrl-s');
    expect(readText(ui.files, '/s.yaml')).toMatch(
      /questions: q.csv[^]*asks:\s+(\[ ?ta, door|- ta)/,
    );
    ui.press(']', 'ctrl-s');
    expect([readText(ui.files, '/s.yaml'), readText(ui.files, '/q.csv')]).toEqual([
      expect.stringMatching(/question: Which keyword[^]*ask: "?2/),
      SHEET,
    ]);
  });
});
