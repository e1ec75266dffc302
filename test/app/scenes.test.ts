import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { MAX_GRAINS, Sand } from '../../src/app/menu/Sand.js';
import { commandLineFor } from '../../src/app/endings/commandLine.js';
import { InputError } from '../../src/core/text/InputError.js';
import { generate } from '../../src/index.js';
import { challengeSpec } from '../../src/modes/classic/ui/ClassicUi.js';
import { prepareGame } from '../../src/catalog/modes.js';
import { Keymap, PRESETS } from '../../src/ui/Keymap.js';
import { askChoice, askText } from '../../src/ui/widgets/ask.js';
import { load } from '../../src/ui/widgets/LoadingScene.js';
import { MODE_UIS } from '../support/modeUis.js';
import { read, WINNING_KEYS } from '../support/files.js';
import { Recorder } from '../../src/recording/Recorder.js';
import { keepRecord } from '../../src/recording/records.js';
import { hasWon, keepWin } from '../../src/recording/wins.js';
import { titleOf } from '../../src/store/catalogue.js';
import { Headless } from '../support/Headless.js';
import { classic, classicSpec, mazeText } from '../support/mazes.js';
import { quizOf, sit } from '../support/quizzes.js';

/** Stands for `--record`, and keeps the keys of the last game that it was given. */
function recorderOfKeys() {
  const record = async (recorder) => void (record.keys = recorder.toRecording().keys);
  return record;
}

describe('play', () => {
  it('holds a catch on screen, and a held key does not walk on', async () => {
    const ui = await Headless.playing(
      await classic('1', '1 1 9\n@       %', { tas: 1, skills: 0 }),
    );
    while (ui.game.tally.catches === 0) ui.type('d');
    const { turn } = ui.game.state;
    ui.type('dddddd');
    expect(ui.text).toMatch(/(\* T!|T\*)[^]*CAUGHT![^]*A TA catches you at row 1/);
    ui.type(' ');
    expect([ui.game.state.turn, ui.text.includes('CAUGHT')]).toEqual([turn, false]);
  });

  it('shows appeased TAs and danger without colour', async () => {
    const ui = await Headless.playing(await classic());
    ui.type('o');
    expect(
      ui.lines
        .slice(1, 20)
        .map((line) => line.slice(21, 59))
        .join(),
    ).toMatch(/\? x Txx/);
    ui.type('sssssp');
    expect(
      ui.lines
        .slice(1, 20)
        .map((line) => line.slice(21, 59))
        .join()
        .match(/[Ttx]/g),
    ).toEqual(['t', 't']);
  });

  it('asks before quitting, and a step is no answer', async () => {
    const ui = await Headless.playing(await classic());
    ui.type('qqan');
    expect([ui.hasExited, ui.game.inputs]).toEqual([false, 0]);
    ui.type('Qy');
    expect(ui.hasExited).toBe(true);
  });

  it('reads only the cells on screen, however large the level', async () => {
    const ui = await Headless.playing(
      await classic('1', generate({ seed: '1', levels: 1, height: 400, width: 400 })),
    );
    const tileAt = vi.spyOn(ui.game.view.grid, 'tileAt');
    expect(ui.text.match(/\*/g)).toHaveLength(1);
    expect(tileAt.mock.calls.length).toBeLessThan(80 * 24);
  });

  it('asks before the first hint, marks the game, and records runs and clicks as steps', async () => {
    const ui = await Headless.playing(await classic('7', undefined, { tas: 0, skills: 0 }));
    ui.type('hn');
    expect(ui.game.notes.hinted).toBe(false);
    ui.type('hyh');
    expect(ui.text).toMatch(/Hinted[^]*#o [^]*Hint: press [SD]/);
    ui.type('rd');
    ui.mouse('down', 21 + 2 * 8, 1 + 2);
    expect(ui.game.toRecording()).toMatchObject({
      hinted: true,
      keys: expect.stringMatching(/^D{6}[SD]{2}$/),
      snapshot: { student: [2, 8] },
    });
  });

  it('travels round the Instructor, not into a failing grade', async () => {
    const ui = await Headless.playing(
      await classic('1', '1 5 7\n       \n       \n@ %    \n       \n       ', {
        tas: 0,
        skills: 0,
      }),
    );
    const [x, y] = ui.find('*   %');
    ui.mouse('down', x + 8, y);
    expect([ui.game.state.student, ui.game.tally.failures]).toEqual([[2, 4], 0]);
  });

  it('keeps a recorded win through Escape and through playing it again', async () => {
    const record = recorderOfKeys();
    const ui = await Headless.playing(await classic(), { record });
    ui.press(...WINNING_KEYS, 'escape', 'escape');
    expect(ui.text).toContain('See the result');
    ui.press('enter', 'A', 'enter');
    ui.click('Play it again');
    await ui.shows('Turn             0');
    ui.type('d');
    await ui.app.save();
    expect(record.keys).toBe(WINNING_KEYS);
  });

  it('goes on recording a game that is continued from the menu', async () => {
    const record = recorderOfKeys();
    const ui = await Headless.playing(await classic(), { record });
    ui.press('s', 'escape');
    ui.click('Menu');
    ui.click('Continue');
    await ui.shows('turn 1');
    ui.press('enter');
    await ui.shows('Welcome back');
    ui.type('d');
    await ui.app.save();
    expect(record.keys).toBe('SD');
  });

  it("lets a scenario's rule hear an unknown key", async () => {
    const scenario = 'maze: "1 1 9\\n@       %"\nrules: [{ when: unknown-key, do: [say: Try D] }]';
    const ui = await Headless.playing(
      await prepareGame({ ...classicSpec(), mode: 'scenario', sources: { scenario } }),
    );
    ui.type('z');
    expect(ui.text).toContain('Try D');
  });

  it('says where keys are set, for a letter that is bound to nothing', async () => {
    const ui = await Headless.playing(await classic());
    ui.type('ф');
    expect([ui.game.inputs, ui.text]).toEqual([0, expect.stringMatching(/"ф" .*Settings/)]);
  });

  it('points to the nearest skill and the ladder while they are off the screen', async () => {
    const maze = mazeText(['@'.padEnd(200) + '^'], ['@'.padEnd(200) + '%']);
    const ui = await Headless.playing(await classic('1', maze, { tas: 0 }));
    const lay = (...skills) => ui.game.game.restore({ ...ui.game.snapshot(), skills });
    lay([0, 150], [0, 90]);
    expect(ui.text).toMatch(/Skill 90E[^]*Ladder 200E/);
    expect(ui.text).toContain('→');
    lay([0, 150], [0, 9]);
    expect(ui.text).not.toMatch(/Skill \d/);
  });

  it('lets Escape call off a run, and lists the keys that the last row has no room for', async () => {
    const ui = await Headless.playing(await classic());
    ui.press('r', 'escape', 'd');
    expect(ui.game.inputs).toBe(1);
    expect(ui.text).toMatch(/H +hint[^]*R +run/);
  });

  it('does not claim a save that failed', async () => {
    const ui = await Headless.playing(await classic());
    ui.files.isFull = true;
    ui.type('d');
    await ui.app.save();
    ui.type('q');
    expect(ui.text).toMatch(/Not saved[^]*It could not be saved/);
  });

  it('draws the edge of a level that has no wall round it', async () => {
    expect((await Headless.playing(await classic('1', '1 1 3\n@ %', { tas: 0 }))).text).toMatch(
      /─{6}[^]*│\* {3}% │[^]*─{6}/,
    );
  });

  it("draws users' text as text", async () => {
    const ui = await Headless.playing(await classic('{bold}\x1b[2J'));
    expect(ui.lines[0]).toContain('Seed {bold}\\x1b[2J');
  });

  it('keeps an unfinished game on a restart, and animates without changing the game', async () => {
    const ui = await Headless.playing(await classic(), { animation: true });
    ui.type('hysssss');
    expect(ui.game.state).toMatchObject({ turn: 5, held: 1 });
    ui.press('escape');
    ui.click('Restart');
    await ui.shows('Turn             0');
    expect(ui.saves).toMatchObject([{ keys: 'SSSSS' }]);
    expect(ui.text).toContain('Hinted');
  });
});

it('draws every scene at every size, and gets there by mouse', async () => {
  const ui = await Headless.playing(await classic(), { animation: true });
  const visit = async (action, expected) => {
    if (action) ui.click(action);
    await ui.shows(expected);
    ui.squeeze();
  };
  await visit('M map', 'Overview map');
  await visit('Esc back', 'WASD');
  await visit('? help', 'KEYS');
  await visit('Esc close', 'WASD');
  ui.type(WINNING_KEYS);
  await visit('', 'Par is 97');
  await visit('See the result', 'escape maze.txt --seed 7');
  ui.type('Zoë 勇者');
  await visit('Enter keep', 'Record kept');
  await visit('Menu', 'More games');
  await visit('R records', 'Zoë 勇者');
  await visit('Zoë', 'verified');
  await visit('J jump', 'Which turn');
  ui.press('4', '0', 'enter', 'left');
  await visit('', 'Paused 39/97');
  await visit('Q quit', 'R reset');
  await visit('R reset', 'for good?');
  await visit('Yes', 'No records yet');
  await visit('OK', 'More games');
  await visit('S settings', 'Colours');
  await visit('Esc back', 'Fifteen floors');
  for (const [row, line] of [
    ['The Semester', 'Fifty puzzles'],
    ['More games', 'A storm in real'],
    ['More games', 'In real time'],
    ['The Storm', 'Choose a size'],
    ['Esc back', 'In real time'],
    ['Expedition', 'A roguelike'],
    ['Esc back', 'A storm in real'],
    ['Teach and', 'Quizzes for a class'],
    ['Teach and', 'Matching'],
    ['Буквы', 'Russian'],
    ['Esc back', 'Quizzes for a class'],
    ['The classic maze', 'Gather skills, dodge'],
    ['The classic maze', 'A small maze'],
    ['Esc back', 'Gather skills, dodge'],
    ['Today', 'The games of the day'],
    ['Today', 'The same puzzle'],
    ['Maze of the day', 'The same maze'],
    ['Maze of the day', `Seed ${new Date().getUTCFullYear()}`],
  ])
    await visit(row, line);
});

describe('the front door', () => {
  /** Wins the game that is showing, and keeps no record. */
  async function win(ui) {
    await ui.shows('Seed');
    ui.type([...ui.app.games.last.prepared.solve().keys].join(' '));
    await ui.shows('See the result');
    ui.click('See the result');
    ui.press('escape');
  }

  it('shows a newcomer seven choices, of which the first is a tour that ends in the two best games', async () => {
    const ui = new Headless({ scene: 'menu' });
    expect(
      ui.lines.flatMap(
        (line) => /│ [> ] (\w.{17,}) [A-Z] /.exec(line.slice(0, 35))?.[1].trim() ?? [],
      ),
    ).toEqual([
      'Start here',
      'The Degree',
      'The Semester',
      'The classic maze',
      'Today',
      'More games',
      'Teach and make',
    ]);
    const takeTour = async () => {
      for (const floor of ['First steps', 'Dodge', 'Spend a skill']) {
        await ui.shows(floor);
        await vi.waitFor(
          () => (ui.press('.', 'z'), expect(ui.app.games.last.hasMoved).toBe(true)),
          { interval: 400, timeout: 20_000 },
        );
        ui.type(ui.app.games.last.prepared.solve().keys);
      }
      await ui.shows('Try the Semester');
    };
    ui.press('enter');
    await takeTour();
    ui.click('Play it again');
    await takeTour();
    ui.click('Try the Degree');
    await ui.shows('Climb 15 floors');
    expect(new Headless({ scene: 'menu' }, { files: ui.files }).text).not.toContain('Start here');
  });

  it('has a tour that cannot be passed without a dodge and a skill spent', async () => {
    const floorOf = (floor) =>
      prepareGame({
        mode: 'semester',
        seed: '0',
        title: '',
        options: { floor },
        sources: { semester: read('mazes/tour.yaml') },
      });
    const walker = (await floorOf(2)).start();
    for (const key of 'DDDDDDDDDD') walker.step(key);
    expect([walker.state.caught, (await floorOf(3)).solve().kept]).toEqual([true, 0]);
  });

  it.each([
    ['week_3-loops.csv', 'Week 3-loops'],
    ['my-maze.txt', 'My maze'],
    ['cpp.csv', 'C++ quiz'],
    ['Degree of 2026-01-02', 'Degree of 2026-01-02'],
  ])('calls %s by a title', (title, shown) => expect(titleOf({ title })).toBe(shown));

  it('leads from a win to the next maze, and marks the one that was won', async () => {
    const ui = new Headless({ scene: 'menu' });
    ui.press('p');
    await ui.shows('The Quad');
    expect(ui.text).not.toContain('WON');
    ui.press('down', 'enter');
    await win(ui);
    expect(ui.text).toContain('Try the Semester');
    ui.click('Next maze: Campus');
    await ui.shows('· Campus');
    const later = new Headless({ scene: 'menu' }, { files: ui.files });
    expect(later.text).not.toContain('Start here');
    later.press('p');
    await later.shows('The Quad');
    expect(later.text.match(/\w[\w ]*WON/g)).toEqual([expect.stringContaining('The Quad')]);
  });

  it('marks the bundled quiz, whose rooms have their own numbers of TAs and skills', async () => {
    const ui = new Headless({ scene: 'menu' });
    keepWin(ui.files, sit(await quizOf(read('mazes/cpp.csv'))), expect.unreachable);
    ui.press('z');
    await ui.shows('C++ quiz');
    expect(ui.text).toMatch(/C\+\+ quiz +WON/);
  });

  it('offers another random cave after one', async () => {
    const ui = new Headless({ scene: 'menu' });
    ui.press('v');
    await win(ui);
    const { sources } = ui.app.games.last.prepared.spec;
    ui.click('New random cave');
    await ui.shows('Good luck');
    expect(ui.app.games.last.prepared.spec.sources).not.toEqual(sources);
  });

  it('reads the stored wins, counts a record as one, and no game made easier', async () => {
    const ui = await Headless.playing(await classic('7', read('mazes/finals.txt'), { tas: 0 }));
    await win(ui);
    expect(hasWon(ui.files)).toBe(false);
    ui.files.put('/home/wins.json', read('test/fixtures/v1/wins.json'));
    const record = new Recorder(await classic());
    for (const key of WINNING_KEYS) record.step(key);
    keepRecord(ui.files, record.toRecording(), 'Ada');
    const menu = new Headless({ scene: 'menu' }, { files: ui.files });
    menu.press('p');
    await menu.shows('The Quad');
    expect(menu.text.match(/\w[\w ]*?(?= +WON)/g)).toEqual(['The Quad', 'The classic']);
  });

  it('gives a level large cells on a large screen, where a click still finds its cell', async () => {
    const ui = await Headless.playing(await classic('7', undefined, { tas: 0 }));
    Object.assign(ui, { width: 160, height: 50 });
    const [x, y] = ui.find('(**)');
    expect(ui.text).toContain('#'.repeat(4 * 19));
    ui.mouse('down', x + 7, y + 3);
    expect(ui.game.state.student).toEqual([2, 2]);
  });
});

describe('saves in the menu', () => {
  async function leave(ui, keys) {
    ui.press(...keys, 'escape');
    ui.click('Menu');
  }

  it("goes on with today's challenge", async () => {
    const ui = new Headless({ scene: 'menu' });
    ui.type('t');
    await ui.shows('Good luck');
    await leave(ui, 'wasd');
    ui.type('t');
    await ui.shows('Welcome back');
    expect(ui.app.games.last.inputs).toBe(4);
  });

  it('tells two games of one maze and seed apart, and deletes them to the last', async () => {
    const first = await Headless.playing(await classic('7', undefined, { tas: 5 }));
    await leave(first, 's');
    await first.app.save();
    const ui = await Headless.playing(await classic(), { files: first.files });
    await leave(ui, 'hys');
    ui.type('c');
    await ui.shows('seed 7, tas 5');
    expect(ui.text).toContain('seed 7, hinted');
    ui.press('down', 'delete', 'y');
    await vi.waitFor(() => expect(ui.text).toMatch(/^(?![^]*tas 5)[^]*hinted/), 20_000);
    ui.press('delete', 'y');
    await vi.waitFor(() => expect(ui.saves).toEqual([]), 20_000);
  });
});

it('shows progress only for long work, and can call it off', async () => {
  const ui = new Headless({ scene: 'menu' });
  const onDone = vi.fn();
  load(
    ui.app,
    'Slow work',
    async (pace) => {
      for (;;) await pace(0.5);
    },
    onDone,
  );
  expect(ui.text).not.toContain('Slow work');
  await ui.shows('50%');
  expect(ui.text).toContain('Esc cancel');
  ui.press('escape');
  expect([ui.text.includes('Slow work'), onDone.mock.calls]).toEqual([false, []]);
});

describe('a message', () => {
  it.each([
    ['this is not a WAV file', 'This is not a WAV file.'],
    ['Type a word.', 'Type a word.'],
    ['cannot write /a/b.txt: no such folder', 'Cannot write /a/b.txt: no such folder.'],
    ['week 1.csv: found no questions', 'week 1.csv: found no questions.'],
    ['saves/a: the file is damaged', 'saves/a: the file is damaged.'],
  ])('is a sentence in a warning, a prompt and a box: %s', async (message, sentence) => {
    const refuse = () => {
      throw new InputError(message);
    };
    for (const show of [
      ({ app }) => app.warn(message),
      ({ app, press }) => (askText(app, 'Name', 'Which?', '', refuse), press('enter')),
      ({ app }) => load(app, 'Reading', async () => refuse(), vi.fn()),
    ]) {
      const ui = new Headless({ scene: 'menu' });
      show(ui);
      await ui.shows(` ${sentence} `);
    }
  });

  it('keeps its cause after a long path', () => {
    const ui = new Headless({ scene: 'menu' });
    ui.app.warn(`Settings not kept: ${'/folder'.repeat(22)}: the disk is full`);
    expect(ui.text).toContain('the disk is full.');
  });

  it('about a damaged save closes to the list, where it can be deleted', async () => {
    const ui = new Headless({ scene: 'menu' });
    const path = ui.files.put('/home/saves/a.json', '{');
    ui.press('c');
    await ui.shows('a.json');
    ui.press('enter');
    expect(ui.text).toContain(`${path}: the file is damaged or cut off.`);
    ui.press('enter', 'x', 'y');
    expect(ui.files.isFile(path)).toBe(false);
  });
});

it('shows the keys of a dialog that has only one row', () => {
  const ui = new Headless({ scene: 'menu' });
  askChoice(ui.app, 'Go to', [{ label: 'maze', run: vi.fn() }]);
  expect(ui.text).toMatch(/> maze\W+Enter choose {2}Esc back/);
});

describe('key bindings', () => {
  const ALL = Object.keys(MODE_UIS.keys);
  const isOneToOne = (keymap) =>
    ALL.every((key) => keymap.standardFor(keymap.pressedFor(key)) === key);

  it.each(Object.entries(PRESETS))('has no clash in the preset %s', (name, bindings) => {
    const keymap = new Keymap(MODE_UIS.keys, bindings);
    expect(new Set(ALL.map((key) => bindings[key] ?? key)).size).toBe(ALL.length);
    expect([isOneToOne(keymap), keymap.preset]).toEqual([true, name]);
  });

  it('finds undo a key in an AZERTY layout that was stored without one', () => {
    expect(new Keymap(MODE_UIS.keys, { W: 'Z', A: 'Q', Q: 'A' }).preset).toBe('AZERTY');
  });

  it('cannot be made to clash', () => {
    fc.assert(
      fc.property(
        fc.array(fc.tuple(fc.constantFrom(...ALL), fc.constantFrom(...'wasdqhzé?'))),
        (changes) => {
          const keymap = changes.reduce(
            (last, change) => new Keymap(MODE_UIS.keys, last.rebound(...change)),
            new Keymap(MODE_UIS.keys, {}),
          );
          const [standard, key] = changes.at(-1) ?? ['W', 'w'];
          return isOneToOne(keymap) && keymap.standardFor(key) === standard;
        },
      ),
    );
  });

  it('is kept between runs, and recorded as the standard keys', async () => {
    const menu = new Headless({ scene: 'menu' });
    menu.press('s', 'enter', 'enter');
    const ui = await Headless.playing(await classic(), { files: menu.files });
    ui.type('jl');
    expect([ui.game.toRecording().keys, ui.lines[23]]).toEqual([
      'SD',
      expect.stringContaining('KHJL move'),
    ]);
  });
});

it('lets sand fall, pile up and be erased, and caps it', () => {
  const sand = new Sand(300, 100, { x: 0, y: 0, width: 0, height: 0 });
  for (let tick = 0; tick < 150; tick++) {
    for (let x = 0; x < 30; x++) sand.pour(x * 10, 0);
    sand.fall();
  }
  expect(sand.grains).toBe(MAX_GRAINS);
  for (let tick = 0; tick < 150; tick++) sand.fall();
  for (let x = 0; x < 300; x++) for (let y = 80; y < 100; y++) sand.erase(x, y);
  expect(sand.grains).toBe(0);
});

it('has one challenge for each UTC day, and quotes the command that repeats a game', () => {
  const [early, late, next] = ['2027-01-01T00:00Z', '2027-01-01T23:59Z', '2027-01-02T00:00Z'].map(
    (time) => challengeSpec(new Date(time)),
  );
  expect(late).toEqual(early);
  expect(next.sources).not.toEqual(early.sources);
  expect(
    commandLineFor('escape', classicSpec("it's", '', { tas: 5, skills: 3 }), 'my maze'),
  ).toMatch(/escape 'my maze' --seed 'it'\\''s' --tas 5$/);
});

it('dims all the blocks of a big letter to one colour', () => {
  const ui = new Headless({ scene: 'menu' });
  ui.press('up', 'up', 'up', 'up', 's');
  const { characters, attributes } = ui.canvas;
  const blocks = characters.flatMap((character, index) =>
    '▀▄█'.includes(character) ? [index] : [],
  );
  expect(new Set(blocks.map((index) => characters[index])).size).toBe(3);
  expect(new Set(blocks.map((index) => attributes[index])).size).toBe(1);
});
