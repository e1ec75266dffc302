// The desk in Chromium, with a large quiz and a large class: how long each thing takes, and the longest that the page is deaf meanwhile.
import { statSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { formatSheet } from '../../../src/questions/formatSheet.js';
import { asked, codeFor, rightly, wrongly } from '../../support/classes.js';
import { formOf, LAPTOP, writeDesk } from '../../support/browser/desk.js';
import { fileWith, pathOf } from '../../support/files.js';
import { report, timed } from '../measure.js';

const bank = Array.from({ length: 10_000 }, (_, at) =>
  asked(`What is ${at} + 1? = ${at + 1}${at % 2 ? ` ~ ${at} ~ ${at + 2}` : ''}`),
);
const quiz = bank.slice(0, 50);
const codes = Array.from({ length: 300 }, (_, at) => {
  const [name, reply] = [
    `Student ${at}`,
    (question, id) => ((at + id) % 4 ? rightly : wrongly)(question),
  ];
  return [name, codeFor(quiz, { name, reply, count: quiz.length })];
});

const browser = await chromium.launch({
  executablePath: pathOf('chromium'),
  args: ['--disable-background-networking'],
});
const page = await browser.newPage({ viewport: LAPTOP });
await page.addInitScript(`window.longest = 0; let last = performance.now();
  setInterval(() => { longest = Math.max(longest, performance.now() - last); last = performance.now(); }, 10)`);
const click = (name) => page.locator('button', { hasText: name }).first().click();
const give = (name, text) => page.setInputFiles('.drop input', fileWith(text, name));

async function measure(work, action, wanted) {
  await page.evaluate('longest = 0');
  const ms = await timed(async () => {
    await action();
    await page.waitForFunction(
      (text) => document.getElementById('desk').textContent.includes(text),
      wanted,
    );
  });
  report(work, ms, 'ms');
  await page.waitForTimeout(700);
  report('  its longest pause', await page.evaluate('longest'), 'ms', '500');
}

const file = writeDesk();
report('the desk', statSync(file).size / 1000, 'KB', '1,500');
await measure('opening it', () => page.goto(`file://${file}`), 'Drop a file');
await measure('10,000 questions', () => give('bank.csv', formatSheet(bank)), '10,000 questions');
await measure(
  'ten letters typed into one',
  () => page.locator('.rows textarea').first().pressSequentially('Tell me:  '),
  'Saved',
);
await click('Next: hand out');
await measure('their page', () => click('Download the class'), 'in your downloads');
await click('New quiz');
await give('quiz.csv', formatSheet(quiz));
await click('Next: hand out');
await click('Next: marks');
await measure(
  '300 codes of 50 questions',
  () => give('form.csv', formOf(Object.fromEntries(codes))),
  '300 students',
);
await measure('a mended key', () => click('Make it the key'), 'That changes');
await browser.close();
