// The Chromium of one process of tests, and its tabs. A used one opens a page sooner than a new one.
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
let blank;
/** The tabs that no test has, each in a profile of its own, on a phone and not. */
const idle = { true: [], false: [] };

async function newTab(isPhone) {
  browser ??= chromium.launch({
    // The shell is the same engine with no windows to draw, and takes half the time.
    executablePath: pathOf('chromium-headless-shell', 'chromium'),
    args: ['--disable-background-networking', '--disable-component-update', ...LEAN],
  });
  const options = { hasTouch: isPhone, isMobile: isPhone, permissions: ['clipboard-read'] };
  return (await (await browser).newContext(options)).newPage();
}

/** The only tab of a profile that has nothing stored. */
export async function borrowTab(isPhone) {
  return idle[isPhone].pop() ?? newTab(isPhone);
}

/** Leaves its page, and closes the others of its profile. Its init scripts must have been disposed of. */
export async function returnTab(tab, isPhone) {
  for (const other of tab.context().pages()) if (other !== tab) await other.close();
  await tab.goto(`file://${(blank ??= fileWith('', 'blank.html'))}`);
  await tab.evaluate(FORGETTING);
  await tab.removeAllListeners();
  idle[isPhone].push(tab);
}
