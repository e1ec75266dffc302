// One person after another at the same terminal: whose game it is, and what is kept for them.
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Recorder } from '../../src/recording/Recorder.js';
import { readChildren } from '../../src/modes/letters/progress/progress.js';
import { escape, lacks, read } from '../support/files.js';
import { Headless } from '../support/Headless.js';
import { MemoryFiles } from '../support/MemoryFiles.js';
import { CORRIDOR, quizOf, SHEET, sit } from '../support/quizzes.js';
import { prepareScenario } from '../support/scenarios.js';
import { ESCAPE, Tmux } from '../support/Tmux.js';

const LETTERS = read('test/fixtures/v2/pages/letters.yaml');

beforeEach(() => vi.useFakeTimers({ toFake: ['performance'] }));
afterEach(() => vi.useRealTimers());

/** Opens a game. `slowly` presses keys, and `choose` clicks, as someone does who reads first. */
function open(recorder, flags?) {
  const ui = new Headless({ scene: 'play', load: async () => recorder }, flags);
  const pause = () => (ui.app.draw(), vi.advanceTimersByTime(900));
  const slowly = (...keys) => keys.forEach((key) => (pause(), ui.press(key)));
  const choose = async (text) => (await ui.shows(text), pause(), ui.click(text));
  return Object.assign(ui, { slowly, choose });
}
const quiz = (sheet = SHEET) => quizOf(sheet, { maze: CORRIDOR, tas: 0 });
const handInsOf = ({ files }) => files.list(files.home('hand-ins'));

it.each(['', '   ', '\u200b', '\u3164', '.'])(
  'takes %j for no name, typed or given',
  async (name) => {
    const recorder = new Recorder(await quiz());
    recorder.notes.name = name;
    const ui = open(recorder);
    await ui.shows('What is your name');
    ui.paste(name);
    ui.slowly('enter');
    expect([ui.text, ui.app.games.last]).toEqual([
      expect.stringContaining('name first'),
      undefined,
    ]);
  },
);

it.skipIf(lacks('tmux'))('refuses a blank name at a prompt, and in a flag', async () => {
  const tmux = new Tmux(`${ESCAPE} cpp.csv --plain`);
  await tmux.shows('What is your name');
  tmux.command(' ');
  await tmux.shows(/What is your name[^]*What is your name/);
  tmux.command('Ann');
  await tmux.shows('Type one or more keys');
  expect(escape(['cpp.csv', '--name', ' '])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--name needs a name'),
  });
});

it('asks for a name again for another round, and leads back to the code from the menu', async () => {
  const ui = open(sit(await quiz(), { name: 'Ann' }));
  await ui.choose('Copy the code');
  const code = ui.clipboard;
  ui.slowly('escape');
  await ui.choose('Another round');
  await ui.shows('What is your name');
  expect(ui.text).not.toContain('Ann');
  ui.slowly(...'Bob', 'enter');
  expect(ui.app.games.last.notes.name).toBe('Bob');

  const later = new Headless({ scene: 'menu' }, { files: ui.files });
  later.press('h', 'enter');
  await later.shows('Ann: 3 of 3');
  later.press('enter');
  expect(later.clipboard).toBe(code);
});

it('offers another game after a quiz that is won, but not in the middle of one', async () => {
  const quitter = open(sit(await quiz(), { name: 'Bob', most: 0 }));
  await quitter.shows('Bob');
  quitter.slowly('q', 'y');
  await quitter.shows('Another round');
  expect(quitter.text).not.toContain('Try the');
  const winner = open(sit(await quiz(), { name: 'Ann' }));
  await winner.choose('Try the Degree');
  await winner.shows('Climb 15 floors');
});

it('offers a student only their own game of the same quiz', async () => {
  const files = new MemoryFiles();
  const first = open(sit(await quiz(), { name: 'Zoë Li', most: 1 }), { files });
  await first.shows('Zoë Li');
  await first.app.close();
  for (const [sheet, name, isOffered] of [
    [SHEET, ' zoe\u0308  LI', true],
    [SHEET, 'Zoë', false],
    [SHEET.replace('frees', 'releases'), 'Zoë Li', false],
  ]) {
    const ui = open(new Recorder(await quiz(sheet)), { files });
    await ui.shows('What is your name');
    ui.paste(name);
    ui.slowly('enter');
    expect(ui.text.includes('Go on with your game')).toBe(isOffered);
  }
});

it('keeps one hand-in for one state of a game, and the save of a win whose hand-in cannot be written', async () => {
  const ui = open(sit(await quiz(), { name: 'Ann', most: 0 }));
  await ui.shows('Ann');
  for (let time = 0; time < 2; time++) {
    ui.slowly('q', 'y');
    await ui.choose('Play on');
  }
  expect(handInsOf(ui)).toHaveLength(1);

  const files = new MemoryFiles();
  const write = files.write.bind(files);
  files.write = (contents) => {
    if ([...contents.keys()][0].includes('hand-ins')) throw new Error('no room');
    write(contents);
  };
  const winner = open(sit(await quiz(), { name: 'Bob' }), { files });
  await winner.shows('was not kept');
  await winner.choose('Menu');
  await winner.app.save();
  expect(winner.saves).toMatchObject([{ name: 'Bob' }]);
});

it('takes a double click on a row as one click', async () => {
  const ui = open(sit(await quiz(), { name: 'Ann', most: 0 }));
  await ui.shows('Ann');
  ui.slowly('q');
  const at = ui.find('Yes: give up');
  for (let time = 0; time < 2; time++) {
    vi.advanceTimersByTime(200);
    ui.mouse('down', ...at);
  }
  expect([ui.text, ui.clipboard]).toEqual([expect.stringContaining('You gave up'), undefined]);
});

it("asks who plays a letter game's next round, and keeps each child's game and progress", async () => {
  const ui = open(new Recorder(prepareScenario(LETTERS)));
  const answer = (count) => {
    for (let done = 0; done < count; done++) ui.slowly(ui.app.games.last.state.target);
  };
  await ui.choose('Duck');
  ui.slowly(...'Ann', 'enter');
  await ui.shows('Ann · Seed');
  answer(3);
  await ui.choose('Again');
  await ui.shows('Who is playing');
  ui.slowly('2', '1', ...'Bo', 'enter');
  await ui.shows('Bo · Seed');
  answer(1);
  await ui.app.close();
  const tries = readChildren(ui.files).map(({ name }) => name);
  expect([tries, ui.saves]).toMatchObject([
    ['Ann', 'Bo'],
    [{ spec: { options: { player: 'Bo' } } }],
  ]);

  const later = open(new Recorder(prepareScenario(LETTERS, {}, '8')), { files: ui.files });
  await later.choose('Bo');
  await later.choose('Go on');
  await later.shows('Bo · Seed');
  expect(later.app.games.last.inputs).toBe(1);
});

it('does not ask again for a child who was named on the command line', async () => {
  const ui = open(new Recorder(prepareScenario(LETTERS, { player: 'Ann' })), { player: 'Ann' });
  await ui.shows('Ann · Seed');
  for (let time = 0; time < 3; time++) ui.slowly(ui.app.games.last.state.target);
  await ui.choose('Again');
  await ui.shows('Ann · Seed');
  expect(ui.app.games.last.inputs).toBe(0);
});

it.each([
  [undefined, 'Which words?'],
  ['food', 'Bo · Seed'],
])(
  'gives a child who takes over the words that all are to have (%s), or asks',
  async (category, next) => {
    const game = prepareScenario(read('mazes/letters.yaml'), { player: 'Ann', category: 'food' });
    const ui = open(new Recorder(game), { isShared: true, category });
    await ui.shows('Ann · Seed');
    ui.slowly('escape');
    await ui.choose('Who is playing');
    await ui.choose('Duck');
    ui.slowly(...'Bo', 'enter');
    await ui.shows(next);
  },
);
