// Shared pages in Chromium, from file: addresses, and a finger to touch them with.
import { execSync } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, vi } from 'vitest';
import { escape, scratch } from './files.js';

export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };
/** Longer than a new screen ignores the keys of the one before, and than it ignores a tap. */
export const READING_MS = 750;
const GLANCE_MS = 400;
/** As long as a real finger stays down. Chromium's own tap is too short for a frame to come between its halves. */
const HELD_MS = 100;

/** The path of a page that `escape share` makes with some arguments. */
export function share(...args) {
  const out = join(scratch(), 'game.html');
  expect(escape(['share', ...args, '--output', out]).status).toBe(0);
  return out;
}

/**
 * The first two are pop-ups of the address bar, which every window loads at twice the cost of our
 * page. This flag replaces Playwright's own, so the rest are those that it turns off.
 */
const LEAN = `--disable-features=${[
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'AimEnabled', 'LensOverlay', 'MediaRouter'],
  ...['NetworkTimeServiceQuerying', 'OptimizationHints', 'PreconnectToSearch', 'PaintHolding'],
  ...['HttpsFirstBalancedModeAutoEnable', 'HttpsUpgrades'],
  ...['AvoidCorsURLLoaderRestartOnRedirect', 'AvoidUnnecessaryBeforeUnloadCheckSync'],
  ...['DestroyProfileOnBrowserClose', 'SuppressFullscreenFromUnfocusedView'],
  'ThirdPartyStoragePartitioning',
]}`;

/** Runs Chromium round a suite. Returns a function that opens a page, and fails its test on any error or request. */
export function inChromium() {
  let browser;
  beforeAll(async () => {
    const executablePath = execSync('command -v chromium', { encoding: 'utf8' }).trim();
    browser = await chromium.launch({
      executablePath,
      args: ['--disable-background-networking', '--disable-component-update', LEAN],
    });
  }, 60_000);
  afterAll(() => browser?.close());

  return async (file, { context, before, onFinished = onTestFinished, ...options } = {}) => {
    const own = context ?? (await browser.newContext(options));
    const [page, faults] = [await own.newPage(), []];
    page.on('pageerror', ({ message }) => faults.push(message));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on(
      'request',
      (request) => /^blob:|game.html$/.test(request.url()) || faults.push(request.url()),
    );
    onFinished(async () => {
      await own.close();
      expect(faults).toEqual([]);
    });
    if (before) await page.addInitScript(before);
    await page.goto(`file://${file}`);
    const text = () => page.innerText('#text');
    const shows = (wanted) => vi.waitFor(async () => expect(await text()).toMatch(wanted), 20_000);
    const downloaded = async (act) =>
      (await Promise.all([page.waitForEvent('download'), act()]))[0].path();
    return {
      page,
      context: own,
      text,
      shows,
      downloaded,
      recording: () => downloaded(() => page.click('#download')),
      ...(options.hasTouch && (await fingerOn(page, shows))),
    };
  };
}

/** Real touch events. The test fails if the browser ever repeats one as a mouse. */
async function fingerOn(page, shows) {
  const cdp = await page.context().newCDPSession(page);
  const watch = `for (const type of ['mousedown', 'click'])
    addEventListener(type, ({ target, isTrusted }) => isTrusted && target.id !== 'download' && console.error('a touch came again as ' + type), true)`;
  await page.evaluate(watch);
  await page.addInitScript(watch);
  const middleOf = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + Math.min(width / 2, 40), y: y + height / 2 };
  };
  /** With a `timestamp`, the finger came down then, however long a busy machine took to say so. */
  const touch = async (point, timestamp?) => {
    await cdp.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [point],
      timestamp,
    });
    await sleep(HELD_MS);
    await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  };
  const row = (name) => page.locator('#text').getByRole('button', { name }).first();
  const button = (name) => page.locator('#pad').getByRole('button', { name, exact: true });
  /** Looks, touches once, and waits for what is `wanted`. */
  const tapper = (find) => async (name, wanted?) => {
    await find(name).waitFor();
    await sleep(GLANCE_MS);
    await touch(await middleOf(find(name)));
    if (wanted) await shows(wanted);
  };
  /** Touches one thing, and a moment later another, which need not have been there before. */
  const tapTwice = async (first, second) => {
    await first.waitFor();
    await sleep(READING_MS);
    const point = await middleOf(first);
    const secondAt = (Date.now() + 2 * HELD_MS) / 1000;
    await touch(point);
    await sleep(HELD_MS);
    await touch(second ? await middleOf(second) : point, secondAt);
  };
  return { row, button, tap: tapper(row), press: tapper(button), tapTwice };
}
