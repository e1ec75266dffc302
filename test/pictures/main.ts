// `npm run pictures`: plays the built game in tmux, and writes the README's pictures.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { prepareGame } from '../../src/catalog/modes.js';
import { Recorder } from '../../src/recording/Recorder.js';
import { encodeRecording } from '../../src/recording/recordingFiles.js';
import { BIN, fileWith, ROOT, scratch } from '../support/files.js';
import { pictureDesk } from './desk.js';
import { svgOf } from './svg.js';

const KEY_MS = 900;

/** A recording of the bot's storm, up to a moment when the bugs are thick. */
async function stormInFullCry() {
  const prepared = await prepareGame({
    mode: 'storm',
    seed: '7',
    options: {},
    sources: {},
    title: 'The Storm',
  });
  const recorder = new Recorder(prepared);
  const bot = prepared.botFor(recorder.game);
  const isThick = ({ upgrades, monsters, offers }) =>
    upgrades.length > 1 &&
    offers.length === 0 &&
    monsters.filter(({ visible }) => visible).length > 6;
  while (!isThick(recorder.state) && recorder.outcome === 'playing') recorder.step(bot.nextKey());
  return fileWith(encodeRecording(recorder.toRecording()));
}

/** A recording of the bot's degree, at the start of the first Instructor's floor. */
async function degreeAtExam() {
  const prepared = await prepareGame({
    mode: 'degree',
    seed: '7',
    options: {},
    sources: {},
    title: 'The Degree',
  });
  const recorder = new Recorder(prepared);
  const { game } = recorder;
  const bot = prepared.botFor(game);
  while (game.state.level < 4 || game.view.kind !== 'grid') recorder.step(bot.nextKey());
  return fileWith(encodeRecording(recorder.toRecording()));
}

/** Starts the game, types each of `keys` in turn, and draws the screen `ms` after the last. */
async function picture(name, [columns, rows], args, keys, ms = KEY_MS) {
  const socket = join(scratch(), 'tmux');
  const env = { ...process.env, ESCAPE_HOME: scratch(), LANG: 'C.UTF-8', LC_ALL: '', NO_COLOR: '' };
  const tmux = (...words) =>
    execFileSync('tmux', ['-u', '-f', '/dev/null', '-S', socket, ...words.map(String)], {
      encoding: 'utf8',
      env,
    });
  tmux(
    'new',
    '-d',
    '-x',
    columns,
    '-y',
    rows,
    '-c',
    ROOT,
    'env',
    'TERM=xterm-256color',
    process.execPath,
    BIN,
    ...args,
  );
  try {
    tmux('set', '-g', 'status', 'off', ';', 'resize-window', '-x', columns, '-y', rows);
    await setTimeout(2000);
    for (const text of keys) {
      await setTimeout(KEY_MS);
      tmux('send-keys', '-l', text);
    }
    await setTimeout(ms);
    writeFileSync(
      join(ROOT, `docs/pictures/${name}.svg`),
      svgOf(tmux('capture-pane', '-e', '-N', '-p'), columns),
    );
  } finally {
    // A game that is only hung up on saves itself, perhaps while its folder is being removed.
    const pid = tmux('set', '-g', 'remain-on-exit', 'on', ';', 'display', '-p', '#{pane_pid}');
    process.kill(Number(pid), 'SIGKILL');
    tmux('kill-server');
  }
}

await picture('classic', [80, 24], ['mazes/maze.txt', '--seed', '7'], ['ssssssdd']);
await picture('degree', [80, 24], ['resume', await degreeAtExam()], []);
await picture('semester', [80, 24], ['--mode', 'semester', '--floor', '38'], []);
await picture(
  'quiz',
  [80, 24],
  ['mazes/maze.txt', '--questions', 'mazes/cpp.csv', '--seed', '7', '--name', 'Ada'],
  ['ssss', '4'],
);
await picture('storm', [120, 36], ['resume', await stormInFullCry()], ['\r'], 250);
await pictureDesk(join(ROOT, 'docs/pictures/desk.png'));
