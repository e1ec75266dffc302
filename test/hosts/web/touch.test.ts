// A shared page under real fingers: each tap does one thing, and none acts on a screen that was not seen.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { inputsOf } from '../../../src/recording/KeyTable.js';
import { fileWith, lacks } from '../../support/files.js';
import { inChromium, PHONE, share } from '../../support/pages.js';
import { CORRIDOR } from '../../support/quizzes.js';

const SHEET = 'question,answer,wrong1\nFirst?,yes,nope\nSecond?,yes,nope\n';
const quizPage = () =>
  share(fileWith(CORRIDOR), '--questions', fileWith(SHEET, 'q.csv'), '--seed', '7', '--tas', '0');

// They mostly wait, as a finger does, and so run side by side.
describe.skipIf(lacks('chromium')).concurrent('by touch', () => {
  const open = inChromium();
  const onPhone = (file, { onTestFinished }) =>
    open(file, { ...PHONE, onFinished: onTestFinished });
  const played = async ({ recording }) =>
    inputsOf(JSON.parse(readFileSync(await recording(), 'utf8')));

  /** A quiz whose student has walked up to its first question. */
  async function asked(test) {
    const ui = await onPhone(quizPage(), test);
    await ui.shows('What is your name');
    await ui.page.keyboard.insertText('Ann');
    await ui.press('start', /Ann.*Turn +0/);
    for (let turn = 0; !/nope/.test(await ui.text()); turn++) {
      expect(turn).toBeLessThan(6);
      await ui.press('right');
    }
    return { ...ui, steps: await played(ui) };
  }

  it("takes each row of a quiz's dialogs once", async (test) => {
    const ui = await asked(test);
    const { tap, press } = ui;
    await press('pause', 'Paused');
    await tap('Go on', /^(?![^]*Paused)[^]*nope/);
    await tap('nope', 'Not right');
    await tap('Not right', /Turn/);
    await press('pause', 'Paused');
    await tap('Leave', 'Give this game up?');
    await tap('No: keep', /^(?![^]*Quit\?)/);
    await press('quit', 'Give this game up?');
    await tap('Yes: give up', 'Ann: 0 of 1');
    await tap('Copy the code', '[ESCAPE2:');
    await press('back', 'You gave up');
    await tap('Look over', 'Answer: yes');
    await ui.page.keyboard.press('Escape');
    await ui.downloaded(() => tap('Download the recording'));
    await tap('Play on', /^(?![^]*gave up)/);
    expect(await played(ui)).toEqual([...ui.steps, expect.stringMatching(/^[12]$/)]);
    await press('quit', 'Give this game up?');
    await tap('Leave now', 'Hand-ins');
    await tap('Hand-ins', 'Ann, file.txt');
    await tap('Ann', 'Ann: 0 of 1');
    await press('back', 'Choose one');
    await press('back', 'Settings');
  });

  it('lets no second tap answer a question, dismiss its marking or undo a giving up', async (test) => {
    const ui = await asked(test);
    const { row, button, tapTwice } = ui;
    for (const second of [row('nope'), button('1')]) {
      await ui.press('pause', 'Paused');
      await tapTwice(row('Go on'), second);
    }
    expect(await played(ui)).toEqual(ui.steps);
    await tapTwice(row('yes'));
    await ui.shows('Right!');
    await tapTwice(button('go on'), button('right'));
    expect(await played(ui)).toHaveLength(ui.steps.length + 1);
    await ui.press('quit');
    await tapTwice(row('Yes: give up'), row('Play on'));
    await ui.shows('You gave up');
  });

  it("does not answer a child's question with the tap that leads to it", async (test) => {
    const ui = await onPhone(share('letters-es.yaml', '--seed', '1'), test);
    await ui.tap('Duck', 'A new player');
    await ui.press('play');
    await ui.tap('Tod', /Duck · Seed/);
    await ui.press('pause');
    await ui.tap('Seguir', /Duck · Seed/);
    await ui.press('pause');
    await ui.tapTwice(ui.row('Seguir'));
    await ui.shows(/Duck · Seed/);
    expect(await played(ui)).toEqual([]);
  });

  it('flips each switch once, and starts the tour at its first turn', async (test) => {
    const ui = await onPhone(share(), test);
    const { tap, press } = ui;
    await press('settings', /Animation +on/);
    await tap('Animation', /Animation +off/);
    await tap('Sound', /Sound +off/);
    await tap('Colours', 'colour-blind');
    await tap('Keys', 'AZERTY');
    await tap('Change single', 'step up');
    await tap('step up', 'Press the key');
    await press('back', 'step up');
    await press('back', 'Animation');
    await tap('With sound', /With sound.* on/);
    await tap('Start by', /Start by.* on/);
    await press('back');
    await tap('Start here', /Turn +0/);
    await press('pause', 'Paused');
    await tap('Resume', /^(?![^]*Paused)/);
    await press('pause', 'Paused');
    await tap('Restart', /^(?![^]*Paused)[^]*Turn +0/);
    expect(await played(ui)).toEqual([]);
    await press('pause', 'Paused');
    await tap('Menu', 'Classic mazes');
  });

  it("does one thing for each button of a maze's pad", async (test) => {
    const ui = await onPhone(share('maze.txt', '--seed', '7', '--tas', '0'), test);
    for (const name of ['up', 'down', 'left', 'right', 'climb', 'appease']) await ui.press(name);
    await ui.press('run', 'Run which way?');
    await ui.press('pause', 'Never mind');
    await ui.press('hint', 'Are you sure?');
    await ui.tap('Yes', 'Hinted');
    await ui.press('help', 'KEYS');
    await ui.page.keyboard.press('Escape');
    await ui.press('quit', 'Leave this game?');
    await ui.press('choose', /^(?![^]*Quit\?)/);
    expect((await played(ui)).join('')).toBe('WSADUP');
  });

  it("does one thing for each button of a storm's pad, though it changes under the finger", async (test) => {
    const ui = await onPhone(share('--mode', 'storm', '--size', 'small', '--seed', '1'), test);
    const { tap, press } = ui;
    await press('auto-fire');
    await press('cease');
    await press('right');
    await press('pause', 'Paused');
    await tap('Resume', /^(?![^]*Paused)/);
    await press('quit', 'Leave this game?');
    await tap('No', /^(?![^]*Quit\?)/);
    await press('help', 'KEYS');
    expect((await played(ui)).filter((input) => input !== '~')).toEqual([
      '{fire on}',
      '{fire off}',
      'D',
      '.',
    ]);
  });
});
