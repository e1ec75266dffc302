// What the full screen says of a file that is not Unicode.
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, it } from 'vitest';
import { playFile } from '../../src/app/menu/newGames.js';
import { FIRST_REPEAT_MS } from '../../src/ui/InputGate.js';
import { fileWith, lacks } from '../support/files.js';
import { Headless } from '../support/Headless.js';
import { CORRIDOR } from '../support/quizzes.js';
import { ESCAPE, Tmux } from '../support/Tmux.js';

/** In Windows-1251, with two rows that are skipped after the guess has been made. */
const SHEET = Buffer.from(
  'question,answer\nCapital?,\xcc\xee\xf1\xea\xe2\xe0\nRiver?,\xc2\xee\xeb\xe3\xe0\nA?,\nB?,\n',
  'latin1',
);

it.each([
  ['a.csv', SHEET],
  ['quiz.yaml', 'questions: a.csv'],
])('names the guess when the menu starts %s', async (name, content) => {
  const ui = new Headless({ scene: 'menu' });
  ui.files.write(new Map([['/games/a.csv', SHEET]]).set(`/games/${name}`, Buffer.from(content)));
  playFile(ui.app, `/games/${name}`);
  await ui.shows('What is your name?');
  ui.press('A', 'enter');
  await ui.shows('windows-1251, which');
});

it.each([
  ['a screen', 'screens: { hi: { on-show: [say: WORDS] } }'],
  [
    'a choice of players',
    'version: 2\ntitle: WORDS\nscreens: { hi: { elements: [letter, letter], on-show: [choose-target] } }',
  ],
])('names the guess in a game that opens on %s, with no log', async (_, scenario) => {
  const ui = new Headless({ scene: 'menu' });
  const text = scenario.replace('WORDS', '\xcc\xee\xf1\xea\xe2\xe0 \xc2\xee\xeb\xe3\xe0');
  ui.files.write(new Map([['/games/a.yaml', Buffer.from(text, 'latin1')]]));
  playFile(ui.app, '/games/a.yaml');
  await ui.shows('windows-1251, which');
});

describe.skipIf(lacks('tmux'))('in a terminal', () => {
  it.each(['', '--questions', 'maze.txt --questions'])(
    'names the guess as the game of "%s a.csv" begins',
    async (before) => {
      const tmux = new Tmux(`${ESCAPE} ${before} ${fileWith(SHEET, 'a.csv')} --name Ann`);
      await tmux.shows(/Ann[^]*Turn[^]*Warning: [^]*read\s[^]*windows-1251/);
    },
  );

  it('keeps --encoding in the command that plays the game again', async () => {
    const maze = fileWith(CORRIDOR);
    const tmux = new Tmux(`${ESCAPE} ${maze} --seed 7 --tas 0 --encoding gbk`, { width: 100 });
    await tmux.shows('Turn');
    tmux.type('ddddd');
    await tmux.shows('See the result');
    await sleep(FIRST_REPEAT_MS);
    tmux.press('Enter');
    await tmux.shows(/again:[^]*--encoding[\s│]+gbk/);
  });
});
