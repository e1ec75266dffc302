// What a shared page keeps, and for whom: across students, tabs, reloads and releases.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { inputsOf } from '../../../src/recording/KeyTable.js';
import { escape, fileWith, lacks, read, WINNING_KEYS } from '../../support/files.js';
import { openPage, share, shareNearWin } from '../../support/browser/pages.js';
import { CORRIDOR, quizOf, sit } from '../../support/quizzes.js';

const FIXTURES = 'test/fixtures/v2/pages';
const SHEET = 'question,answer,wrong1\nFirst?,yes,nope\n';
const CODE = /\[ESCAPE[^\]]*\]/;

describe.skipIf(lacks('chromium')).concurrent('a page', () => {
  /** Adds `name`, which answers the question for one, and `code`, which reads a hand-in's. */
  async function open(file, { onTestFinished }, options?) {
    const ui = await openPage(file, {
      reducedMotion: 'reduce',
      ...options,
      onFinished: onTestFinished,
    });
    const { page, shows, choose } = ui;
    const name = async (typed, wanted) => {
      await shows('What is your name');
      await page.keyboard.type(`${typed}\n`);
      await shows(wanted);
    };
    const code = async () => {
      await choose('Copy the code', CODE);
      const [shown] = CODE.exec(await ui.text());
      await page.keyboard.press('Escape');
      return shown.replace(/\s/g, '');
    };
    return { ...ui, name, code };
  }

  it("keeps each student's quiz and code apart, and has a menu that does what it says", async (test) => {
    const sheet = fileWith(SHEET, 'q.csv');
    const file = share(fileWith(CORRIDOR), '--questions', sheet, '--seed', '7', '--tas', '0');
    const inputs = inputsOf(sit(await quizOf(SHEET, { maze: CORRIDOR, tas: 0 })).toRecording());
    const { page, pass, shows, text, choose, name, code } = await open(file, test);
    await name('  ', 'Type your name first');
    await name('Ann', 'Ann · Seed 7');
    await page.keyboard.type('wq');
    await choose('Yes: give up', 'You gave up');
    const annsCode = await code();

    await page.reload();
    await name('Bob', 'Bob · Seed 7');
    for (const input of inputs) {
      if (/\d/.test(input)) {
        await pass();
        await page.keyboard.type(`${input}`);
        await choose('Go on', /^(?![^]*First\?[^]*Right!)/);
      } else await page.keyboard.type(input);
    }
    await shows('Bob: 1 of 1');
    const bobsCode = await code();
    await choose('Another round', 'What is your name');
    await name('Cy', 'Cy · Seed 7');
    await page.keyboard.type('ql');
    await shows(/Play[^]*Continue[^]*Hand-ins[^]*Settings/);
    await choose('Settings', 'Animation');
    await page.keyboard.press('Escape');
    await choose('Hand-ins', /Bob, [^]*Ann, /);
    await choose('Bob', 'Bob: 1 of 1');
    expect(await code()).toBe(bobsCode);

    await page.reload();
    await name('ann', 'Welcome back, ann');
    await choose('Your code', 'Ann: 0 of 0');
    expect(await code()).toBe(annsCode);
    await page.keyboard.press('Escape');
    await choose('Go on with your game', 'Ann · Seed 7');
    expect(await text()).toContain('Welcome back.');
    const codes = fileWith(`${annsCode}\n${bobsCode}`);
    expect(JSON.parse(escape(['report', codes, '--quiz', sheet, '--json']).stdout)).toMatchObject({
      students: [{ name: 'Bob', outcome: 'escaped' }],
      rejected: [{ name: 'Ann' }],
    });
  });

  it('opens what the release of the fixtures stored, when the same games are shared again', async (test) => {
    const before = `if (!localStorage.length) Object.assign(localStorage, ${read(`${FIXTURES}/storage.json`)})`;
    const pageOf = (...args) => open(share(...args, '--seed', '7'), test, { before });
    await (await pageOf('maze.txt')).shows(/Turn +3/);

    const quiz = await pageOf(`${FIXTURES}/quiz.csv`, '--tas', '0');
    await quiz.name('Ann', 'Welcome back, Ann');
    await quiz.choose('Go on with your game', /Turn +5/);
    await quiz.page.keyboard.type('q');
    await quiz.choose('Yes: give up', /Ann: 0 of 1[^]*Copy the code/);

    const letters = await pageOf(`${FIXTURES}/letters.yaml`);
    await letters.choose('Bo', 'Go on');
    await letters.choose('Go on', /Bo · Seed 7[^]*Find B/);
  });

  it.for([
    [
      'a scenario with questions',
      `maze: ${JSON.stringify(CORRIDOR)}\nquestions: [{ question: Q, answer: a }]`,
      'What is your name',
    ],
    [
      'a letter game of the first version',
      'screens: { a: { elements: [letter], on-show: [choose-target] } }',
      'Who is playing',
    ],
  ])('asks the next person to %s who they are', async ([, scenario, question], test) => {
    const { page, pass, shows, text } = await open(share(fileWith(scenario, 'a.yaml')), test);
    await shows(question);
    await page.keyboard.type(`${question.startsWith('Who') ? '1' : ''}Ann\n`);
    await shows('Ann · Seed');
    await pass();
    await page.keyboard.type('w');
    await page.reload();
    await shows(question);
    expect([await text(), await page.evaluate('JSON.stringify(localStorage)')]).toEqual([
      expect.not.stringContaining('Seed'),
      expect.stringContaining('/saves/'),
    ]);
  });

  it('is not taken back by an old tab, whether or not that was played in', async (test) => {
    const file = share('maze.txt', '--seed', '7');
    const played = await open(file, test);
    await played.shows(/Turn +0/);
    await played.page.keyboard.type(`${WINNING_KEYS.slice(0, 3)}q`);
    await played.shows('It is saved');
    const [idle, fresh] = await Promise.all(
      [1, 2].map(() => open(file, test, { context: played.context })),
    );
    await Promise.all([idle, fresh].map(({ shows }) => shows(/Turn +3/)));
    await fresh.page.keyboard.type(WINNING_KEYS.slice(3, 12));
    for (const { page, shows } of [fresh, played, idle]) {
      await page.reload();
      await shows(/Turn +12/);
    }
  });

  it.for([
    ['a maze', ['maze.txt'], 'hy'],
    ['a floor', ['--mode', 'semester', '--floor', '1'], 'h'],
  ])(
    'keeps the mark of a hint that came before the first move of %s',
    async ([, args, keys], test) => {
      const { page, shows } = await open(share(...args), test);
      await shows(/Turn +0/);
      await page.keyboard.type(keys);
      await shows('Hinted');
      await page.reload();
      await shows(/Hinted[^]*Turn +0/);
    },
  );

  it.for([
    `Object.defineProperty(window, 'localStorage', { get() { throw new Error('no'); } })`,
    `Storage.prototype.setItem = () => { throw new Error('full'); }`,
  ])(
    'claims no save where storage fails, and keeps a code while it is open (%#)',
    async (before, test) => {
      const file = share(`${FIXTURES}/quiz.csv`, '--seed', '7');
      const { page, shows, choose, name } = await open(file, test, { before });
      await name('Ann', /Turn +0/);
      await page.keyboard.type('sq');
      await shows('It could not be saved');
      await choose('Yes: give up', 'was not kept');
      await choose('Another round', 'What is your name');
      await name('Ann', 'Your code');
    },
  );

  it('says only once that storage is refused, and not again for a child who is new', async (test) => {
    const before = `Object.defineProperty(window, 'localStorage', { get() { throw new Error('no'); } })`;
    const { page, shows, text } = await open(share(`${FIXTURES}/letters.yaml`), test, { before });
    await shows('refuses to store');
    await shows('Duck');
    await page.keyboard.type('1Bo\n');
    await shows('Find');
    expect(await text()).not.toContain('Progress not kept');
  });

  it('gives the recording that is being watched, and none in the menu', async (test) => {
    const { file, before, left } = await shareNearWin(1);
    const ui = await open(file, test, { before });
    const { page, shows, choose } = ui;
    await shows(/Turn +96/);
    await page.keyboard.type(left);
    await choose('See the result', 'Type a name');
    await page.keyboard.type('Ann\n');
    await choose('Menu', /Play\s+Records/);
    expect([await ui.text(), await page.isVisible('#download')]).toEqual([
      expect.not.stringContaining('Continue'),
      false,
    ]);
    await choose('Play', /Turn +0/);
    await page.keyboard.type('qy');
    await choose('Records', 'Ann');
    await choose(/Ann/, 'Playing');
    expect(JSON.parse(readFileSync(await ui.recording(), 'utf8'))).toMatchObject({
      name: 'Ann',
      keys: WINNING_KEYS.toUpperCase(),
    });
  });

  it.for([
    ['a storm', () => ['--mode', 'storm', '--size', 'small'], 'Time 0:00', 'Time 0:01'],
    [
      'a timer',
      () => [
        fileWith(
          'screens: { a: { on-show: [say: Wait, timer: 1], rules: [{ when: timer, do: [say: Late] }] } }',
          'a.yaml',
        ),
        '--mute',
      ],
      'Wait',
      'Late',
    ],
  ])('holds %s that is opened in a hidden tab', async ([, args, first, later], test) => {
    const before = `let isHidden = true;
      Object.defineProperty(document, 'hidden', { get: () => isHidden });
      window.reveal = () => { isHidden = false; document.dispatchEvent(new Event('visibilitychange')); }`;
    const { page, pass, shows, recording } = await open(share(...args()), test, { before });
    await shows(first);
    await pass(1500);
    expect(JSON.parse(readFileSync(await recording(), 'utf8')).keys).toBe('');
    await page.evaluate('reveal()');
    await page.keyboard.type('d');
    await shows(later);
  });
});
