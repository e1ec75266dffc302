// The programs on the PATH are stand-ins that note how they were run; one passes on to the real espeak-ng.
import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterEach, expect, it, vi } from 'vitest';
import { disk } from '../../../src/hosts/node/disk/disk.js';
import { Speaker } from '../../../src/hosts/node/sound/Speaker.js';
import { systemSound } from '../../../src/hosts/node/sound/systemSound.js';
import { ScenarioFile } from '../../../src/modes/scenario/file/readScenario.js';
import { piecesOf, speechOf } from '../../../src/modes/scenario/speech.js';
import { Vocabulary } from '../../../src/modes/letters/Vocabulary.js';
import { Clips } from '../../../src/store/Clips.js';
import { settingsFile } from '../../../src/store/settings.js';
import { fileWith, lacks, pathOf, read, scratch } from '../../support/files.js';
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
    const real = pathOf('espeak-ng');
    const folder = onlyPrograms({
      'espeak-ng': `'${real}' -w part.wav "$@" && mv part.wav said.wav`,
    });
    new Speaker().say([{ text: '--version -w other.wav; touch ran $(touch ran)', pieces: [] }]);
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
  const path = fileWith('', 'quiz.yaml');
  fileWith(WAV, 'sounds/well-done.wav', dirname(path));
  const clips = new Clips(disk, path, 'sounds');
  const speaker = new Speaker({ clips });
  speaker.say([
    { text: 'Well done, B', pieces: ['Well done,', 'B'] },
    { text: 'Find the letter C', pieces: ['Find the letter', 'C'] },
  ]);
  await vi.waitFor(
    () => expect(read(join(folder, 'log'))).toBe('well-done.wav\nB\nFind the letter C\n'),
    20_000,
  );
});

it('lists every piece that can be said', () => {
  expect([
    ...piecesOf(new ScenarioFile(ASKING.replace('!', ', as in {word}!')).scenario).keys(),
  ]).toEqual(['Find the letter', 'as in', 'B', 'boat']);
});

it('keeps the answer out of the caption only while it can be heard', async () => {
  settingsFile.update(disk, (settings) => ({ ...settings, hidesAnswer: true }));
  const folder = onlyPrograms({
    'espeak-ng': `test ! -e broken || echo 'error: No such file or directory' >&2`,
  });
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
  if ('arecord' in programs) ui.type(' ');
  await ui.shows(expected);
  ui.press('escape', 'ctrl-s');
  expect(existsSync(join(dirname(path), 'sounds/find-the-letter.wav'))).toBe(
    expected === 'Clip 2 of 2',
  );
});

/** Each letter's name and sound in the IPA that espeak-ng prints, without stress. A dash is silence. */
const SAID = {
  en: `eɪ a,biː bə,siː kə,diː də,iː ɛ,ɛf ff,dʒiː ɡə,eɪtʃ hə,aɪ ɪ,dʒeɪ dʒə,keɪ kə,ɛl ll,ɛm mm,ɛn nn,əʊ ɒ,piː pə,kjuː kw,ɑː rr,ɛs ss,tiː tə,juː ʌ,viː vv,dʌbəljuː ww,ɛks ks,waɪ jj,zɛd zz`,
  es: `a a,be bə,θe kə,de də,e e,efe ff,xe ɡə,atʃe -,i i,xota xx,ka kə,ele ll,eme mm,ene nn,eɲe ɲɲ,o o,pe pə,ku kə,ere rrr,ese ss,te tə,u u,uβe bə,uβeðoβle ww,ekis ks,ʝe ʝʝ,θeta θθ`,
  ru: `ɑ ɑ,bɛ bə,vɛ vv,ɡɛ ɡə,dɛ də,je jɛ,jɵ jo,ʒɛ ʒʒ,zɛ zz,i i,ikrɑtkʌjɪ jj,kɑ kə,ɛɭ ɭɭ,ɛm mm,ɛn nn,o o,pɛ pə,ɛr rr,ɛs ss,tɛ tə,u u,ɛf ff,xɑ xx,tsɛ ts,tʃʲe tʃʲ,ʃɑ ʃʃ,ɕɑ ɕ,tvʲɵrdyjznɑk -,y y,mʲɑxkʲijznɑk -,e ɛ,ju ju,ja ja`,
};

it.skipIf(lacks('espeak-ng')).each(Object.keys(SAID))(
  'says every letter of %s rightly',
  async (language) => {
    const real = pathOf('espeak-ng');
    const folder = onlyPrograms({
      'espeak-ng': `'${real}' -q --ipa "$@" | tr -d ' \\n' >> log; echo >> log`,
    });
    const vocabulary = new Vocabulary({ version: 2, language });
    const say = (text, target) => speechOf(text, { target, typed: '', word: 'apple' }, vocabulary);
    const speaker = new Speaker({ language });
    speaker.say([
      ...vocabulary.alphabet.flatMap((letter) => [say('{target}', letter), say('{sound}', letter)]),
      say('{target} is for {word}', 'A'),
    ]);
    await vi.waitFor(() => expect(speaker.isSpeaking).toBe(false), 30_000);
    const lines = read(join(folder, 'log')).replace(/[ˈˌ]/g, '').split('\n');
    expect(
      vocabulary.alphabet.map((_, index) => `${lines[2 * index]} ${lines[2 * index + 1] || '-'}`),
    ).toEqual(SAID[language].split(','));
    if (language === 'en') expect(lines.at(-2)).toMatch(/^eɪɪzf/);
  },
);

it('drops speech that is out of date, and starts the timer once the prompt is said', async () => {
  const folder = onlyPrograms({
    'espeak-ng': 'text=$(cat); while test ! -e go; do sleep 0.02; done; echo "$text" >> log',
  });
  const rules =
    '[{ when: wrong-key, do: [say: "Try {target}"] }, { when: target-key, do: [say: Yes, go: a] }]';
  const ui = await Headless.playing(
    prepareScenario(
      `letters: b\nscreens: { a: { on-show: [choose-target, say: Find it, timer: 0.01], rules: ${rules} } }`,
    ),
    ALOUD,
  );
  ui.app.gate.admits('escape');
  for (const key of 'cdefghijkb') {
    ui.press(key);
    ui.app.gate.admits('escape');
  }
  await new Promise((resolve) => setTimeout(resolve, 100));
  expect(ui.game.toRecording().keys).toBe('CDEFGHIJKB');
  fileWith('', 'go', folder);
  await vi.waitFor(() => expect(ui.game.toRecording().keys).toMatch(/~$/), 20_000);
  expect(read(join(folder, 'log'))).toBe('Yes\nFind it\n');
});
