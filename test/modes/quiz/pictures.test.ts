// A question's picture in a terminal, in words and on a page.
import { dirname } from 'node:path';
import { describe, expect, it } from 'vitest';
import { formatWorkbook } from '../../../src/questions/workbook/formatWorkbook.js';
import { asked } from '../../support/classes.js';
import { escape, fileWith, lacks, read } from '../../support/files.js';
import { Headless } from '../../support/Headless.js';
import { pngOf, QUARTERS, urlOf } from '../../support/images.js';
import { openPage, share } from '../../support/browser/pages.js';
import { CORRIDOR, quizOf, sit } from '../../support/quizzes.js';

const IMAGE = urlOf(QUARTERS, 400, 300);
const BOOK = formatWorkbook([asked('What is it? = flag', { image: IMAGE, alt: 'Four colours' })]);
const inCorridor = (sheet) => [
  fileWith(CORRIDOR),
  '--questions',
  sheet,
  '--seed',
  '7',
  '--tas',
  '0',
];

it('is half blocks by the question, and takes no answer while it is enlarged', async () => {
  const sheet = `question,answer,wrong,image\nWhat is it?,flag,map,"${IMAGE}"`;
  const game = sit(await quizOf(sheet, { maze: CORRIDOR, tas: 0 }), { name: 'Ann', most: 1 });
  const ui = new Headless({ scene: 'play', load: async () => game });
  await ui.shows('▀');
  const blocks = () => ui.text.split('▀').length;
  const small = blocks();
  expect(ui.text).toMatch(/What is it\?[^]*1\. (flag|map)[^]*2\. (flag|map)[^]*Ctrl-P enlarge/);
  ui.squeeze();
  ui.press('ctrl-p');
  expect([blocks() > small, ui.text.includes('What is it')]).toEqual([true, false]);
  ui.mouse('down', 40, 10);
  expect([blocks(), game.game.examiner.answers]).toEqual([small, []]);
});

it('is its alt text with --plain, and is in the recording', () => {
  const sheet = fileWith('question,answer,image,alt\nWhat is it?,flag,a.png,Four colours', 'q.csv');
  fileWith(pngOf(QUARTERS, 400, 300), 'a.png', dirname(sheet));
  const recording = `${sheet}.json`;
  const args = ['play', ...inCorridor(sheet), '--plain', '--record', recording];
  expect(escape(args, 'd\n'.repeat(3)).stdout).toContain('What is it?\nPicture: Four colours\n');
  expect(read(recording)).toContain(IMAGE);
});

describe.skipIf(lacks('chromium'))('on the page of an exam', () => {
  it('is a real image, which fills the window until Escape', async () => {
    const file = share(...inCorridor(fileWith(BOOK, 'q.xlsx')), '--exam');
    const { page, pass, shows } = await openPage(file, { viewport: { width: 900, height: 600 } });
    await shows('What is your name');
    await page.keyboard.type('Ann\n');
    await shows('Seed 7');
    await page.keyboard.press('d');
    const image = page.getByAltText('Four colours');
    expect(await image.evaluate((each) => [each.src, each.naturalWidth])).toEqual([IMAGE, 400]);
    await pass();
    await page.keyboard.type('fl');
    await image.click();
    await expect.poll(() => image.boundingBox()).toMatchObject({ width: 900, height: 600 });
    await page.keyboard.press('Escape');
    await expect.poll(async () => (await image.boundingBox()).height).toBeLessThan(300);
    expect(await page.inputValue('#field')).toBe('fl');
  });
});
