// The sounds of the letters: without an added vowel, and with the clips and games that users have.
import { expect, it } from 'vitest';
import { languageOf } from '../../../src/modes/letters/languages.js';
import { stretchesOf } from '../../../src/ui/stretches.js';
import { read } from '../../support/files.js';
import { Headless } from '../../support/Headless.js';
import { MemoryFiles } from '../../support/MemoryFiles.js';
import { prepareScenario } from '../../support/scenarios.js';

const SAYS_M =
  'letters: m\nclips: sounds\nscreens: { a: { on-show: [choose-target, say: "{sound}"] } }';

it.each([
  ['en', 'aeiou'],
  ['es', 'aeiouw'],
  ['ru', 'аеёиоуыэюя'],
])('adds no vowel to a consonant in %s, in the caption or for any voice', (language, vowels) => {
  const sounds = [...languageOf(language).letters].flatMap(([letter, { sound }]) =>
    vowels.includes(letter) ? [] : (sound ?? []),
  );
  expect(sounds.length).toBeGreaterThan(18);
  for (const { text, phonemes, spelling } of sounds) {
    expect(text).not.toMatch(/[aeiouаеёиоуыэюя]/);
    expect(phonemes).not.toMatch(/@(?!-)/);
    expect(spelling).toMatch(/^(the|como|как)( \p{L}+){3,}$/u);
  }
});

it('plays the clip that was recorded for "muh", and asks a parent to say "mmm"', async () => {
  const prepared = prepareScenario(SAYS_M);
  const [line] = prepared.start().view.cues.speech;
  expect([
    line.text,
    stretchesOf(line, (piece) => `${piece}.wav`),
    prepared.media().pieces,
  ]).toEqual(['mmm', ['muh.wav'], ['muh']]);
  const files = new MemoryFiles();
  files.put('/sounds/muh.wav', 'RIFF');
  const ui = new Headless({ scene: 'edit', path: files.put('/a.yaml', SAYS_M) }, { files });
  await ui.shows('Clips');
  ui.click('Clips');
  expect(ui.text).toMatch(/mmm +muh\.wav/);
});

it('deals the same cards as ever, where a sound of the file is spelt like a caption', () => {
  const dealt = (sound) => {
    const text = `${read('mazes/letters.yaml')}pronounce: { c: { sound: ${sound} } }`;
    const game = prepareScenario(text.replace('round: 9', '')).start();
    return Array.from({ length: 200 }, () => (game.step(game.state.target), game.state.elements));
  };
  expect(dealt('sss')).toEqual(dealt('see'));
});
