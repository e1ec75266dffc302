// An exam's page in a browser, from the first question to the report.
import { describe, expect, it } from 'vitest';
import { escape, fileWith, lacks } from '../../support/files.js';
import { openPage, share } from '../../support/browser/pages.js';
import { CORRIDOR } from '../../support/quizzes.js';

describe.skipIf(lacks('chromium'))("an exam's page", () => {
  it('takes a wrong answer without a word, and gives a code that the report marks', async () => {
    const sheet = fileWith('question,answer,wrong1\nLargest?,Pacific,Arctic\n', 'q.csv');
    const file = share(
      fileWith(CORRIDOR),
      '--questions',
      sheet,
      '--exam',
      '--seed',
      '7',
      '--tas',
      '0',
    );
    const { page, pass, shows, text, choose } = await openPage(file, { reducedMotion: 'reduce' });
    await shows(/Exam[^]*What is your name/);
    await page.keyboard.type('Ann\n');
    await shows('Answered');
    await page.keyboard.type('d');
    await shows('Largest?');
    await pass();
    const choices = await text();
    await page.keyboard.type(choices.indexOf('Arctic') < choices.indexOf('Pacific') ? '1' : '2');
    await shows('Your answer is noted');
    await pass();
    await page.keyboard.type('dddd');
    await shows('Ann: 1 of 1 answered');
    expect(await text()).not.toMatch(/right|missed|Pacific/i);
    await choose('Copy the code', ':END]');
    const { students } = JSON.parse(
      escape(['report', fileWith(await text()), '--quiz', sheet, '--json']).stdout,
    );
    expect(students).toMatchObject([
      { name: 'Ann', score: 0, outOf: 1, answers: [{ given: 'Arctic' }] },
    ]);
  });
});
