// Clips in the editor: none is written before a save, or replaced without a question.
import { cpSync } from 'node:fs';
import { PNG } from 'pngjs';
import { describe, expect, it, vi } from 'vitest';
import { CrashCopy } from '../../src/editor/saving/CrashCopy.js';
import { kitFor } from '../../src/editor/kits.js';
import { disk } from '../../src/hosts/node/disk/disk.js';
import { read, ROOT } from '../support/files.js';
import { Headless } from '../support/Headless.js';
import { MemoryFiles } from '../support/MemoryFiles.js';

const SAYING = 'screens: { a: { on-show: [say: Well done, say: Again] } }\n';
const WITH_CLIPS = `clips: sounds\n${SAYING}`;
const CLIP = '/g/sounds/well-done.wav';
const wav = (voice) => `RIFF....WAVE ${voice}`;

/** A folder in which the first game has two clips, and `second` is another's text. */
function family(second = WITH_CLIPS) {
  const files = new MemoryFiles();
  files.put('/g/first.yaml', WITH_CLIPS);
  files.put('/g/second.yaml', second);
  files.put(CLIP, wav('mum'));
  files.put('/g/sounds/again.wav', wav('again'));
  files.put('/dad.wav', wav('dad'));
  return files;
}

/** Every clip in a folder, with whose voice it is. */
const voicesIn = (files, folder = '/g') =>
  Object.fromEntries(
    [...files.stored.keys()]
      .filter((path) => path.startsWith(`${folder}/`) && path.endsWith('.wav'))
      .map((path) => [path.slice(folder.length + 1), files.text(path).slice(13)]),
  );
const FIRST_VOICES = { 'sounds/well-done.wav': 'mum', 'sounds/again.wav': 'again' };

/** The Clips tab of a game. `heard` has the clips that have been played. */
async function editing(files, path = '/g/second.yaml') {
  const heard = [];
  const voice = ({ clips }) => ({
    canSay: () => true,
    stop: () => undefined,
    say(lines) {
      for (const clip of lines.flatMap(({ pieces }) => clips?.find(pieces[0]) ?? []))
        heard.push(String(files.read(clip)).slice(13));
    },
  });
  const ui = new Headless(
    { scene: 'edit', path },
    { files, sound: { voice, canPlay: () => true } },
  );
  await ui.shows('6 Clips');
  return Object.assign(ui, {
    heard,
    attach: (source = '/dad.wav') => ui.press('6', 'a', ...source, 'enter'),
    listen: () => (ui.press('6', 'enter'), heard.at(-1)),
  });
}

describe("a second game's clip of the same words", () => {
  it('goes to a folder of its own, if the game has none yet', async () => {
    const ui = await editing(family(SAYING));
    ui.attach();
    expect([voicesIn(ui.files), ui.listen()]).toEqual([FIRST_VOICES, 'dad']);
    ui.press('ctrl-s');
    expect(voicesIn(ui.files)).toEqual({ ...FIRST_VOICES, 'sounds-2/well-done.wav': 'dad' });
    expect(ui.files.text('/g/second.yaml')).toContain('clips: sounds-2');
  });

  it('in a shared folder is asked about, and by default both are kept', async () => {
    const ui = await editing(family());
    ui.attach();
    ui.press('ctrl-s');
    expect(ui.text).toContain('Saving would replace sounds/well-done.wav');
    ui.squeeze();
    ui.press('escape');
    expect(voicesIn(ui.files)).toEqual(FIRST_VOICES);
    ui.press('ctrl-s', 'enter');
    expect(voicesIn(ui.files)).toEqual({
      ...FIRST_VOICES,
      'sounds-2/well-done.wav': 'dad',
      'sounds-2/again.wav': 'again',
    });
    expect(ui.files.text('/g/second.yaml')).toContain('clips: sounds-2');
  });

  it('is asked about when two editors have each begun the same folder', async () => {
    const files = new MemoryFiles();
    const editors = [];
    for (const name of ['mum', 'dad']) {
      editors.push(await editing(files, files.put(`/g/${name}.yaml`, SAYING)));
      editors.at(-1).attach(files.put(`/${name}.wav`, wav(name)));
    }
    editors[0].press('ctrl-s', 'escape');
    editors[1].press('ctrl-s', 'enter');
    expect(voicesIn(files)).toEqual({
      'sounds/well-done.wav': 'mum',
      'sounds-2/well-done.wav': 'dad',
    });
  });
});

it('undoes and redoes a clip, even after it has replaced one', async () => {
  const ui = await editing(family());
  ui.attach();
  ui.press('z');
  expect(ui.listen()).toBe('mum');
  ui.press('y', 'ctrl-s', 'r');
  expect([ui.files.text(CLIP), ui.listen()]).toEqual([wav('dad'), 'dad']);
  ui.press('z');
  expect(ui.listen()).toBe('mum');
  ui.press('ctrl-s', 'r');
  expect(voicesIn(ui.files)).toEqual(FIRST_VOICES);
});

it('leaves nothing behind when the changes are given up', async () => {
  const ui = await editing(family());
  ui.attach();
  ui.press('escape', 'l');
  expect([ui.hasExited, voicesIn(ui.files), voicesIn(ui.files, '/home')]).toEqual([
    true,
    FIRST_VOICES,
    {},
  ]);
});

it('tests and shares a game with its unsaved clip', async () => {
  const ui = await editing(family());
  ui.attach();
  ui.press('h', 'ctrl-u', ...'/a.html', 'enter');
  await ui.shows('Shared');
  expect(ui.files.text('/a.html')).toContain(`well-done.wav":"${btoa(wav('dad'))}`);
  ui.press('enter', 't');
  await vi.waitFor(() => expect(ui.heard).toEqual(['dad', 'again']), 20_000);
});

it('refuses a file that is no WAV, and a folder outside the game', async () => {
  const ui = await editing(family(`clips: ../away\n${SAYING}`));
  ui.attach('/g/first.yaml');
  expect(ui.text).toContain('not a WAV');
  ui.press('escape');
  ui.attach();
  expect(ui.text).toContain('only files in or under');
});

it('brings an unsaved clip back after a crash, whatever other editors have tidied', async () => {
  const files = family();
  const crashed = await editing(files);
  crashed.attach();
  await crashed.app.close();
  files.remove('/dad.wav');
  files.runId++;
  (await editing(files, '/g/first.yaml')).press('escape');
  const ui = await editing(files);
  ui.app.gate.admits('escape');
  ui.click('Bring it back');
  ui.press('ctrl-s', 'k', 'escape');
  expect(voicesIn(files)).toMatchObject({ ...FIRST_VOICES, 'sounds-2/well-done.wav': 'dad' });
  expect([ui.hasExited, voicesIn(files, '/home')]).toEqual([true, {}]);
});

it("gives a copy its own clips and images, and leaves the new folder's alone", async () => {
  const png = PNG.sync.write(new PNG({ width: 2, height: 2 }));
  const files = family(`version: 2\nwords: [{ word: cat, image: cat.png }]\n${WITH_CLIPS}`);
  files.put('/g/cat.png', png);
  files.put('/h/cat.png', 'another cat');
  files.put('/h/sounds/well-done.wav', wav('aunt'));
  const ui = await editing(files);
  ui.press('ctrl-a', 'ctrl-u', ...'/h/copy.yaml', 'enter', 'enter');
  expect(voicesIn(files, '/h')).toEqual({
    'sounds/well-done.wav': 'aunt',
    'sounds-2/well-done.wav': 'mum',
    'sounds-2/again.wav': 'again',
  });
  expect([files.text('/h/cat.png'), files.read('/h/cat-2.png')]).toEqual(['another cat', png]);
  expect(files.text('/h/copy.yaml')).toContain('image: cat-2.png');
});

it('reads the stored form of unsaved work with a clip', () => {
  cpSync(`${ROOT}/test/fixtures/v2/unsaved`, disk.home('unsaved'), { recursive: true });
  const { draft, attached } = CrashCopy.allOf(disk, '')[0].read(kitFor());
  expect(draft).toMatchObject({ scenario: { clips: 'sounds' } });
  expect(read(attached.get('sounds/well-done.wav'))).toMatch(/^RIFF/);
});
