// The Chromium of one process of tests, and its profiles. A used one opens a page in half the time of a new one.
import { chromium } from 'playwright-core';
import { fileWith, pathOf } from '../files.js';

/** The first keeps a frame through a reload. This flag replaces Playwright's own, so the rest are of those that it turns off. */
const FEWER_FEATURES = `--disable-features=${[
  ...['RenderDocument', 'BackForwardCache', 'PaintHolding', 'ThirdPartyStoragePartitioning'],
  ...['MediaRouter', 'NetworkTimeServiceQuerying', 'OptimizationHints', 'PreconnectToSearch'],
]}`;
/** Nobody sees a page, none needs a process of its own, and only its hottest code lives long enough to repay a compiler. */
const LEAN = [
  ...[FEWER_FEATURES, '--enable-features=NetworkServiceInProcess2'],
  ...['--disable-gpu', '--in-process-gpu'],
  ...['--disable-site-isolation-trials', '--renderer-process-limit=1'],
  '--js-flags=--no-turbofan --invocation-count-for-maglev=10000 --invocation-count-for-maglev-osr=2000',
];
/** In a page: forgets all that any file's page has stored. */
const FORGETTING = `localStorage.clear();
  indexedDB.databases().then((all) => Promise.all(all.map(({ name }) =>
    new Promise((done) => (indexedDB.deleteDatabase(name).onsuccess = done)))))`;

/** It ends with this process. */
let browser;
/** The profiles that no test has, each with its options and the blank tab that keeps its process. */
const idle = [];

async function newProfile(options) {
  browser ??= chromium.launch({
    // The shell is the same engine with no windows to draw, and takes half the time.
    executablePath: pathOf('chromium-headless-shell', 'chromium'),
    args: ['--disable-background-networking', '--disable-component-update', ...LEAN],
  });
  const blank = await (await (await browser).newContext(options)).newPage();
  await blank.goto(`file://${fileWith('', 'blank.html')}`);
  return { kind: JSON.stringify(options), blank };
}

/** A context with Playwright's `options` and nothing stored. When the test is finished, the tabs that it has opened are closed. */
export async function borrowProfile(options, onFinished) {
  const index = idle.findIndex(({ kind }) => kind === JSON.stringify(options));
  const profile = index < 0 ? await newProfile(options) : idle.splice(index, 1)[0];
  const { blank } = profile;
  onFinished(async () => {
    for (const tab of blank.context().pages()) if (tab !== blank) await tab.close();
    await blank.evaluate(FORGETTING);
    idle.push(profile);
  });
  return blank.context();
}
