// A teacher's whole week, through the desk alone.
import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import { RandomStream } from '../../../../src/core/RandomStream.js';
import { quizRules } from '../../../../src/modes/quiz/rules.js';
import { formatWorkbook } from '../../../../src/questions/workbook/formatWorkbook.js';
import { Recorder } from '../../../../src/recording/Recorder.js';
import { asked } from '../../../support/classes.js';
import { clockOf } from '../../../support/browser/clock.js';
import { openDesk, formOf } from '../../../support/browser/desk.js';
import { fileWith, lacks } from '../../../support/files.js';
import { QUARTERS, urlOf } from '../../../support/images.js';
import { openPage } from '../../../support/browser/pages.js';
import { stepFor } from '../../../support/quizzes.js';

const SHEET = [
  asked('Which colour is at the top left? = red ~ green ~ blue', {
    image: urlOf(QUARTERS, 40, 30),
    alt: 'Four squares',
  }),
  asked('What is the capital of Australia? = Sydney ~ Canberra ~ Perth'),
  asked('Which river flows through Cairo? = Nile', { points: 2 }),
];
/** What each answers first, in the sheet's order. */
const CLASS = {
  Ada: ['red', 'Canberra', 'nile'],
  Ben: ['blue', 'Canberra', 'The Nile'],
  Cy: ['red', 'Sydney', 'Amazon'],
};

describe.skipIf(lacks('chromium')).concurrent('a week at the desk', () => {
  /** Plays the page until each question has been answered once, and gives up or escapes. A twin of its game finds the way. */
  async function play(file, name, onFinished) {
    const { page, pass, shows, choose, recording, text } = await openPage(file, { onFinished });
    await shows('What is your name');
    await page.keyboard.insertText(name);
    await choose('Start');
    const { spec } = JSON.parse(readFileSync(await recording(), 'utf8'));
    const twin = new Recorder(quizRules.prepare(spec));
    const random = RandomStream.named(name);
    await page.evaluate(() => document.activeElement.blur());
    for (const met = new Set(); met.size < SHEET.length;) {
      const { question } = twin.state;
      if (!question) {
        // The shortest way alone can go to and fro for ever.
        const key = random.below(5) > 0 ? stepFor(twin) : random.pick('WASD');
        twin.step(key);
        await page.keyboard.press(key.toLowerCase());
        continue;
      }
      const { id, choices } = question;
      const given = met.has(id) ? SHEET[id - 1].answers[0] : CLASS[name][id - 1];
      await shows(question.text);
      if (id === 1)
        expect(
          await page
            .getByAltText('Four squares')
            .first()
            .evaluate((img) => img.naturalWidth),
        ).toBe(40);
      if (choices.length === 0) await page.locator('#field').fill(given);
      await choose(choices.length > 0 ? new RegExp(given) : 'Answer');
      await choose('Go on');
      await pass();
      twin.step(choices.length > 0 ? String(choices.indexOf(given) + 1) : `{${given}}`);
      met.add(id);
    }
    if (twin.outcome === 'playing') {
      await page.keyboard.press('q');
      await choose(/hand in/i);
    }
    await choose('Copy the code');
    await shows(':END]');
    return /\[ESCAPE.*:END\]/.exec(await text())[0];
  }

  it('goes from a workbook with a picture to a gradebook with a mended key', async (test) => {
    const { page, click, give, shows, download, hasMarks } = await openDesk(test);
    await give('Choose a file', { 'week_1.xlsx': formatWorkbook(SHEET) });
    await page.getByAltText('Four squares').waitFor();
    await click('Next: hand out');
    const file = fileWith(await download('Download the class’s page'), 'game.html');

    const names = Object.keys(CLASS);
    const codes = await Promise.all(names.map((name) => play(file, name, test.onTestFinished)));
    const form = formOf(Object.fromEntries(names.map((name, at) => [name, codes[at]])));

    await shows('Saved in this browser');
    await page.reload();
    await give('Choose files', { 'responses.csv': form });
    await hasMarks('Ada 3 / 4', 'Ben 0 / 4', 'Cy 2 / 4');
    await click('Make it the key: Canberra, for Q2');
    await hasMarks('Ada 4 / 4', 'Ben 1 / 4', 'Cy 1 / 4');
    await shows('2 marks gained, 1 lost');
    await click('Accept too: The Nile, for Q3');
    await give('Add a roster', {
      'class.csv':
        'name,email\nAda,ada@example.org\nBen,ben@example.org\nCy,cy@example.org\nDee,dee@example.org\n',
    });
    await shows('1 missing');

    const gradebook = parse(await download('Download the gradebook'), { columns: true, bom: true });
    expect(
      gradebook.map((row) => [row.name, row.id, row.score, row['out of'], row.percent]),
    ).toEqual([
      ['Ada', 'ada@example.org', '4', '4', '100'],
      ['Ben', 'ben@example.org', '3', '4', '75'],
      ['Cy', 'cy@example.org', '1', '4', '25'],
      ['Dee', 'dee@example.org', '', '', ''],
    ]);
  });

  it('tries the very page in another tab', async (test) => {
    const { click, context } = await openDesk(test);
    await click('Start from a sample');
    await click('Next: hand out');
    const [tab] = await Promise.all([context.waitForEvent('page'), click('Try it as a student')]);
    await tab.getByText('What is your name').first().waitFor();
    expect(await tab.title()).toBe('Sample quiz');
    await tab.keyboard.insertText('Me');
    await clockOf(tab).pass();
    await tab.keyboard.press('Enter');
    await tab.getByRole('img', { name: 'The board' }).waitFor();
  });
});
