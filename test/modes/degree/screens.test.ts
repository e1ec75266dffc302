// A degree on the full screen: cards, losses, choices, the ending and what is kept.
import { describe, expect, it, vi } from 'vitest';
import { prepareGame } from '../../../src/catalog/modes.js';
import { Career } from '../../../src/modes/degree/ui/Career.js';
import { Recorder } from '../../../src/recording/Recorder.js';
import { Shelf } from '../../../src/recording/Shelf.js';
import { degreeOf, planOf, specOn } from '../../support/degrees.js';
import { read } from '../../support/files.js';
import { Headless } from '../../support/Headless.js';
import { MemoryFiles } from '../../support/MemoryFiles.js';

const fail = (message) => expect.fail(message);
const TERM = `${'DDU1'.repeat(4)}DDDD111`;
const WIN = [TERM, TERM, TERM].join('1');
const DAILY = { seed: '2026-01-02', generated: { style: 'degree', isDaily: true } };

/** A run on the screen, after some keys. */
async function playing(spec, keys = '', files?) {
  const game = new Recorder(await prepareGame(spec));
  for (const key of keys) game.step(key);
  const ui = new Headless({ scene: 'play', load: async () => game }, { files });
  await ui.shows('Seed');
  return Object.assign(ui, { game });
}

/** Presses each key when the screen has been up long enough to be read. */
function calmly(ui, ...keys) {
  const clock = vi.spyOn(performance, 'now');
  let time = performance.now();
  for (const key of keys) {
    clock.mockReturnValue((time += 1000));
    ui.app.draw();
    ui.press(key);
  }
  ui.app.gate.admits('escape');
  clock.mockRestore();
}

it('welcomes a newcomer from the menu, and makes the next floors ahead', async () => {
  const ui = new Headless({ scene: 'menu' });
  ui.press('f');
  await ui.shows('Climb 15 floors with 3 lives');
  calmly(ui, 'escape');
  await ui.shows('Start here');
  calmly(ui, 'f');
  await ui.shows('Climb 15 floors with 3 lives');
  ui.press('enter');
  await ui.shows('Floor 1 of 15');
  ui.squeeze();
  const { campus, placesAhead } = ui.app.games.last.game;
  await vi.waitFor(() =>
    expect(placesAhead.map((place) => campus.has(place))).toEqual([true, true, true]),
  );
});

it('draws a saved run in the menu with a picture for every piece', async () => {
  const { app, files } = await playing(specOn({ '0.0.0': planOf('@..$.%') }), 'D');
  await app.save();
  const ui = new Headless({ scene: 'menu' }, { files });
  await ui.shows('The latest is');
  expect(ui.text).toContain('▀'.repeat(6 * 4));
  expect(ui.text).not.toMatch(/[$%]/);
});

it("frames a floor of six rows on all sides, and keeps the name of a card off a sleeper's count", async () => {
  const map = `@......^ ${'........ '.repeat(4)}.....<$<`;
  const ui = await playing(specOn({ '0.0.0': planOf(map, { cards: ['realloc'] }) }));
  expect(ui.lines.filter((line) => line.includes('▀'))).toHaveLength(6 * 3 + 2);
  ui.press('1');
  expect(ui.text.match(/z4|realloc/g).sort()).toEqual(['realloc', 'z4', 'z4']);
});

it('shows what a card would do, and spends it only on Enter', async () => {
  const ui = await playing(specOn({ '0.0.0': planOf('@.....C.^') }));
  ui.press('2');
  expect(ui.text).toContain('This is what swap right would do.');
  ui.squeeze();
  ui.press('a', 'enter');
  expect(ui.text).toContain('Not that way: swap can go right.');
  ui.press('1');
  expect(ui.text).toContain('This is what sleep would do.');
  ui.press('escape', '4', '6');
  expect(ui.game.inputs).toBe(0);
  ui.click('2 swap');
  ui.press('enter');
  expect(ui.game.state).toMatchObject({ hand: ['sleep'], student: [0, 6] });
});

it('asks before a certain catch, holds the lost floor, and plays the way out', async () => {
  const ui = await playing(specOn({ '0.0.0': planOf('@...C.^') }));
  ui.type('dds');
  expect([ui.text, ui.game.state.turn]).toEqual([
    expect.stringContaining('That step gets you caught'),
    1,
  ]);
  expect(ui.text).toContain('> No');
  ui.press('y');
  expect(ui.text).toContain('Caught: the chaser reaches you. Two lives are left.');
  ui.squeeze();
  calmly(ui, 'd', 'e');
  await ui.shows('There was a way out, right up to your last move.');
  calmly(ui, ...Array(12).fill('right'));
  expect([ui.text, ui.game.state.turn]).toEqual([
    expect.stringContaining('Up the ladder, in time.'),
    2,
  ]);
  calmly(ui, 'enter');
  expect(ui.text).toContain('A fresh floor');
});

it('says when nothing can save you, and R gives the floor up', async () => {
  const ui = await playing(specOn({ '0.0.0': planOf('@...C.^') }, { options: { year: 6 } }));
  await ui.shows('No key and no card can save you now.');
  ui.press('r');
  ui.press('y');
  expect(ui.game.state.lives).toBe(2);
});

it('offers two doors, and takes no step for a choice', async () => {
  const offers = { 1.1: { tas: ['chaser', 'chaser', 'mirror'], cards: [], habit: 'hoodie' } };
  const ui = await playing(specOn({}, { offers }));
  ui.type('ddu2');
  for (const words of ['Card goto: Jump', 'Guarded by 2 chasers and 1 mirror', 'Habit hoodie'])
    expect(ui.text).toContain(words);
  ui.squeeze();
  calmly(ui, '2');
  expect(ui.game.game.progress.place).toEqual({ depth: 1, door: 1, retake: 0 });
});

it('shows the last loss before the ending, says what is next, and keeps a record', async () => {
  const ui = await playing(specOn(), 'DDU1DDU1RR');
  calmly(ui, 'r', 'y');
  expect(ui.text).toContain('No life is left.');
  calmly(ui, 'enter');
  for (const words of ['[##---][-----][-----]', 'A win opens', 'Systems major', 'Another run'])
    expect(ui.text).toContain(words);
  calmly(ui, 'k', 'A', 'enter');
  expect(new Shelf(ui.files, 'records').read()).toMatchObject([{ recording: { name: 'A' } }]);
  expect([ui.text.includes('Keep it'), new Career(ui.files, fail).best.depth]).toEqual([false, 2]);
});

it('opens a major and a year by a win, once, and starts a run with them', async () => {
  const files = new MemoryFiles();
  let ui;
  for (const words of ['Now open', 'A win in year 2 opens']) {
    ui = await playing(specOn(), WIN.slice(0, -1), files);
    calmly(ui, '1');
    expect(ui.text).toContain(words);
  }
  calmly(ui, 'enter');
  await ui.shows('Which major?');
  expect(ui.text).toMatch(/Systems[^]*Not open yet\W+Security\W+Theory/);
  ui.press('down', 'enter', 'enter');
  await ui.shows('Floor 1 of 15');
  expect(ui.app.games.last.prepared.spec.options).toEqual({ major: 'systems', year: 2 });
  expect(ui.app.games.last.prepared.isGenuine()).toBe(true);
});

it("counts only a day's first run, even one that was left halfway", async () => {
  const files = new MemoryFiles();
  const first = await playing(specOn({}, DAILY), '', files);
  first.type('.ddu');
  await first.app.close();
  const second = await playing(specOn({}, DAILY), WIN.slice(0, -1), files);
  calmly(second, '1');
  expect(second.text).toContain("Only the day's first run counts");
  expect(second.text).not.toContain('Keep it');
  expect([...second.app.partingLines]).toEqual([
    'CS 162 degree 2026-01-02 [#----][-----][-----] score 3, 4 turns',
  ]);
});

it("goes on with the day's run from the menu", async () => {
  const files = new MemoryFiles();
  const open = async () => {
    const ui = new Headless({ scene: 'menu' }, { files });
    ui.press('y', 'down', 'enter');
    await ui.shows('Floor 1 of 15');
    return ui;
  };
  const ui = await open();
  ui.press('1', 'enter');
  await ui.app.close();
  expect((await open()).app.games.last.state).toMatchObject({ turn: 1, hand: ['swap'] });
});

describe('degree.json', () => {
  const careerOf = (text, warn = fail) => {
    const files = new MemoryFiles();
    files.write(new Map([[files.home('degree.json'), text]]));
    return [new Career(files, warn), files];
  };

  it('opens as a release stored it', () => {
    const [career] = careerOf(read('test/fixtures/v1/degree.json'));
    expect(career).toMatchObject({ majors: 2, years: 2, best: { depth: 15 } });
    expect(career.firstOf('2026-12-31')).toMatchObject({ depth: 15, hinted: false });
  });

  it('is left as it is if it cannot be read', async () => {
    const warnings = [];
    const [career, files] = careerOf('{', (message) => warnings.push(message));
    career.keep((await degreeOf('7')).start(), false, true);
    expect([
      warnings.length,
      Buffer.from(files.read(files.home('degree.json'))).toString(),
    ]).toEqual([2, '{']);
  });
});
