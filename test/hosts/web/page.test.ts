// Shared pages, end to end in Chromium, from file: addresses.
import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { PNG } from 'pngjs';
import { describe, expect, it, vi } from 'vitest';
import { inputsOf } from '../../../src/recording/KeyTable.js';
import { escape, fileWith, lacks, read, ROOT, WINNING_KEYS } from '../../support/files.js';
import { inChromium, PHONE, READING_MS, share } from '../../support/pages.js';
import { CORRIDOR, quizOf, sit } from '../../support/quizzes.js';

it('writes a page under 1 MB with no path in it, and replaces none without --force', () => {
  const out = share();
  const html = read(out);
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

describe.skipIf(lacks('chromium'))('in Chromium', { timeout: 60_000 }, () => {
  const open = inChromium();

  it('wins the classic game, across a reload, beside another game, and finds par in a worker', async () => {
    const { page, context, shows, recording } = await open(share('maze.txt', '--seed', '7'));
    await shows(/Turn +0/);
    await page.keyboard.type(WINNING_KEYS.slice(0, 20));
    await vi.waitFor(async () =>
      expect(await page.innerText('#news')).toMatch(/Turn 20.*You are at row/),
    );
    await (await open(share('maze.txt', '--seed', '8'), { context })).shows(/Turn +0/);
    await page.reload();
    await shows(/Turn +20/);
    await page.keyboard.type(WINNING_KEYS.slice(20));
    await shows(/You escaped in \d+ turns. Par is \d+/);
    expect(escape(['replay', await recording(), '--must-escape', '--quiet']).status).toBe(0);
  });

  it("finishes a quiz by touch at a phone's size, and the report reads its code and its recording", async () => {
    const markup = '</script><img src=x onerror=alert(1)>';
    const sheet = `question,answer,wrong1\n${markup},yes,no\nWhich café?,école,\n`;
    const quiz = fileWith(sheet, 'q.csv');
    const inputs = inputsOf(sit(await quizOf(sheet, { maze: CORRIDOR, tas: 0 })).toRecording());
    const file = share(fileWith(CORRIDOR), '--questions', quiz, '--seed', '7', '--tas', '0');
    const { page, context, shows, text, downloaded } = await open(file, {
      ...PHONE,
      permissions: ['clipboard-read'],
    });
    const tap = async (name) => {
      await page.waitForTimeout(READING_MS);
      await page.locator('#pad').getByRole('button', { name, exact: true }).tap();
    };
    await shows('What is your name');
    await page.keyboard.insertText('<b>Zoë');
    await tap('start');
    const cdp = await context.newCDPSession(page);
    for (const input of inputs) {
      if (/^[AD]$/.test(input)) {
        const points = [200, input === 'D' ? 260 : 140].map((x) => [{ x, y: 100 }]);
        for (const [type, touchPoints] of [
          ['touchStart', points[0]],
          ['touchMove', points[1]],
          ['touchEnd', []],
        ])
          await cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
        continue;
      }
      await page.waitForTimeout(READING_MS);
      if (input.startsWith('{')) {
        await cdp.send('Input.imeSetComposition', {
          text: '´',
          selectionStart: 1,
          selectionEnd: 1,
        });
        await page.keyboard.insertText('é');
        await page.keyboard.insertText('cole');
        await tap('answer');
      } else {
        expect(await text()).toContain(markup);
        await page.getByRole('button', { name: 'yes' }).tap();
      }
      await shows('Right!');
      await tap('go on');
    }
    await shows('<b>Zoë: 2 of 2');
    await page.waitForTimeout(READING_MS);
    const recording = await downloaded(() =>
      page.getByRole('button', { name: 'Download the recording' }).tap(),
    );
    await page.getByRole('button', { name: 'Copy the code' }).tap();
    const code = fileWith(await page.evaluate(() => navigator.clipboard.readText()));
    for (const path of [code, recording])
      expect(
        JSON.parse(escape(['report', path, '--quiz', quiz, '--json']).stdout).students,
      ).toMatchObject([{ name: '<b>Zoë', outcome: 'escaped' }]);
  });

  it('plays a storm with held keys and the mouse, pauses when hidden, and replays in Node', async () => {
    const { page, shows, recording } = await open(
      share('--mode', 'storm', '--size', 'small', '--seed', '1'),
    );
    await shows('WASD move');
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
    const { page, shows } = await open(share(game, '--player', 'A'), { before });
    await shows('Busca');
    const middle = () =>
      page.evaluate(
        `[...backdrop.getContext('2d').getImageData(backdrop.width / 2, backdrop.height / 2, 1, 1).data]`,
      );
    await vi.waitFor(async () => expect(await middle()).toEqual([10, 20, 30, 255]));
    await page.waitForTimeout(READING_MS);
    await page.keyboard.insertText('n\u0303');
    await shows('Bien');
    expect([await page.title(), await page.evaluate('said')]).toEqual([
      '</title>&',
      ['es Busca eñe', 'es Bien'],
    ]);
  });

  it.each([
    [
      `Object.defineProperty(window, 'localStorage', { get() { throw new Error('no'); } })`,
      'refuses to store',
    ],
    [`Storage.prototype.setItem = () => { throw new Error('full'); }`, 'storage is full'],
  ])('says so and plays on where storage fails (%#)', async (before, warning) => {
    const { page, shows } = await open(share('maze.txt', '--seed', '7'), { before });
    await shows(/Turn +0/);
    await page.keyboard.type('ss');
    await shows(warning);
    await page.keyboard.type('s');
    await shows(/Turn +3/);
  });

  it('is the whole game with no editor, fills a window that changes, and holds still if asked to', async () => {
    const { page, shows, text } = await open(share(), { reducedMotion: 'reduce' });
    await shows('from CS 162');
    expect(await text()).not.toMatch(/Edit|pours/);
    await page.setViewportSize({ width: 700, height: 900 });
    await vi.waitFor(async () => {
      const { y, height } = await page.locator('#text div').last().boundingBox();
      expect(
        Math.abs(y + height - (await page.locator('#screen').boundingBox()).height),
      ).toBeLessThan(2);
    });
    expect(
      await page.evaluate(
        `dispatchEvent(new KeyboardEvent('keydown', { key: 'r', ctrlKey: true, cancelable: true }))`,
      ),
    ).toBe(true);
  });
});
