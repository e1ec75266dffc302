// The picture of the desk, with a class's marks on it.
import { chromium } from 'playwright-core';
import { sampleClass, writeDesk } from '../support/browser/desk.js';
import { fileWith, pathOf } from '../support/files.js';

/** Writes it as a PNG file. */
export async function pictureDesk(path) {
  const browser = await chromium.launch({
    executablePath: pathOf('chromium'),
    args: ['--disable-background-networking', '--disable-lcd-text'],
  });
  const page = await browser.newPage({ viewport: { width: 1040, height: 768 } });
  await page.goto(`file://${writeDesk()}`);
  await page.getByText('Start from a sample').click();
  await page.getByText('6 questions', { exact: true }).waitFor();
  await page.getByRole('button', { name: 'Marks' }).click();
  await page.setInputFiles('.drop input', fileWith((await sampleClass(24)).form, 'responses.csv'));
  const { y, height } = await page.locator('.suspects').boundingBox();
  await page.screenshot({ path, clip: { x: 0, y: 60, width: 1040, height: y + height - 50 } });
  await browser.close();
}
