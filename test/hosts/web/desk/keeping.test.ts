// That no work on the desk is lost: in the browser, between tabs, and in its file.
import { describe, expect, it } from 'vitest';
import { reportOn } from '../../../../src/hosts/web/desk/jobs/marking.js';
import { formatDesk, parseDesk } from '../../../../src/hosts/web/desk/keeping/deskFile.js';
import { marksOf } from '../../../support/classes.js';
import { openDesk } from '../../../support/browser/desk.js';
import { lacks, read } from '../../../support/files.js';
import { looksOf } from '../../../support/images.js';

const SAVED = read('test/fixtures/desk-1/desk.json');
/** In a page: whether leaving it would be asked about. */
const WARNS = `!dispatchEvent(new Event('beforeunload', { cancelable: true }))`;
/** In a page: keeps the desk's database busy, as a slow disk would, until `isBusy` is false. */
const BUSYING = `new Promise((done) => indexedDB.open('escape-desk').onsuccess = ({ target }) => {
  const store = target.result.transaction('quizzes', 'readwrite').objectStore('quizzes');
  const wait = () => isBusy && (store.count().onsuccess = wait);
  isBusy = true;
  done(void wait());
})`;
/** In a page: has the browser refuse whatever is stored, until `isFull` is false. */
const FILLING = `{
  const { put } = IDBObjectStore.prototype;
  isFull = true;
  IDBObjectStore.prototype.put = function (...entry) {
    return isFull ? this.transaction.abort() : put.apply(this, entry);
  };
}`;
const wake = (page) => page.evaluate(`dispatchEvent(new Event('focus'))`);

describe("the desk's file", () => {
  it('opens whole in its first version', async () => {
    const quizzes = parseDesk(SAVED);
    const [week, exam] = quizzes;
    const report = reportOn(week);
    expect(marksOf(report)).toEqual(['Ada 4/4', 'Ben 2/4']);
    expect([report.missing.length, report.rejected.length]).toEqual([1, 2]);
    expect(await looksOf(week.rows[1].image)).toBe('8x8 RGBW');
    expect(exam).toMatchObject({ isExam: true, count: 2 });
    expect(JSON.parse(formatDesk(quizzes))).toEqual(JSON.parse(SAVED));
  });

  it.each([
    [SAVED.slice(0, 900), 'cut off'],
    [SAVED.replace('"version":1', '"version":2'), 'newer version'],
    [
      SAVED.replace('data:image/png', 'https://example.org/'),
      '"quizzes.0.rows" is missing or wrong',
    ],
    ['{}', 'not a file that the desk has saved'],
  ])('is refused with the cause (%#)', (text, why) => expect(() => parseDesk(text)).toThrow(why));
});

describe.skipIf(lacks('chromium')).concurrent('work on the desk', () => {
  it('lasts through a reload, goes into a file, and is added to by one', async (test) => {
    const { page, give, click, shows, hasMarks, download } = await openDesk(test);
    const isSavedLate = async (act, news) => {
      await page.evaluate(BUSYING);
      await act();
      await shows(news);
      expect(await page.innerText('.state')).toBe('Saving…');
      await page.evaluate('isBusy = false');
      await shows('Saved in this browser');
    };
    await isSavedLate(() => give('Open a saved desk', { 'desk.json': SAVED }), 'Added 2 quizzes');
    expect(await page.evaluate(WARNS)).toBe(false);
    await page.reload();
    await click('All quizzes');
    await give('Open a saved desk', { 'desk.json': SAVED.slice(0, -9) });
    await shows('desk.json: the file is damaged or cut off');
    await click('Delete Exam');
    await isSavedLate(() => click('Delete it'), '"Exam" is deleted');
    await page.reload();
    await click('All quizzes');
    await give('Open a saved desk', { 'desk.json': SAVED });
    await shows('Added 1 quiz. You had 1 of them already.');
    expect(JSON.parse(await download('Save everything to a file'))).toEqual(JSON.parse(SAVED));
    await click('Week 1');
    await hasMarks('Ada 4 / 4', 'Ben 2 / 4');
  });

  it('is warned of, and can be saved, when the browser is full', async (test) => {
    const { page, click, box, shows, download } = await openDesk(test, { before: FILLING });
    await box('Or paste rows from a spreadsheet').fill('a\tb');
    expect(await page.evaluate(WARNS)).toBe(true);
    await click('Add these rows');
    await shows('refuses to store');
    expect(await page.evaluate(WARNS)).toBe(true);
    expect(parseDesk(String(await download('Save everything to a file')))).toMatchObject([
      { rows: [{ text: 'a' }] },
    ]);
    expect(await page.evaluate(WARNS)).toBe(false);
  });

  it('stays deleted when the browser refuses that at first', async (test) => {
    const { page, give, click, shows } = await openDesk(test);
    await give('Open a saved desk', { 'desk.json': SAVED });
    await shows(/Saved in this browser.*Added 2 quizzes/);
    await page.evaluate(FILLING);
    await click('Delete Exam');
    await click('Delete it');
    await shows('refuses to store');
    await page.evaluate('isFull = false');
    await wake(page);
    await shows('Saved in this browser');
    const titles = () => page.locator('.quizzes .link').allInnerTexts();
    expect(await titles()).toEqual(['Week 1']);
    await page.reload();
    await click('All quizzes');
    expect(await titles()).toEqual(['Week 1']);
  });

  it("follows another tab, never writes over it, and outlives the browser's clearing", async (test) => {
    const one = await openDesk(test);
    const rename = async ({ box, shows }, title) => (
      await box('Title of the quiz').fill(title),
      shows('Saved in this browser')
    );
    await rename(one, 'First');
    const two = await openDesk(test, { context: one.context });
    await rename(two, 'Second');
    await wake(one.page);
    await one.shows('Second', 'h1');
    await rename(one, 'Left');
    await rename(two, 'Right');
    await one.page.reload();
    await one.click('All quizzes');
    await one.shows(/^Right.*Left/, '.quizzes');
    await two.page.close();

    const stored = (call) =>
      one.page
        .evaluate(`new Promise((done) => indexedDB.open('escape-desk').onsuccess = ({ target }) =>
        target.result.transaction('quizzes', 'readwrite').objectStore('quizzes').${call}().onsuccess = (event) => done(event.target.result))`);
    await stored('clear');
    await wake(one.page);
    await test.expect.poll(() => stored('count'), { timeout: 20_000 }).toBe(2);
  });
});
