import { chmodSync, existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { disk } from '../../src/hosts/node/disk/disk.js';
import { prepareGame } from '../../src/catalog/modes.js';
import { Recorder } from '../../src/recording/Recorder.js';
import { settingsFile } from '../../src/store/settings.js';
import { escape, fileWith, jsonLines, lacks, read, ROOT, scratch } from '../support/files.js';
import { Headless } from '../support/Headless.js';
import { classic } from '../support/mazes.js';
import { ESCAPE, Tmux } from '../support/Tmux.js';

const ROOM = '1 5 9\n@        \n         \n         \n         \n        %\n';

async function editing(path) {
  const ui = new Headless({ scene: 'edit', path }, { files: disk });
  await ui.shows('1 Maze');
  return ui;
}

it.skipIf(lacks('tmux'))(
  'makes a two-level maze with a quiz from nothing in a real terminal, to be won over a pipe',
  async () => {
    const path = join(scratch(), 'quiz.yaml');
    const tmux = new Tmux(`${ESCAPE} edit ${path}; echo status $?`);
    await tmux.shows('What should it start from?');
    tmux.press('End', 'Enter', 'n', 'Space', 'Down', 'Down', 'Right', 'Space', 'v', 'a');
    await tmux.shows('Level 2 of 2');
    tmux.type('2aquiz\r\ra\r');
    tmux.press('End', 'Enter');
    await tmux.shows('1. win the game');
    tmux.type('2\ra');
    tmux.press('Down', 'Enter', 'Enter');
    tmux.type('Try {target}\r3a');
    tmux.press(
      'Down',
      'Down',
      'Enter',
      'Down',
      'Down',
      'Down',
      'Down',
      'Down',
      'Enter',
      'Down',
      'Enter',
      '3',
    );
    await tmux.shows('When the student climbs, go to the screen "quiz".');
    tmux.type('u');
    await tmux.shows('When the student climbs, do nothing.');
    tmux.press('y', 'C-s');
    await tmux.shows('Saved');
    tmux.type('q');
    await tmux.shows('status 0');

    const keys = `${'D'.repeat(18)}${'S'.repeat(10)}U`;
    const game = [path, '--seed', '1', '--tas', '0', '--json'];
    const { levels, target } = Object.assign({}, ...jsonLines(escape(game, keys).stdout));
    expect([levels.length, levels[0][2].slice(0, 4)]).toEqual([2, '# # ']);
    const answers = jsonLines(
      escape(game, `${keys}${target === 'A' ? 'B' : 'A'}${target}`).stdout,
    ).slice(-3);
    expect(answers).toMatchObject([
      { events: [{ text: `Try ${target}` }] },
      {},
      { outcome: 'escaped' },
    ]);
  },
);

it('draws by mouse, shows a finding on its cell, and undoes a drag as one', async () => {
  const ui = await editing(fileWith(ROOM));
  const [x, y] = ui.find('% ');
  for (const [action, dx, dy] of [
    ['down', -2, 0],
    ['drag', -2, -1],
    ['drag', 0, -1],
    ['up', 0, -1],
  ])
    ui.mouse(action, x + dx, y + dy);
  expect(ui.text).toMatch(/##%![^]*the Instructor of level 1 cannot be reached/);
  ui.type('t');
  expect(ui.text).toContain('Problems');
  ui.press('escape', 'u');
  expect(ui.text).not.toMatch(/##|\*file/);
});

it('drags and resizes an element, pastes a picture, and draws every pane at every size', async () => {
  const path = fileWith(
    'words: [ant, bee]\nscreens:\n  a:\n    elements: [{ show: word, x: 0, y: 0, width: 50, height: 50 }]\n    on-show: [choose-target]\n',
    'a.yaml',
  );
  const ui = await editing(path);
  ui.click('L layout');
  const drag = ([x, y], dx) =>
    [
      ['down', 0],
      ['drag', dx],
      ['up', dx],
    ].forEach(([action, by]) => ui.mouse(action, x + by, y));
  drag(ui.find('> 1 word'), 13);
  const corner = ui.lines.findLastIndex((line) => line.includes('─█'));
  drag([ui.lines[corner].lastIndexOf('█'), corner], -7);
  for (const keys of [
    'v',
    '\r',
    '2\r',
    '\r',
    '1',
    '3',
    '5 ',
    '6',
    '7',
    '8',
    '?',
    '\r4cnbugs\r',
    'p',
  ]) {
    ui.squeeze();
    ui.press(...[...keys].map((key) => (key === '\r' ? 'enter' : key)));
  }
  ui.paste('\n  o-o\x1b\n /| |\\\n');
  ui.press('u', 'ctrl-s');
  expect(read(path)).toMatch(
    /word: ant\n +category: bugs\n +picture: \|\d?\n +u o-o\n +\/\| \|\\\n[^]*x: 20, y: 0, width: 39, height: 50/,
  );
});

it('play-tests, shows the rule that fired, and reports difficulty', async () => {
  const ui = await editing(join(ROOT, 'mazes/tutorial.yaml'));
  ui.type('t');
  await ui.shows('Play-test');
  ui.type('w');
  expect(ui.text).toContain('Fired: The first time that the student walks into a wall');
  ui.press('escape', 'd');
  await ui.shows('90th percentile');
  expect(ui.app.games.last).toBeUndefined();
});

it('closes a rule when an undo may have put another in its place', async () => {
  const rules =
    'screens:\n  a:\n    rules: [{ when: timer, do: [win] }, { when: wrong-key, do: [win] }]';
  const ui = await editing(fileWith(rules, 'a.yaml'));
  ui.press('enter', 'down', ']', 'enter', 'down', 'enter', 'u');
  expect(ui.text).toMatch(/A rule\.[^]*Every time/);
  ui.press('u');
  expect(ui.text).toContain('Rules of the screen "a"');
});

it('offers no letter as a command while letters draw a picture', async () => {
  const ui = await editing(fileWith('words: [ant]\nscreens: { a: {} }', 'a.yaml'));
  ui.type('4p');
  expect(ui.lines.at(-1).trim()).toBe('Ctrl-U undo  Ctrl-Y redo  Ctrl-S save  Esc back');
});

describe('saving', () => {
  it('asks before leaving unsaved work, and offers it back after a crash', async () => {
    const path = fileWith(ROOM);
    const first = await editing(path);
    first.type(' q');
    expect([first.text.includes('Unsaved changes'), first.hasExited]).toEqual([true, false]);
    await first.app.save();
    const second = await editing(path);
    second.click('Bring it back');
    second.type('qs');
    expect([
      read(path).split('\n')[3],
      second.hasExited,
      settingsFile.read(disk).lastEdited,
    ]).toEqual(['  #      ', true, path]);
    expect((await editing(path)).text).not.toContain('Unsaved');
  });

  it('does not silently replace a maze file that changed on disk', async () => {
    const mazePath = fileWith(ROOM, 'room.txt');
    const ui = await editing(fileWith('maze: room.txt # beside\n', 'a.yaml', dirname(mazePath)));
    writeFileSync(mazePath, 'newer work');
    ui.press(' ', 'ctrl-s');
    expect(read(mazePath)).toBe('newer work');
    ui.click('Replace what is on disk');
    expect([read(mazePath).includes('#'), read(join(dirname(mazePath), 'a.yaml'))]).toEqual([
      true,
      'maze: room.txt # beside\n',
    ]);
  });

  it('asks before work from a crash replaces what was written since', async () => {
    const path = fileWith(ROOM);
    const first = await editing(path);
    first.type(' ');
    await first.app.save();
    const newer = ROOM.replace('@ ', '@#');
    writeFileSync(path, newer);
    const second = await editing(path);
    expect(second.text).toContain('Something else has changed');
    second.click('Bring it back');
    second.press('ctrl-s');
    expect([second.text.includes('Changed on disk'), read(path)]).toEqual([true, newer]);
  });

  it('leaves the crash copy of an editor that is still running', async () => {
    const path = fileWith(ROOM);
    const first = await editing(path);
    first.type(' ');
    await first.app.save();
    const folder = join(process.env.ESCAPE_HOME, 'unsaved');
    const copy = join(folder, readdirSync(folder)[0]);
    writeFileSync(copy, JSON.stringify({ ...JSON.parse(read(copy)), editor: process.ppid }));
    const second = await editing(path);
    expect(second.text).toContain('Another editor');
    second.click('Throw it away');
    second.type('q');
    expect([second.hasExited, existsSync(copy)]).toEqual([true, true]);
  });

  it('keeps the work of two editors of one file, and offers each', async () => {
    const path = fileWith(ROOM);
    const editors = [await editing(path), await editing(path)];
    editors[0].press(' ');
    editors[1].press('down', ' ');
    for (const { app } of editors) await app.save();
    const saved = new Set();
    for (const more of [true, false]) {
      writeFileSync(path, ROOM);
      const ui = await editing(path);
      expect(ui.text.includes('1 other editor')).toBe(more);
      ui.click('Bring it back');
      ui.press('ctrl-s');
      saved.add(read(path));
    }
    expect([saved.size, saved.has(ROOM)]).toEqual([2, false]);
    expect((await editing(path)).text).not.toContain('Unsaved');
  });

  it('saves a read-only file as a copy beside it', async () => {
    const path = fileWith(ROOM, 'room.txt');
    chmodSync(path, 0o444);
    const ui = await editing(path);
    ui.press(' ', 'ctrl-s');
    expect(ui.text).toContain('read-only');
    ui.press('enter');
    expect(read(path)).toBe(ROOM);
    expect(read(join(dirname(path), 'my-room.txt'))).toContain('#');
  });

  it('makes a whole copy under a new name, and never touches the old files again', async () => {
    const folder = dirname(fileWith(ROOM, 'room.txt'));
    mkdirSync(join(folder, 'sounds'));
    fileWith('a clip', 'sounds/hello.wav', folder);
    const scenario = 'maze: room.txt\nclips: sounds\nrules: [{ when: pickup, do: [say: Hello] }]\n';
    const ui = await editing(fileWith(scenario, 'a.yaml', folder));
    const other = dirname(fileWith('not ours', 'room.txt'));
    ui.press(
      ' ',
      'right',
      ' ',
      'ctrl-a',
      'ctrl-u',
      ...join(other, 'b.yaml'),
      'enter',
      'u',
      'ctrl-s',
    );
    expect(read(join(other, 'b.yaml'))).toMatch(/^maze: \|\n {2}1 5 9\n[^#]*#[^#]*$/);
    expect([folder, other].map((each) => read(join(each, 'room.txt')))).toEqual([ROOM, 'not ours']);
    expect(read(join(other, 'sounds/hello.wav'))).toBe('a clip');
  });

  it('brings comments back with an undo after a save', async () => {
    const text = 'screens:\n  # first\n  a: {}\n  # second\n  b: {}\n';
    const path = fileWith(text, 'a.yaml');
    const ui = await editing(path);
    ui.press('x', 'ctrl-s');
    expect(read(path)).not.toContain('first');
    ui.press('u', 'ctrl-s');
    expect(read(path)).toBe(text);
  });

  it.each([
    ['', '---\nmy\xa0notes: [\n'],
    ['', '...\n%YAML 1.2\n---\nmore\n'],
    ['%MINE yes\n---\n', ''],
    ['Title: !Hola amigo\n', ''],
  ])('warns of a part that it does not read, and keeps it: %j %j', async (head, tail) => {
    const text = (maze) => `${head}Maze: |\n${maze.replace(/^(?=.)/gm, '  ')}${tail}`;
    const path = fileWith(text(ROOM), 'a.yaml');
    const ui = new Headless({ scene: 'edit', path }, { files: disk });
    await ui.shows('1 problem: line');
    ui.press(' ', 'ctrl-s');
    expect(read(path).replace('#', ' ')).toBe(text(ROOM));
    expect(read(path)).toContain('#');
  });

  it('saves a bundled file as a copy', async () => {
    const [before, copy] = [read('mazes/quad.txt'), join(scratch(), 'mine.txt')];
    const ui = await editing(join(ROOT, 'mazes/quad.txt'));
    ui.press(' ', 'ctrl-s', 'ctrl-u', ...copy, 'enter');
    expect([read('mazes/quad.txt') === before, existsSync(copy)]).toEqual([true, true]);
  });

  it('will not open what it could not save whole', async () => {
    const ui = new Headless({ scene: 'menu' }, { files: disk });
    ui.app.visit({ scene: 'edit', path: fileWith('screens: { a: { colour: red } }', 'a.yaml') });
    await ui.shows('unknown key');
  });
});

it('opens from a game with Ctrl-E and returns to it, and a setting opens the last file at once', async () => {
  const ui = await Headless.playing(await classic(), { files: disk });
  ui.press('s', 'escape', 'ctrl-e');
  await ui.shows('Level 1 of 3');
  ui.press('ctrl-e', 's');
  expect(ui.game.state.turn).toBe(2);
  settingsFile.update(disk, (settings) => ({
    ...settings,
    lastEdited: fileWith(ROOM, 'mine.txt'),
    opensLastEdited: true,
  }));
  await new Headless({ scene: 'home' }, { files: disk }).shows('CS 162 · Mine');
});

it.each([
  ['classic', { tas: 0, skills: 4 }],
  ['expedition', { weapon: 'bow' }],
])('starts an edited %s game with the same seed and options', async (mode, options) => {
  const spec = { mode, seed: 'same', title: 'room', options, sources: { maze: ROOM } };
  const load = async () => new Recorder(await prepareGame(spec));
  const ui = new Headless({ scene: 'play', load, path: fileWith(ROOM) }, { files: disk });
  await ui.shows('Seed same');
  ui.press('ctrl-e');
  if (mode === 'expedition') ui.click('Yes');
  await ui.shows('1 Maze');
  expect(ui.app.games.last.notes.hinted).toBe(mode === 'expedition');
  ui.press(' ', 'ctrl-s', 'escape');
  ui.click('Start the edited one');
  await ui.shows('Seed same');
  expect(ui.app.games.last.prepared.spec).toMatchObject({
    mode,
    options,
    sources: { maze: expect.stringContaining('#') },
  });
});
