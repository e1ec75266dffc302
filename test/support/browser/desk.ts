// The desk in Chromium, and a class to put on it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, vi } from 'vitest';
import { SAMPLE } from '../../../src/hosts/web/desk/sample.js';
import { readQuestions } from '../../../src/questions/readQuestions.js';
import { codeFor, rightly, wrongly } from '../classes.js';
import { escape, scratch } from '../files.js';
import { openPage } from './pages.js';

export const LAPTOP = { width: 1366, height: 768 };

/** The path of a desk that the command has written. */
export function writeDesk() {
  const out = join(scratch(), 'desk.html');
  const { status, stderr } = escape(['desk', '--output', out]);
  if (status !== 0) throw new Error(stderr);
  return out;
}

let file;

/** Opens the desk for a test, with `options` as `openPage` takes them. */
export async function openDesk({ onTestFinished: onFinished }, options = {}) {
  const ui = await openPage((file ??= writeDesk()), {
    viewport: LAPTOP,
    isRealTime: true,
    onFinished,
    ...options,
  });
  const { page } = ui;
  await page.locator('header').waitFor();
  const button = (name) =>
    page.getByRole('button', { name, exact: typeof name === 'string' }).first();
  const click = (name) => button(name).click();
  const box = (name) => page.getByRole('textbox', { name, exact: true });
  const shows = (wanted, where = 'body') =>
    vi.waitFor(
      async () => expect((await page.innerText(where)).replace(/\s+/g, ' ')).toMatch(wanted),
      20_000,
    );
  /** Presses a button, and chooses files that are given by their names. */
  const give = async (name, files) => {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), click(name)]);
    await chooser.setFiles(
      Object.entries(files).map(([name, content]) => ({
        name,
        mimeType: '',
        buffer: Buffer.from(content),
      })),
    );
  };
  const drop = (target, name, content, type = '') =>
    target.evaluate(
      (element, [name, bytes, type]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], name, { type }));
        element.dispatchEvent(
          new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }),
        );
      },
      [name, [...Buffer.from(content)], type],
    );
  const download = async (name) => readFileSync(await ui.downloaded(() => click(name)));
  /** Waits until the table has these marks, as in "Ada 3 / 4". */
  const hasMarks = (...wanted) =>
    vi.waitFor(async () => {
      const marks = await page.$$eval('.marks tr:has(th .link)', (rows) =>
        rows.map((row) => `${row.querySelector('.link').innerText} ${row.cells[1].innerText}`),
      );
      expect(marks).toEqual(wanted);
    }, 20_000);
  /** Presses Tab until the control whose name begins so has the focus. */
  const tabTo = async (name) => {
    for (let tabs = 0; tabs < 40; tabs++) {
      await page.keyboard.press('Tab');
      const label = await page.evaluate(
        'document.activeElement.ariaLabel ?? document.activeElement.innerText',
      );
      if (label.startsWith(name) && label.length < 40) return;
    }
    throw new Error(`no ${name}`);
  };
  return { ...ui, tabTo, button, click, box, shows, give, drop, download, hasMarks };
}

/** A form's download, from the code of each name. */
export const formOf = (codes) =>
  `Timestamp,Email Address,Your code\n${Object.entries(codes)
    .map(
      ([name, code], at) =>
        `2026/03/02 9:${10 + (at % 50)}:00 AM GMT,${name.toLowerCase().replace(/\W/g, '.')}@example.org,"${code}"\n`,
    )
    .join('')}`;

/** The form and the roster of a class that has played the sample. Most agree on a wrong answer to Q1, and one more has no code. */
export async function sampleClass(size) {
  const { questions } = await readQuestions(Buffer.from(SAMPLE));
  const names = Array.from({ length: size + 1 }, (_, at) => `Student ${at + 1}`);
  const codes = names.map((name, at) => {
    const reply = (question, id) => {
      if (id === 1 && at % 5 > 0) return 'Venus';
      if ((at * 7 + id * id * 3) % 11 >= (at % 14) / 2) return rightly(question);
      return question.kind === 'all' ? ['Whale'] : wrongly(question);
    };
    return [name, at < size ? codeFor(questions, { name, reply }) : 'I forgot'];
  });
  return { form: formOf(Object.fromEntries(codes)), roster: `name\n${names.join('\n')}` };
}
