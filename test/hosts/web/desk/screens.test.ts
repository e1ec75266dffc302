// Every screen of the desk, on a laptop and on a phone: axe-core's rules, and nothing wider than the window.
// With SHOTS set to a folder, it leaves a picture of each there, and the printed report.
import { describe, expect, it } from 'vitest';
import { SAMPLE } from '../../../../src/hosts/web/desk/sample.js';
import { AXE } from '../../../support/browser/axe.js';
import { openDesk, LAPTOP, sampleClass } from '../../../support/browser/desk.js';
import { lacks } from '../../../support/files.js';
import { pngOf, QUARTERS } from '../../../support/images.js';
import { PHONE } from '../../../support/browser/pages.js';

const { SHOTS } = process.env;

describe.skipIf(lacks('chromium')).concurrent('the screens of the desk', () => {
  async function open(test, before = '') {
    const ui = await openDesk(test, { before: `${AXE};${before}` });
    const look = async (name, wanted) => {
      await ui.shows(wanted);
      await ui.page.evaluate('scrollTo(0, 0)');
      for (const size of [PHONE.viewport, LAPTOP]) {
        await ui.page.setViewportSize(size);
        const faults = await ui.page.evaluate(
          `violations().then((all) => all.concat(document.documentElement.scrollWidth > innerWidth ? 'too wide' : []))`,
        );
        test.expect.soft(faults, `${name} at ${size.width}`).toEqual([]);
        if (SHOTS)
          await ui.page.screenshot({ path: `${SHOTS}/${name}-${size.width}.png`, fullPage: true });
      }
    };
    return { ...ui, look };
  }

  it('has questions that all can use', async (test) => {
    const { look, give, click, page } = await open(test);
    await look('start', 'Drop a file');
    await give('Choose a file', {
      'Unit 4.csv': Buffer.from(
        'question,code,image,answer,wrong1,topic,level\nWhat is the French for school?,,,école,,Words\nWhich is red?,,flag.png,top left,top right\nWhere is this?,,map.png,Peru\nWhat does it print?,"int x = 4;\ncout << x;",,4,5\nWho wrote Emma?,,,,Dickens\n',
        'latin1',
      ),
      'flag.png': pngOf(QUARTERS, 300, 200),
    });
    await click('More of row 1');
    await look('table', 'Not asked yet');
    await click('Add a file or rows');
    await give('Choose a file', { 'essay.pdf': '%PDF\0\0\0\0\0\0' });
    await look('fault', 'Nothing was changed');
    await give('Choose a file', { 'more.csv': SAMPLE });
    await look('decision', 'Where do these');
    await page.keyboard.press('Escape');
    await click('Hand out');
    await look('hand-out', 'Try it');
    await click('All quizzes');
    await look('quizzes', 'Where your work');
  });

  it('has marks that all can use, and prints them', async (test) => {
    const { look, give, click, page } = await open(test);
    const { form, roster } = await sampleClass(14);
    await click('Marks');
    await look('no-questions', 'First, some');
    await click('Questions');
    await click('Start from a sample');
    await look('sample', '6 questions');
    await click('Marks');
    await look('collect', 'Collect the codes');
    await give('Choose files', { 'responses.csv': form });
    await give('Add a roster', { 'class.csv': roster });
    await click('Drop the question Q6');
    await click('Student 9');
    await look('marks', /1 missing.*Dropped/);
    await page.emulateMedia({ media: 'print' });
    if (SHOTS) await page.pdf({ path: `${SHOTS}/marks.pdf`, format: 'A4' });
    expect(await page.innerText('body')).toMatch(/^Sample quiz\s+14 students[^]*Student 14/);
    expect(await page.innerText('body')).not.toMatch(/Download|Accept|Undo/);
  });

  it('has a warning that all can read, where nothing is stored', async (test) => {
    const { look } = await open(test, 'indexedDB.open = () => { throw new DOMException("no") }');
    await look('refused', 'refuses to store');
  });

  it('goes from an empty desk to a page by the keyboard alone', async (test) => {
    const { page, downloaded, shows, tabTo } = await openDesk(test);
    await tabTo('Type the questions');
    await page.keyboard.press('Enter');
    await page.keyboard.type('What is 2 + 2?');
    await page.keyboard.press('Tab');
    await page.keyboard.type('4\n\n5\n22');
    await tabTo('Delete row 1');
    await page.keyboard.press('Enter');
    await shows('Undo brings it back');
    await tabTo('Undo');
    await page.keyboard.press('Enter');
    await shows('1 question');
    expect(await page.$$eval('.rows textarea', (all) => all.map(({ value }) => value))).toEqual([
      'What is 2 + 2?',
      '4',
      '',
      '5',
      '22',
      '',
    ]);
    await tabTo('Next: hand out');
    await page.keyboard.press('Enter');
    await tabTo('Download the class');
    expect(await downloaded(() => page.keyboard.press('Enter'))).toBeTruthy();
  });
});
