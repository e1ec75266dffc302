// The programs on the PATH are stand-ins that note how they were run; one passes on to the real espeak-ng.
import { execSync } from 'node:child_process';
import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterEach, expect, it, vi } from 'vitest';
import { disk } from '../../../src/hosts/node/disk/disk.js';
import { Speaker } from '../../../src/hosts/node/sound/Speaker.js';
import { systemSound } from '../../../src/hosts/node/sound/systemSound.js';
import { ScenarioFile } from '../../../src/modes/scenario/readScenario.js';
import { piecesOf } from '../../../src/modes/scenario/speech.js';
import { Clips } from '../../../src/store/Clips.js';
import { settingsFile } from '../../../src/store/settings.js';
import { fileWith, lacks, read, scratch } from '../../support/files.js';
import { Headless } from '../../support/Headless.js';
import { prepareScenario } from '../../support/scenarios.js';

const WAV = `RIFF....WAVE${'.'.repeat(100)}`;
const ASKING =
  'letters: b\nscreens: { a: { on-show: [choose-target, say: "Find the letter {target}!"] } }';
const ALOUD = { files: disk, sound: systemSound };
afterEach(() => vi.unstubAllEnvs());

function onlyPrograms(scripts) {
  const folder = scratch();
  for (const [name, script] of Object.entries(scripts)) {
    chmodSync(
      fileWith(`#!/bin/sh\nPATH='${process.env.PATH}'\ncd '${folder}'\n${script}\n`, name, folder),
      0o755,
    );
  }
  vi.stubEnv('PATH', folder);
  return folder;
}

it.skipIf(lacks('espeak-ng'))(
  'speaks through the real espeak-ng, and text is never an option or a command',
  async () => {
    const real = execSync('command -v espeak-ng', { encoding: 'utf8' }).trim();
    const folder = onlyPrograms({
      'espeak-ng': `'${real}' -w part.wav "$@" && mv part.wav said.wav`,
    });
    new Speaker().say({ text: '--version -w other.wav; touch ran $(touch ran)', pieces: [] });
    await vi.waitFor(() => readFileSync(join(folder, 'said.wav')), 20_000);
    const sound = readFileSync(join(folder, 'said.wav'));
    expect([sound.toString('latin1', 8, 12), sound.length > 44_100]).toEqual(['WAVE', true]);
    expect(['other.wav', 'ran'].filter((name) => existsSync(join(folder, name)))).toEqual([]);
  },
);

it('joins a line from clips and the voice, and keeps lines in order', async () => {
  const folder = onlyPrograms({
    'espeak-ng': 'cat >> log',
    aplay: 'sleep 0.1; basename "$2" >> log',
  });
  const clips = new Clips(disk, fileWith('', 'quiz.yaml'), 'sounds');
  clips.attach('Well done!', fileWith(WAV));
  expect(() => clips.attach('B', fileWith('an mp3'))).toThrow(/not a WAV/);
  const speaker = new Speaker(clips);
  speaker.say({ text: 'Well done, B', pieces: ['Well done,', 'B'] });
  speaker.say({ text: 'Find the letter C', pieces: ['Find the letter', 'C'] });
  await vi.waitFor(
    () => expect(read(join(folder, 'log'))).toBe('well-done.wav\nB\nFind the letter C\n'),
    20_000,
  );
});

it('lists every piece that can be said', () => {
  expect(piecesOf(new ScenarioFile(ASKING.replace('!', ', as in {word}!')).scenario)).toEqual([
    'Find the letter',
    'as in',
    'B',
    'boat',
  ]);
});

it('keeps the answer out of the caption only while it can be heard', async () => {
  settingsFile.update(disk, (settings) => ({ ...settings, hidesAnswer: true }));
  const folder = onlyPrograms({ 'espeak-ng': 'test ! -e broken' });
  expect((await Headless.playing(prepareScenario(ASKING), ALOUD)).text).toContain(
    'Find the letter ...!',
  );
  expect((await Headless.playing(prepareScenario(ASKING), { files: disk })).text).toContain(
    'Find the letter B!',
  );
  fileWith('', 'broken', folder);
  await (await Headless.playing(prepareScenario(ASKING), ALOUD)).shows('Find the letter B!');
});

it.each([
  [{}, 'There is no recorder'],
  [{ arecord: 'exit 1' }, 'arecord recorded nothing'],
  [{ arecord: `for last; do :; done; printf '${WAV}' > "$last"` }, 'Clip 2 of 2'],
])('records the missing clips in the editor, or says why not (%#)', async (programs, expected) => {
  onlyPrograms(programs);
  const path = fileWith(ASKING, 'quiz.yaml');
  const ui = new Headless({ scene: 'edit', path }, ALOUD);
  await ui.shows('6 Clips');
  ui.type('6b');
  ui.squeeze();
  ui.type(' ');
  await ui.shows(expected);
  expect(existsSync(join(dirname(path), 'sounds/find-the-letter.wav'))).toBe(
    expected === 'Clip 2 of 2',
  );
});
