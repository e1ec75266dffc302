// A shared page in Chromium: its size, its start, and the storm's rate.
import { statSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { pathOf, scratch } from '../../support/files.js';
import { report, runCommand } from '../measure.js';

const executablePath = pathOf('chromium');
const browser = await chromium.launch({
  executablePath,
  args: ['--disable-background-networking'],
});
const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
const [whole, storm] = ['whole', 'storm'].map((name) => `${scratch()}/${name}.html`);
await runCommand(`share --output ${whole}`);
await runCommand(`share --mode storm --seed 1 --output ${storm}`);

report('the page of the whole game', statSync(whole).size / 1000, 'KB', '1,000');
await page.goto(`file://${whole}`);
await page.getByText('from CS 162').first().waitFor();
report('  from opening it to its menu', await page.evaluate('performance.now()'), 'ms', '1,000');

await page.addInitScript(`window.frames_ = 0; const draw = CanvasRenderingContext2D.prototype.putImageData;
  CanvasRenderingContext2D.prototype.putImageData = function (...args) { frames_++; draw.apply(this, args); };`);
await page.goto(`file://${storm}`);
await page.keyboard.press('f');
await page.getByText('0:01').waitFor();
const [first, since] = [await page.evaluate('frames_'), performance.now()];
await page.waitForTimeout(5000);
report(
  'a storm at 1366x768',
  (1000 * ((await page.evaluate('frames_')) - first)) / (performance.now() - since),
  'frames/s',
  '30',
);
await browser.close();
