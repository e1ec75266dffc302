// A page carries only what it plays.
import { statSync } from 'node:fs';
import { expect, it } from 'vitest';
import { MODES, modeNamed } from '../../../src/catalog/modes.js';
import { fileWith, read } from '../../support/files.js';
import { share } from '../../support/browser/pages.js';

const kilobytesOf = (path) => statSync(path).size / 1000;

it('holds a quiz of 20 questions in 400 KB', () => {
  const rows = Array.from(
    { length: 20 },
    (_, n) => `What does line ${n} of the program print?,its value,its address,nothing,an error`,
  );
  const quiz = fileWith(['question,answer,wrong1,wrong2,wrong3', ...rows].join('\n'), 'q.csv');
  expect(kilobytesOf(share(quiz))).toBeLessThan(400);
});

it("leaves the other games out of one game's script, and none out of the whole game's", async () => {
  const apart = ['quiz', 'expedition', 'storm', 'semester'];
  const headings = await Promise.all(
    apart.map(async (name) => (await modeNamed(name).ui()).help[0]),
  );
  const gamesIn = (path) => apart.filter((_, index) => read(path).includes(`"${headings[index]}"`));
  expect(gamesIn('dist/page.js')).toEqual(apart);
  expect(gamesIn('dist/pages/classic.js')).toEqual([]);
  for (const name of apart) expect(gamesIn(`dist/pages/${name}.js`)).toEqual([name]);
});

it("keeps the pictures of the caves and of the puzzles out of a quiz's script", () => {
  const firstRows = ['cavePieces', 'puzzlePieces', 'cast'].map(
    (name) => /`\n +(.+)/.exec(read(`src/ui/art/${name}.ts`))[1],
  );
  const heldBy = (path) => firstRows.map((row) => read(path).includes(row));
  expect(heldBy('dist/page.js')).toEqual([true, true, true]);
  expect(heldBy('dist/pages/quiz.js')).toEqual([false, false, true]);
});

it("has no editor in any script, and nothing that would end the page's element", () => {
  const ofEditor = 'It plays in any browser, with no network. Which name?';
  expect(read('src/editor/shareDraft.ts')).toContain(ofEditor);
  for (const path of ['page', ...MODES.map(({ name }) => `pages/${name}`)]) {
    const script = read(`dist/${path}.js`);
    expect([script.includes(ofEditor), /<\/script|<!--/i.test(script)]).toEqual([false, false]);
  }
});

it.each([
  ['maze.txt', 355],
  ['--mode expedition', 360],
  ['--mode storm', 375],
  ['--mode degree', 400],
  ['--mode semester', 500],
  ['letters.yaml', 560],
])('holds %s in %i KB', (args, most) => {
  expect(kilobytesOf(share(...args.split(' ')))).toBeLessThan(most);
});
