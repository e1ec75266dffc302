// The main games of a page in Firefox, by the keyboard alone, and what a page supplies to older browsers.
import { execFileSync } from 'node:child_process';
import { buildSync } from 'esbuild';
import puppeteer from 'puppeteer-core';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { imageOf } from '../../../src/questions/pictures/image.js';
import { formatWorkbook } from '../../../src/questions/workbook/formatWorkbook.js';
import { CAPITALS, codeFor } from '../../support/classes.js';
import { AGEING } from '../../support/browser/ageing.js';
import { clockOf, STOPPED_CLOCK } from '../../support/browser/clock.js';
import { formOf, writeDesk } from '../../support/browser/desk.js';
import { looksOf, photoOf, QUARTERS } from '../../support/images.js';
import { escape, fileWith, lacks, pathOf } from '../../support/files.js';
import { share, shareNearWin, shareQuiz } from '../../support/browser/pages.js';
import { CORRIDOR } from '../../support/quizzes.js';

/** Firefox asks for nothing in the background. */
const OFFLINE = {
  'network.dns.disabled': true,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.trr.mode': 5,
  'app.normandy.enabled': false,
  'app.update.enabled': false,
  'browser.region.network.url': '',
  'browser.safebrowsing.malware.enabled': false,
  'browser.safebrowsing.phishing.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.getAddons.cache.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  'toolkit.telemetry.enabled': false,
};

/** It starts no process that these pages do not need, and draws few frames. */
const LEAN = {
  'fission.autostart': false,
  'dom.ipc.processPrelaunch.enabled': false,
  'dom.ipc.keepProcessesAlive.file': 1,
  'extensions.webextensions.remote': false,
  'browser.tabs.remote.separatePrivilegedContentProcess': false,
  'browser.newtab.preload': false,
  'network.process.enabled': false,
  'layout.frame_rate': 5,
};

describe.skipIf(lacks('firefox-esr'))('in Firefox', () => {
  let browser;
  beforeAll(async () => {
    browser = await puppeteer.launch({
      browser: 'firefox',
      executablePath: pathOf('firefox-esr'),
      extraPrefsFirefox: { ...OFFLINE, ...LEAN },
      timeout: 100_000,
    });
  });
  afterAll(() => browser?.close());

  async function open(file, { onTestFinished }, { isRealTime, before = '' } = {}) {
    const [page, faults] = [await browser.newPage(), []];
    page.on('pageerror', ({ message }) => faults.push(message));
    onTestFinished(async () => {
      await page.close();
      expect(faults).toEqual([]);
    });
    // The blank page that it starts with has no storage.
    if (!isRealTime)
      await page.evaluateOnNewDocument(
        `if (location.protocol === 'file:') {${STOPPED_CLOCK};${before}}`,
      );
    await page.goto(`file://${file}`);
    return page;
  }

  async function opened(file, test, options?) {
    const page = await open(file, test, options);
    const { text, shows, pass } = clockOf(page);
    /** Reads, presses some keys, and waits for what is `wanted`. */
    const press = async (keys, wanted) => {
      await pass();
      for (const key of keys) await page.keyboard.press(key);
      await shows(wanted);
    };
    return { page, text, shows, press };
  }

  it('wins the classic game across a reload, finds par, and keeps a record', async (test) => {
    const { file, before, left } = await shareNearWin(10);
    const { page, shows, press } = await opened(file, test, { before });
    await shows('Turn 87');
    await press([...left.slice(0, 5), 'Escape'], 'Paused');
    await page.reload();
    await shows('Turn 92');
    await press(left.slice(5), /You escaped in \d+ turns. Par is \d+/);
    await press(['Enter'], 'Type a name');
    await press([...'Ann', 'Enter'], 'Record kept');
  });

  it('answers each kind of question, and gives a code that the report marks', async (test) => {
    const { file, sheet } = shareQuiz(
      'question,answer,answer2,wrong1,kind\nOne?,yes,,nope,\nSome?,yes,yes too,nope,all\nTyped?,New York,,,\n',
      CORRIDOR,
    );
    const { page, text, shows, press } = await opened(file, test);
    await shows('What is your name');
    await press([...'Ann', 'Enter'], 'Turn 0');
    for (let question = 0; question < 3; question++) {
      await press('g', /\?/);
      const choices = await page.evaluate(
        `[...document.querySelectorAll('.choice span')].map((each) => each.textContent)`,
      );
      const isSome = (await text()).includes('Some?');
      const keys = isSome
        ? choices.flatMap((choice) => (choice === 'nope' ? 'ArrowDown' : ['ArrowDown', ' ']))
        : choices.length > 0
          ? Array(choices.indexOf('yes') + 1).fill('ArrowDown')
          : [...'new  york.'];
      await press([...keys, 'Enter'], 'Right!');
      await press(['Enter'], 'Move');
    }
    await press('g', 'Ann: 3 of 3');
    await press(['Enter'], '[ESCAPE');
    const code = fileWith(/\[ESCAPE[^\]]*\]/.exec(await text())[0]);
    expect(
      JSON.parse(escape(['report', code, '--quiz', sheet, '--json']).stdout).students,
    ).toMatchObject([{ name: 'Ann', outcome: 'escaped' }]);
  });

  it('goes from the transcript through a floor of the semester to its grade', async (test) => {
    const { shows, press } = await opened(share('--mode', 'semester'), test, { isRealTime: true });
    await shows('Passed 0 of 50');
    await press(['Enter'], 'Par 11');
    await press('aassawwaasu', 'GRADE A');
    await press(['Tab', 'Enter'], 'Passed 1 of 50');
  });

  it('runs a storm, and a letter game', async (test) => {
    const storm = await opened(share('--mode', 'storm', '--size', 'small', '--seed', '1'), test);
    await storm.shows('Time 0:00');
    await storm.press('f', 'Time 0:01');
    await storm.press(['Escape'], 'Paused');
    const { text, shows, press } = await opened(
      share('letters-es.yaml', '--seed', '1', '--mute'),
      test,
    );
    await shows('¿Quién juega?');
    await press(['ArrowRight', 'Enter'], 'Duck');
    await press(['Enter'], '¿Qué palabras?');
    await press(['Enter'], 'letra');
    await press(/letra (\w)/.exec(await text())[1], '★');
  });

  it('reads, keeps and marks at the desk', async (test) => {
    const page = await open(writeDesk(), test, { isRealTime: true });
    const shows = (wanted) =>
      vi.waitFor(
        async () => expect(await page.evaluate('document.body.innerText')).toMatch(wanted),
        30_000,
      );
    const drop = (name, content) =>
      page.evaluate(`{
        const event = new Event('drop', { cancelable: true });
        const file = new File([new Uint8Array([${[...Buffer.from(content)]}])], '${name}');
        dispatchEvent(Object.assign(event, { dataTransfer: { items: [], files: [file] } }));
      }`);
    const photo = `"${imageOf(photoOf(QUARTERS, 16, 8, 6))}"`;
    await shows('Drop a file');
    await drop('q.csv', `question,answer,image\nWhere?,Peru,${photo}\n`);
    await shows('1 question');
    expect(await looksOf(await page.evaluate(`document.querySelector('img').src`))).toBe(
      '8x16 BRWG',
    );
    await drop('q.xlsx', formatWorkbook(CAPITALS));
    await shows('In their place');
    for (const key of ['Tab', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
    await shows(/Saved in this browser[^]*4 questions/);
    await page.reload();
    await shows('4 questions');
    await page.click('nav button:last-child');
    await drop('form.csv', formOf({ Ada: codeFor(CAPITALS, { name: 'Ada' }) }));
    await shows(/Ada[^]*4 \/ 4/);
  });
});

it('supplies what older browsers lack with the same results as the real thing', () => {
  const tryAll = `JSON.stringify([
    [0, -1, 3].map((at) => [[1, 2, 3].at(at), 'abc'.at(at), Int32Array.of(1, 2, 3).at(at)]),
    [2, 9].map((least) => [[1, 2, 3].findLast((n) => n >= least), [1, 2, 3].findLastIndex((n) => n >= least)]),
    ((all) => [all.toReversed(), all.toSorted((a, b) => a - b), all.toSpliced(-2, 0, 7), all.toSpliced(1), all.with(-1, 7), all])([3, 10, 2]),
    [Object.hasOwn({ a: 1 }, 'a'), Object.hasOwn({}, 'toString')],
    [...new Intl.Segmenter().segment('n\\u0303a 👩🏽‍🚀🇪🇸🇫🇷я')].map(({ segment }) => segment),
    ((from, copy = structuredClone(from)) => [copy.a, [...copy.m], [...copy.s], [...copy.t], copy.a[0] === from.a[0], copy.m === from.m])(
      { a: [{ b: null }], m: new Map([[1, [2]]]), s: new Set([3]), t: Uint8Array.of(4) }),
  ])`;
  const supplied = buildSync({ entryPoints: ['src/hosts/web/olderBrowsers.ts'], write: false })
    .outputFiles[0].text;
  const run = (before) =>
    execFileSync(process.execPath, ['-p', `${before};${tryAll}`], { encoding: 'utf8' });
  expect(run(AGEING + supplied)).toBe(run(''));
});
