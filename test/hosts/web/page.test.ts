// Shared pages, end to end in Chromium, from file: addresses.
import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { PNG } from 'pngjs';
import { describe, expect, it, vi } from 'vitest';
import { prepareGame } from '../../../src/catalog/modes.js';
import { bestOf } from '../../../src/modes/semester/solver/measures.js';
import { inputsOf } from '../../../src/recording/KeyTable.js';
import { escape, fileWith, lacks, read, ROOT, WINNING_KEYS } from '../../support/files.js';
import { openPage, PHONE, share, shareQuiz } from '../../support/browser/pages.js';
import { CORRIDOR } from '../../support/quizzes.js';

it('writes a page under 1 MB with no path in it, and replaces none without --force', () => {
  const html = read(share());
  const out = fileWith(html, 'game.html');
  expect([
    Buffer.byteLength(html) < 1e6,
    html.includes(ROOT),
    html.includes("default-src 'none'"),
  ]).toEqual([true, false, true]);
  expect(
    [[], ['--force']].map((more) => escape(['share', 'maze.txt', '--output', out, ...more]).status),
  ).toEqual([2, 0]);
});

if (lacks('chromium'))
  console.warn('There is no chromium on the PATH, so the tests of shared pages are skipped.');

describe.skipIf(lacks('chromium'))('in Chromium', () => {
  it('wins the classic game, across a reload, beside another game, and finds par in a worker', async () => {
    const { page, context, shows, until, recording } = await openPage(
      share('maze.txt', '--seed', '7'),
    );
    await shows(/Turn +0/);
    await page.keyboard.type(WINNING_KEYS.slice(0, 20));
    await until('news.innerText', (news) => expect(news).toMatch(/Turn 20.*You are at row/));
    await (await openPage(share('maze.txt', '--seed', '8'), { context })).shows(/Turn +0/);
    await page.reload();
    await shows(/Turn +20/);
    await page.keyboard.type(WINNING_KEYS.slice(20));
    await shows(/You escaped in \d+ turns. Par is \d+/);
    expect(escape(['replay', await recording(), '--must-escape', '--quiet']).status).toBe(0);
  });

  it('finishes a quiz by taps and an input method, and the report reads its code and its recording', async () => {
    const markup = '</script><img src=x onerror=alert(1)>';
    const { file, sheet } = shareQuiz(
      `question,answer,wrong1\n${markup},yes,no\nWhich café?,école,\n`,
      CORRIDOR,
    );
    const ui = await openPage(file, PHONE);
    const { page, pass, context, shows, text, downloaded } = ui;
    const tap = async (name) => (await pass(), ui.control(name).tap());
    await shows('What is your name');
    expect(await page.locator('#field').evaluate((field) => field.outerHTML)).toMatch(
      /(?=.*autocapitalize="(off|none)")(?=.*autocorrect="off")(?=.*spellcheck="false")/,
    );
    await page.keyboard.insertText('<b>Zoë');
    await tap('Start');
    const cdp = await context.newCDPSession(page);
    for (let taps = 0; !(await text()).includes('ESCAPED'); taps++) {
      expect(taps).toBeLessThan(12);
      const now = await text();
      if (now.includes('Go on')) await tap('Go on');
      else if (now.includes('café')) {
        await cdp.send('Input.imeSetComposition', {
          text: '´',
          selectionStart: 1,
          selectionEnd: 1,
        });
        await page.keyboard.insertText('é');
        await page.keyboard.insertText('cole');
        await tap('Answer');
      } else await tap(now.includes(markup) ? 'yes' : 'Next');
    }
    await shows('<b>Zoë: 2 of 2');
    const recording = await downloaded(() => tap('Download the recording'));
    await tap('Copy the code');
    const code = fileWith(await page.evaluate(() => navigator.clipboard.readText()));
    for (const path of [code, recording])
      expect(
        JSON.parse(escape(['report', path, '--quiz', sheet, '--json']).stdout).students,
      ).toMatchObject([{ name: '<b>Zoë', outcome: 'escaped' }]);
  });

  it('plays a storm with held keys and the mouse, pauses when hidden, and replays in Node', async () => {
    const { page, shows, recording } = await openPage(
      share('--mode', 'storm', '--size', 'small', '--seed', '1'),
    );
    await shows('Press a key');
    await page.keyboard.down('d');
    await page.mouse.move(300, 200);
    await page.mouse.down();
    await shows('Time 0:01');
    await page.keyboard.up('d');
    await shows('Time 0:02');
    await page.evaluate(
      `Object.defineProperty(document, 'hidden', { value: true }); document.dispatchEvent(new Event('visibilitychange'))`,
    );
    await shows('Paused');
    const path = await recording();
    const inputs = inputsOf(JSON.parse(readFileSync(path, 'utf8'))).filter(
      (input) => input !== '~',
    );
    expect([inputs.length > 3, inputs.join()]).toEqual([true, expect.stringContaining('{aim')]);
    expect(escape(['replay', path, '--quiet']).status).toBe(0);
  });

  it("speaks in the game's language, takes a composed letter, and shows an image that it carries", async () => {
    const words = '[{ word: ñu, image: pics/a.png }, { word: oso, image: pics/a.png }]';
    const game = fileWith(
      `title: </title>&\nlanguage: es\nwords: ${words}\nscreens: { a: { elements: [picture], on-show: [choose-target: ñ, say: "Busca {target}"], rules: [{ when: target-key, do: [say: Bien] }] } }`,
      'a.yaml',
    );
    fileWith(
      PNG.sync.write({ width: 2, height: 2, data: Buffer.from('0a141eff'.repeat(4), 'hex') }),
      'pics/a.png',
      dirname(game),
    );
    const before = `window.said = []; speechSynthesis.speak = (line) => { said.push(line.lang + ' ' + line.text); setTimeout(() => line.onend()); }`;
    const { page, pass, shows } = await openPage(share(game, '--player', 'A'), { before });
    await shows('Busca');
    const middle = () =>
      page.evaluate(
        `(({ width, height } = document.querySelector('canvas')) => [...document.querySelector('canvas').getContext('2d').getImageData(width / 2, height / 2, 1, 1).data])()`,
      );
    await vi.waitFor(async () => expect(await middle()).toEqual([10, 20, 30, 255]), 20_000);
    await pass();
    await page.keyboard.insertText('n\u0303');
    await shows('Bien');
    expect([await page.title(), await page.evaluate('said')]).toEqual([
      '</title>&',
      ['es Busca eñe', 'es Bien'],
    ]);
  });

  it('keeps a key of the maze out of a typed answer until the player pauses', async () => {
    const { page, pass, shows } = await openPage(
      shareQuiz('question,answer\nCapital?,Paris\n', CORRIDOR).file,
    );
    await page.locator('#field').fill('Ann');
    await page.keyboard.press('Enter');
    await shows('Turn 0');
    // One task, so that a busy machine puts no pause between them.
    const wereTyped = await page.evaluate(`[...'ddddddddddsa'].map((key) =>
      document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true })))`);
    await shows('Capital?');
    expect(wereTyped).not.toContain(true);
    await pass();
    await page.keyboard.type('sad');
    expect(await page.inputValue('#field')).toBe('sad');
  });

  it("reaches a row's own button by Tab, and changes a key", async () => {
    const { page, shows } = await openPage(share('maze.txt', '--seed', '7'));
    const press = async (keys, wanted) => {
      for (const key of keys) await page.keyboard.press(key);
      await shows(wanted);
    };
    await shows('Turn 0');
    await press(['s', 'Escape', 'ArrowUp', 'Enter'], 'Continue');
    await press(['Enter'], 'Delete');
    await press(['Tab', 'Enter'], 'for good?');
    await press(['Tab', ' '], /ESCAPE Play Settings/);
    await press(['ArrowDown', 'Enter', 'ArrowDown', 'Enter', 'Enter'], 'Press the key');
    await press(['t'], 'step up T');
  });

  it('leaves the focus with the game after Get recording, by the mouse or by keys', async () => {
    const { page, shows, recording, downloaded } = await openPage(share('maze.txt', '--seed', '7'));
    const focused = () => page.evaluate('document.activeElement.id');
    await shows('Turn 0');
    await recording();
    expect(await focused()).toBe('title');
    await page.keyboard.press('Tab');
    expect(await focused()).toBe('download');
    await downloaded(() => page.keyboard.press('Enter'));
    expect(await focused()).toBe('title');
  });

  it.each([
    ['one game', ['maze.txt'], ''],
    ['the whole game', [], 'Start here'],
  ])(
    'stays on the menu of %s through a reload, and in a game through the next',
    async (_, args, way) => {
      const { page, pass, shows, choose, text } = await openPage(share(...args));
      if (way) await choose(way);
      await shows('Turn 0');
      await page.keyboard.type('s');
      await choose('Pause');
      await choose('Menu', 'Continue');
      await page.reload();
      await shows('Continue');
      await pass();
      expect(await text()).not.toContain('Turn 1');
      await choose('Continue');
      await choose(/turn 1/, 'Turn 1');
      await page.reload();
      await shows('Turn 1');
    },
  );

  it("paints a menu's picture when it is scrolled into sight, and not before", async () => {
    const { page, shows, until } = await openPage(share(), { ...PHONE, reducedMotion: 'reduce' });
    const painted = `[...document.querySelectorAll('.item canvas')].map(({ style }) => style.width !== '')`;
    await shows('ESCAPE');
    expect((await until(painted, ([first]) => expect(first).toBe(true))).at(-1)).toBe(false);
    await page.locator('.item').last().scrollIntoViewIfNeeded();
    await until(painted, (all) => expect(all.at(-1)).toBe(true));
  });

  it("copies the day's line", async () => {
    const ui = await openPage(share());
    const { page, shows, choose } = ui;
    await shows('ESCAPE');
    await page.keyboard.press('d');
    await shows(/Par \d/);
    const { spec } = JSON.parse(readFileSync(await ui.recording(), 'utf8'));
    await page.keyboard.type(`${bestOf((await prepareGame(spec)).floor.rows).keys}u`);
    await choose('Copy', 'Copied.');
    expect(await page.evaluate('navigator.clipboard.readText()')).toMatch(
      /^Escape from CS 162, [\d-]+: A in .* streak 1$/,
    );
  });

  it.each([
    [
      'the one that is marked',
      [
        ['Albert', false],
        ['Samantha', true],
      ],
      'Samantha',
    ],
    [
      "the system's own, where none is marked",
      [
        ['Albert', false],
        ['Samantha', false],
      ],
      null,
    ],
    [
      "the system's own, where all are",
      [
        ['Albert', true],
        ['Samantha', true],
      ],
      null,
    ],
    [
      'never one on a server',
      [
        ['Cloud', true, false],
        ['Albert', false],
      ],
      'Albert',
    ],
  ])('takes as its voice %s', async (_, voices, name) => {
    const listed = voices.map(([name, isDefault, localService = true]) => ({
      name,
      lang: 'en-US',
      default: isDefault,
      localService,
    }));
    const before = `window.SpeechSynthesisUtterance = class { voice = null };
      speechSynthesis.getVoices = () => ${JSON.stringify([{ name: 'Anna', lang: 'de-DE', default: true }, ...listed])};
      speechSynthesis.speak = ({ voice }) => (window.taken = [voice && voice.name]);`;
    const { page } = await openPage(share('letters.yaml'), { before });
    await vi.waitFor(
      async () => expect(await page.evaluate('window.taken')).toEqual([name]),
      20_000,
    );
  });

  it('plays a clip in an audio element, which no silent switch mutes', async () => {
    const game = fileWith(
      'clips: sounds\nscreens: { a: { elements: [letter], on-show: [choose-target], rules: [{ when: [target-key, wrong-key], do: [say: Hello] }] } }',
      'a.yaml',
    );
    const header =
      '524946464403000057415645666d74201000000001000100401f0000401f0000010008006461746120030000';
    fileWith(Buffer.from(header + '80'.repeat(800), 'hex'), 'sounds/hello.wav', dirname(game));
    const before = `delete window.AudioContext; const { play } = Audio.prototype;
      Audio.prototype.play = function () { return play.call(this).then(() => (window.seconds = this.duration)); };`;
    const { page, pass, shows } = await openPage(share(game, '--player', 'A'), { before });
    await shows('Seed');
    await pass();
    await page.keyboard.type('a');
    await vi.waitFor(
      async () => expect(await page.evaluate('window.seconds')).toBeCloseTo(0.1),
      20_000,
    );
  });

  it.each([
    [
      `Object.defineProperty(window, 'localStorage', { get() { throw new Error('no'); } })`,
      'refuses to store',
    ],
    [`Storage.prototype.setItem = () => { throw new Error('full'); }`, 'storage is full'],
  ])('says so and plays on where storage fails (%#)', async (before, warning) => {
    const { page, shows } = await openPage(share('maze.txt', '--seed', '7'), { before });
    await shows(/Turn +0/);
    await page.keyboard.type('ss');
    await shows(warning);
    await page.keyboard.type('s');
    await shows(/Turn +3/);
  });

  it('is the whole game with no editor, and leaves the browser its shortcuts', async () => {
    const { page, shows, text } = await openPage(share());
    await shows('from CS 162');
    expect(await text()).not.toMatch(/Edit|pours/);
    expect(
      await page.evaluate(
        `document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'r', ctrlKey: true, bubbles: true, cancelable: true }))`,
      ),
    ).toBe(true);
  });
});
