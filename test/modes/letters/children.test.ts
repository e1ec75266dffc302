// A letter game on the screen, for the child and for the parent.
import jpeg from 'jpeg-js';
import { PNG } from 'pngjs';
import { dirname } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { inputsOf } from '../../../src/hosts/node/terminal/sequences.js';
import { thumbnail } from '../../../src/hosts/node/pictures.js';
import { Recorder } from '../../../src/recording/Recorder.js';
import { readText } from '../../../src/store/Files.js';
import { readChildren } from '../../../src/modes/letters/progress/progress.js';
import { escape, fileWith, read } from '../../support/files.js';
import { Headless } from '../../support/Headless.js';
import { MemoryFiles } from '../../support/MemoryFiles.js';
import { prepareScenario } from '../../support/scenarios.js';

afterEach(() => vi.useRealTimers());

/** Red on the left, and blue on the right. */
const halves = (width, height) => ({
  width,
  height,
  data: Buffer.from(
    Array.from({ length: width * height }, (_, at) =>
      at % width < width / 2 ? [255, 0, 0, 255] : [0, 0, 255, 255],
    ).flat(),
  ),
});
const pngOf = (width, height) =>
  PNG.sync.write(Object.assign(new PNG({ width, height }), halves(width, height)));
const filesWith = (contents) => {
  const files = new MemoryFiles();
  files.write(new Map(Object.entries(contents)));
  return files;
};

/** `slowly` presses keys as someone does who looks first. */
function open(route, files?) {
  vi.useFakeTimers({ toFake: ['performance'] });
  const ui = new Headless(route, { files });
  const slowly = (...keys) =>
    keys.forEach((key) => (ui.app.draw(), vi.advanceTimersByTime(900), ui.press(key)));
  return Object.assign(ui, { slowly });
}
const playing = (text, options?, files?) =>
  open(
    {
      scene: 'play',
      path: '/a.yaml',
      load: async () => new Recorder(prepareScenario(text, options)),
    },
    files,
  );

it('asks who is playing and which words, counts a printed answer as helped, and ends with a reward', async () => {
  const ui = playing(read('mazes/letters.yaml').replace('round: 9', 'round: 2'));
  await ui.shows('Duck');
  ui.squeeze();
  ui.click('Duck');
  ui.slowly(...'Ann', 'enter');
  await ui.shows('Animals');
  ui.click('Animals');
  await ui.shows('Find the letter');
  const game = ui.app.games.last;
  expect(game.prepared.spec.options).toMatchObject({
    player: 'Ann',
    category: 'animals',
    weights: { a: 5 },
  });
  for (let question = 0; question < 2; question++) ui.slowly(game.state.target);
  ui.squeeze();
  expect(ui.text).toMatch(/Again[^]*Leave/);
  await ui.app.save();
  const [{ name, picture, languages }] = readChildren(ui.files);
  expect([name, picture, Object.values(languages.en).map(({ recent }) => recent)]).toEqual([
    'Ann',
    'duck',
    ['h', 'u'],
  ]);
  ui.slowly('1');
  await ui.shows('Who is playing');
  ui.slowly('1');
  await ui.shows('Which words?');
  ui.slowly('1');
  await vi.waitFor(() => expect(ui.app.games.last).not.toBe(game), 20_000);
});

it('lets a child only go on or leave, and a grown-up into the editor', async () => {
  const ui = playing(read('mazes/letters.yaml'), { player: 'Ann', category: 'food' });
  await ui.shows('Find the letter');
  ui.slowly('escape');
  expect(ui.text).not.toMatch(/Edit|Menu|Restart/);
  ui.slowly('escape', 'ctrl-e', '1', 'enter');
  expect(ui.text).toContain('Find the letter');
  expect([inputsOf('[27;2u'), inputsOf('[27;2;27~')]).toEqual(
    Array(2).fill([{ key: 'shift-escape' }]),
  );
  ui.slowly('shift-escape');
  const [, a, b] = /(\d) x (\d) =/.exec(ui.text);
  ui.slowly(...String(a * b), 'enter');
  await ui.shows('2 Screens');
});

it("keeps a maze's letter questions out of every child's progress", async () => {
  const ui = playing(
    'maze: |\n  1 1 9\n  @       %\nstart: a\nscreens: { a: { elements: [letter], on-show: [choose-target: b] } }',
    { tas: 0 },
  );
  await ui.shows('pick');
  ui.slowly('b');
  await ui.app.save();
  expect([ui.app.games.last.state.turn, readChildren(ui.files)]).toEqual([1, []]);
});

describe('a picture', () => {
  const showing = (word) =>
    `words: [${word}]\nscreens: { a: { elements: [{ show: picture, x: 0, y: 0, width: 20, height: 50 }], on-show: [choose-target] } }`;

  it('from a file is drawn whole, in colour', async () => {
    const ui = playing(
      showing('{ word: cat, image: cat.png }'),
      {},
      filesWith({ '/cat.png': pngOf(300, 100) }),
    );
    await ui.shows('▀');
    const [x, y] = ui.find('▀'.repeat(14));
    expect([x, x + 13].map((column) => ui.canvas.attributes[y * 80 + column] >> 9)).toEqual([
      196, 21,
    ]);
  });

  it('in ASCII shrinks, and keeps its corners', async () => {
    const ui = playing(
      showing(
        `{ word: cat, picture: "A${'-'.repeat(40)}B${'\\n|'.repeat(20)}\\nC${'-'.repeat(40)}D" }`,
      ),
    );
    await ui.shows('A-');
    expect(ui.text).toMatch(/A-{12}B[^]*C-{12}D/);
  });

  it('that a phone saved on its side is stood up', async () => {
    const { data } = jpeg.encode(halves(32, 16), 90);
    const exif = Buffer.from(
      'ffe10022457869660000' + '4d4d002a00000008' + '0001011200030000000100060000' + '00000000',
      'hex',
    );
    const { width, height, colours } = await thumbnail(
      Buffer.concat([data.subarray(0, 2), exif, data.subarray(2)]),
    );
    expect([width, height, colours[0] >> 23, colours.at(-1) >> 23]).toEqual([16, 32, 1, 0]);
  });

  it.each([
    [Buffer.from('RIFF'), 'neither a PNG nor a JPEG'],
    [pngOf(8, 8).subarray(0, 50), 'cut off'],
    [pngOf(8, 8).fill(1, 16, 24), 'the limit is 25,000,000 pixels'],
  ])('that cannot be used is named by check (%#)', (bytes, cause) => {
    const scenario = fileWith(showing('{ word: cat, image: cat.png }'), 'a.yaml');
    fileWith(bytes, 'cat.png', dirname(scenario));
    expect(escape(['check', scenario]).stdout).toMatch(
      new RegExp(`1:29: error: cannot read the image "cat.png".*${cause}`),
    );
  });
});

describe('the editor', () => {
  const TWO_LEVELS =
    'maze: |\n  2 1 9\n  @       ^\n  @       %\nrules: [{ when: enter, at: [1, 1, 5], do: [say: Boo] }]\n';

  it('starts a game from a template, beside another with its own undo, and copies between them', async () => {
    const files = filesWith({
      [new MemoryFiles().bundled('letters.yaml')]: read('mazes/letters.yaml'),
      '/b.yaml': 'title: B\nscreens: { name: {} }\n',
    });
    const ui = open({ scene: 'edit', path: '/a.yaml' }, files);
    await ui.shows('What should it start from?');
    ui.press('enter', 'ctrl-o', 'down', 'enter', 'ctrl-u', ...'/b.yaml', 'enter');
    await ui.shows('Ctrl-N next');
    ui.press('ctrl-n', 'g', 'enter', 'down');
    expect(ui.text).toContain('[A] :-) When the right letter');
    ui.press('g', 'enter', 'g', 'enter', 'ctrl-s', 'ctrl-n', 'u', 'ctrl-s');
    ui.squeeze();
    expect(readText(files, '/b.yaml')).toMatch(/^title: B\n(?![^]*version: 2)/);
    expect(readText(files, '/b.yaml').split('Yes, that is').length - 1).toBe(2);
    expect(readText(files, '/a.yaml')).toMatch(/^version: 2[^]*round: 9/);
    ui.press('escape');
    expect([ui.hasExited, ui.lines[0].includes('b.yaml')]).toEqual([false, false]);
  });

  it('adds several pasted words, and an image from elsewhere, and shares them', async () => {
    const files = filesWith({
      '/g/a.yaml': 'version: 2\nwords: [ant]\nscreens: { a: {} }\n',
      '/photos/rex.png': pngOf(8, 8),
    });
    const ui = open({ scene: 'edit', path: '/g/a.yaml' }, files);
    await ui.shows('4 Words');
    ui.press('4', 'a');
    ui.paste('bee\tbugs\n\nant\nRex\n');
    ui.press('i', ...'/photos/rex.png', 'enter', 'ctrl-s');
    await ui.shows('▀');
    ui.press('h', 'ctrl-u', ...'/a.html', 'enter');
    await ui.shows('Shared');
    expect(readText(files, '/a.html')).toMatch(/"\/game\/rex.png":"iVBOR[^]*<script>play\(\)</);
    expect([readText(files, '/g/a.yaml'), files.isFile('/g/rex.png')]).toEqual([
      expect.stringMatching(/ant[^]*bee[^]*bugs[^]*Rex[^]*image: rex.png/),
      true,
    ]);
  });

  it('marks cells with rules, and tests from the level in hand', async () => {
    const ui = open({ scene: 'edit', path: '/a.yaml' }, filesWith({ '/a.yaml': TWO_LEVELS }));
    await ui.shows('??');
    ui.press(']', 't');
    await ui.shows('Play-test');
    expect(ui.text).toMatch(/Level +2\/2/);
  });

  it("shows a child's share, trend and confusions", async () => {
    const files = filesWith({
      '/a.yaml': read('mazes/letters-es.yaml'),
      [new MemoryFiles().home('progress.json')]: read('test/fixtures/v1/progress.json'),
    });
    const ui = open({ scene: 'edit', path: '/a.yaml' }, files);
    await ui.shows('5 Letters');
    ui.press('5');
    expect(ui.text).toMatch(/Zoë's share[^]*\[x\] Ñ +other: +50% ↑[^]*Confused: n and ñ/);
  });

  it("shows a letter's name and sound apart, and what to practise", async () => {
    const files = filesWith({
      '/a.yaml': read('mazes/letters.yaml'),
      [new MemoryFiles().home('progress.json')]: read('test/fixtures/v2/progress.json'),
    });
    const ui = open({ scene: 'edit', path: '/a.yaml' }, files);
    await ui.shows('5 Letters');
    ui.press('5');
    expect(ui.text).toMatch(/Name +Sound[^]* B +100% → +25% [^]* M +too few - [^]*next: b \(sound/);
    ui.squeeze();
  });
});
