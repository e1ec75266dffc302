// The pictures that a sheet names, and what becomes of them.
import { readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { GifWriter } from 'omggif';
import { describe, expect, it } from 'vitest';
import { readGameFile } from '../../../src/catalog/sources.js';
import { prepareGame } from '../../../src/catalog/modes.js';
import { draftOf, sourcesOf } from '../../../src/editor/scenario/draftText.js';
import { diskReader } from '../../../src/hosts/node/disk/readFile.js';
import { formatBank, parseBank } from '../../../src/questions/bank.js';
import { formatSheet, picturesBeside } from '../../../src/questions/formatSheet.js';
import { bytesOf, idOfImage, imageOf } from '../../../src/questions/pictures/image.js';
import { readQuestions } from '../../../src/questions/readQuestions.js';
import { neighboursOf } from '../../../src/store/Files.js';
import { asked, codeFor, marksOf, reportOn } from '../../support/classes.js';
import { escape, fileWith, scratch } from '../../support/files.js';
import {
  BLUE,
  GREEN,
  looksOf,
  photoOf,
  pngOf,
  QUARTERS,
  RED,
  urlOf,
} from '../../support/images.js';

const readAt = (path) => readQuestions(readFileSync(path), neighboursOf(diskReader, path));

/** Reads a sheet with one picture, which names it as `cell`. */
function withPicture(bytes, cell = 'p/a b.png', folder = scratch()) {
  fileWith(bytes, 'p/a b.png', folder);
  return readAt(fileWith(`question,answer,image\nWhat?,a,${cell}\nPlain?,b,`, 'q.csv', folder));
}
const imageFrom = async (bytes) => (await withPicture(bytes)).questions[0].image;

it('prints a picture in the JSON, which reads back with no file beside it', async () => {
  const sheet = fileWith(
    'Question,Answer,Image,Alt\nWhat?,a,a.png,Four squares\nPlain?,b,,x',
    'q.csv',
  );
  fileWith(pngOf(QUARTERS), 'a.png', dirname(sheet));
  const { stdout } = escape(['questions', sheet, '--json']);
  const [pictured, plain] = JSON.parse(stdout).questions;
  expect([await looksOf(pictured.image), pictured.alt]).toEqual(['8x8 RGBW', 'Four squares']);
  expect(Object.keys(plain)).toEqual(expect.not.arrayContaining(['image', 'alt']));
  expect((await readQuestions(Buffer.from(stdout))).questions[0].image).toBe(pictured.image);
});

describe('a path', () => {
  it.each(['p\\a b.png', './p/a b.png', ' p/a b.png '])('may be written as %j', async (cell) =>
    expect((await withPicture(pngOf(RED), cell)).questions[0].image).toBe(urlOf(RED)),
  );

  it("stays within the sheet's folder, whatever links are in it", async () => {
    const secret = fileWith(pngOf(RED), 'secret.png');
    const folder = dirname(fileWith('', 'class/q.csv', dirname(secret)));
    symlinkSync(secret, join(folder, 'link.png'));
    symlinkSync(dirname(secret), join(folder, 'up'));
    const cells = ['../secret.png', 'p\\..\\..\\secret.png', 'link.png', 'up/secret.png'];
    for (const cell of [...cells, secret, `file://${secret}`, 'C:\\a.png']) {
      const { questions, diagnostics } = await withPicture(pngOf(BLUE), cell, folder);
      expect(questions.map(({ text }) => text)).toEqual(['Plain?']);
      expect(diagnostics).toMatchObject([{ line: 2, message: expect.stringMatching(/folder$/) }]);
    }
  });

  it("is from the sheet's folder where a scenario names the sheet", async () => {
    const folder = scratch();
    await withPicture(pngOf(RED), 'p/a b.png', join(folder, 'week'));
    const scenario = fileWith('version: 1\nquestions: week/q.csv', 'a.yaml', folder);
    const { sources } = await readGameFile(diskReader, scenario);
    expect(parseBank(sources.questions)[0].image).toBe(urlOf(RED));
  });
});

it.each([
  ['missing.png', pngOf(RED), /"missing.png": no such file/],
  ['https://example.org/a.png', pngOf(RED), /nothing is fetched/],
  ['data:image/png;base64;%', pngOf(RED), /damaged/],
  [undefined, '<svg/>', /neither a PNG nor a JPEG/],
  [undefined, pngOf(RED).subarray(0, 50), /cut off/],
  [undefined, pngOf(RED).fill(7, 43, 45), /damaged/],
  [undefined, photoOf(QUARTERS, 16, 16).subarray(0, -9), /cut off/],
])('skips only the question of a picture that cannot be had (%#)', async (cell, bytes, cause) => {
  const { questions, diagnostics } = await withPicture(bytes, cell);
  expect(questions).toHaveLength(1);
  expect(diagnostics).toMatchObject([{ line: 2, message: expect.stringMatching(cause) }]);
});

describe('a picture', () => {
  it('loses what its file says of it, and whatever follows its end', async () => {
    const image = await imageFrom(Buffer.concat([photoOf(QUARTERS, 32, 16), Buffer.from('home')]));
    expect(Buffer.from(bytesOf(image)).includes('home')).toBe(false);
    expect(await looksOf(image)).toBe('32x16 RGBW');
  });

  it('is scaled down and set upright once, and keeps the id of its original', async () => {
    const image = await imageFrom(photoOf(QUARTERS, 2000, 100, 6));
    expect(await looksOf(image)).toBe('80x1600 BRWG');
    expect(await imageFrom(bytesOf(image))).toBe(image);
    const wide = pngOf(QUARTERS, 2000, 20);
    const [small, whole] = [await imageFrom(wide), imageOf(wide)];
    expect([await looksOf(small), idOfImage(small)]).toEqual(['1600x16 RGBW', idOfImage(whole)]);
  });

  it('is another once it has been drawn on, though the note of its original is kept', async () => {
    const image = await imageFrom(photoOf(QUARTERS, 2000, 16));
    const changed = bytesOf(image);
    changed[changed.length - 4] ^= 1;
    expect(idOfImage(await imageFrom(changed))).not.toBe(idOfImage(image));
  });

  it('of noise ends as a JPEG within the limit', async () => {
    let state = 1;
    const noise = () => (state = (state * 48271) % 0x7fffffff) & 0xffffff;
    const image = await imageFrom(pngOf(noise, 700, 700));
    expect([image.slice(0, 15), bytesOf(image).length <= 300_000]).toEqual([
      'data:image/jpeg',
      true,
    ]);
  });

  it('in a GIF becomes a PNG', async () => {
    const gif = new GifWriter(Buffer.alloc(200), 2, 2, { palette: [RED, GREEN, BLUE, 0xffffff] });
    gif.addFrame(0, 0, 2, 2, [0, 1, 2, 3]);
    const image = await imageFrom(gif.getOutputBuffer().subarray(0, gif.end()));
    expect([image.slice(0, 14), await looksOf(image)]).toEqual(['data:image/png', '2x2 RGBW']);
  });
});

describe('questions that differ only in their pictures', () => {
  const [red, green, blue] = Object.entries({ red: RED, green: GREEN, blue: BLUE }).map(
    ([name, colour]) =>
      asked(`What colour? = ${name}`, {
        image: urlOf(colour),
        wrong: ['red', 'green', 'blue'].filter((each) => each !== name),
      }),
  );
  const code = codeFor([red, green, blue], {
    name: 'Ann',
    reply: ({ answers }, id) => (id === 3 ? 'red' : answers[0]),
  });

  it('are told apart when the sheet is sorted, a typo is mended or a key changed', async () => {
    const mended = { ...blue, answers: ['red'], wrong: ['blue', 'green'] };
    expect(marksOf(await reportOn(code, [blue, red, green]))).toEqual(['Ann 2/3']);
    const edited = [mended, { ...green, text: 'What color?' }, red];
    expect(marksOf(await reportOn(code, edited))).toEqual(['Ann 3/3']);
  });

  it('never take the answers to another picture', async () => {
    const report = await reportOn(code, [{ ...red, image: urlOf(0) }, green, blue]);
    expect(marksOf(report)).toEqual(['Ann 1/2']);
    expect(report.changes[0].text).toMatch(/Question 1 .* Q1 has other digits, code or picture/);
  });

  it('are written as a sheet with its pictures beside it', async () => {
    const questions = [red, { ...green, alt: '=Grass' }, asked('Plain? = a')];
    const sheet = fileWith(formatSheet(questions), 'q.csv');
    for (const [path, bytes] of picturesBeside(questions)) fileWith(bytes, path, dirname(sheet));
    expect(await readAt(sheet)).toMatchObject({ questions, diagnostics: [] });
  });

  it.each(['revise.csv', 'revise.xlsx'])(
    'keep their pictures in the %s of --missed',
    async (name) => {
      const [quiz, missed] = [fileWith(JSON.stringify([red, green, blue])), join(scratch(), name)];
      escape(['report', fileWith(code), '--quiz', quiz, '--missed', missed]);
      expect((await readAt(missed)).questions).toEqual([blue]);
    },
  );

  it('keep them in the scenario that the editor makes of them', async () => {
    const questions = [red, { ...green, alt: 'Grass' }];
    const sources = sourcesOf(draftOf({ questions: formatBank(questions) }).draft, {});
    const { exam } = await prepareGame({
      mode: 'scenario',
      seed: '',
      title: '',
      options: {},
      sources,
    });
    expect(exam.questions).toEqual(questions);
  });

  it('store a picture that they share once, and no address in its place', () => {
    const questions = [green, red, { ...red, text: 'Again?' }];
    expect(formatBank(questions).split(red.image)).toHaveLength(2);
    expect(parseBank(formatBank(questions))).toEqual(questions);
    for (const image of ['https://example.org/a.png', 'data:image/svg+xml;base64,AAAA', 0, 7])
      expect(() => parseBank(JSON.stringify([{ ...red, image }]))).toThrow(/damaged/);
  });
});

it('reads the stored code and recording of a quiz with pictures, by its files', () => {
  const [sheet, ...handIns] = ['quiz.csv', 'code.txt', 'recording.json'].map(
    (name) => `test/fixtures/pictures-1/${name}`,
  );
  const { students } = JSON.parse(escape(['report', ...handIns, '--quiz', sheet, '--json']).stdout);
  expect(marksOf({ students }).sort()).toEqual(['Ann 2/3', 'Bob 3/3']);
});
