// The storm on the screen: its clock, its controls and its look. Time here is the test's own.
import { beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { Camera } from '../../../src/modes/storm/ui/draw/Camera.js';
import { manualPages } from '../../../src/modes/storm/ui/manual/pages.js';
import { DemoStorm } from '../../../src/modes/storm/ui/manual/DemoStorm.js';
import { inputsOf } from '../../../src/recording/KeyTable.js';
import { Recorder } from '../../../src/recording/Recorder.js';
import { Replay } from '../../../src/recording/Replay.js';
import { Headless } from '../../support/Headless.js';
import { stormOf } from '../../support/storms.js';

const HALL = [
  '#'.repeat(15),
  ...Array(5).fill(`#${' '.repeat(13)}#`),
  '#      @      #',
  ...Array(4).fill(`#${' '.repeat(13)}#`),
  '#&           &#',
  '#'.repeat(15),
];
const AT_A_RUNE = ['##########', '#@&     &#', '##########'];
const pass = (ms) => vi.advanceTimersByTimeAsync(ms);

beforeEach(() => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
});

/** A game on the screen, whose clock has not been started. */
async function shown(game, { display = {}, ...flags } = {}) {
  const ui = Object.assign(new Headless({ scene: 'play', load: async () => game }, flags), display);
  await pass(1);
  return Object.assign(ui, {
    game,
    arena: game.game.arena,
    inputs: () => inputsOf(game.toRecording()).filter((key) => key !== '~'),
  });
}

/** A new game on the screen, with its clock running. */
async function opened(rows = HALL, options = {}) {
  const ui = await shown(new Recorder(stormOf({ rows: rows ?? undefined })), options);
  ui.press('enter');
  return ui;
}

/** A game in which some inputs have been played. */
function after(inputs, rows = HALL) {
  const game = new Recorder(stormOf({ rows }));
  for (const input of inputs) game.step(input);
  return game;
}

describe('the clock', () => {
  it('gives 30 ticks a second, and on a slow screen drops frames but no tick or key', async () => {
    const ui = await opened();
    await pass(2010);
    expect(ui.arena.turn).toBe(60);
    const show = vi.spyOn(ui, 'show');
    ui.isBusy = true;
    for (const key of 'dsa') await (ui.press(key), pass(1000));
    expect([ui.arena.turn, ui.inputs(), show.mock.calls.length]).toEqual([150, ['D', 'S', 'A'], 0]);
    ui.isBusy = false;
    await pass(20);
    expect(show).toHaveBeenCalled();
  });

  it.each([
    ['Space', (ui) => ui.press(' ')],
    ['a lost focus', (ui) => ui.app.handle([{ blur: true }])],
    ['a resize', (ui) => ui.app.interrupt()],
    ['Ctrl-Z', async (ui) => (await ui.app.suspend(), ui.app.wake())],
  ])('is stopped by %s, which also saves and lets go of everything', async (_, interrupt) => {
    const ui = await opened();
    ui.press('d');
    ui.mouse('down', 60, 10);
    await pass(200);
    await interrupt(ui);
    await pass(5000);
    expect(ui.text).toContain('Paused');
    expect([ui.isLive, ui.game.state]).toMatchObject([
      false,
      { turn: 6, heading: null, firing: false },
    ]);
    expect(ui.saves[0].snapshot.turn).toBe(6);
    ui.press(' ');
    await pass(210);
    expect([ui.isLive, ui.arena.turn]).toEqual([true, 12]);
  });

  describe.each([
    ['new', '', 'Press a key or click to start'],
    ['resumed', 'D~~', 'Press a key or click to go on'],
  ])('of a %s game', (_, inputs, invitation) => {
    it.each([
      ['a step', (ui) => ui.press('a'), { heading: 270 }],
      ['Space', (ui) => ui.press(' '), { heading: null }],
      ['a click or a touch', (ui) => ui.mouse('down', 60, 10), { firing: true }],
    ])('waits for %s, which also acts', async (_, start, state) => {
      const ui = await shown(after(inputs));
      const { turn } = ui.arena;
      await pass(300);
      expect([ui.arena.turn, ui.text]).toEqual([turn, expect.stringContaining(invitation)]);
      start(ui);
      await pass(210);
      expect(ui.game.state).toMatchObject({ ...state, turn: turn + 6 });
      expect(ui.text).not.toContain(invitation);
    });

    it('is not started by the pointer, the focus, the help, the manual or the pause menu', async () => {
      const ui = await shown(after(inputs));
      ui.mouse('hover', 60, 10);
      ui.app.handle([{ blur: true }]);
      for (const key of ['?', 'm', 'escape']) {
        ui.press(key);
        expect(ui.text).not.toContain(invitation);
        ui.press('escape');
        await pass(500);
      }
      expect([inputsOf(ui.game.toRecording()).join(''), ui.text]).toEqual([
        inputs,
        expect.stringContaining(invitation),
      ]);
    });
  });

  it('is not started by the key that opened the game, while that is held', async () => {
    const ui = new Headless({ scene: 'menu' });
    ui.press('o', 'enter', 'enter');
    await ui.shows('to start');
    for (let repeat = 0; repeat < 30; repeat++) await (ui.press('enter'), pass(30));
    expect(ui.app.games.last.state.turn).toBe(0);
  });

  it('goes on from the choice of an upgrade, in a game that is resumed there', async () => {
    const ui = await shown(after('~'.repeat(180), AT_A_RUNE));
    await pass(1000);
    expect([ui.arena.turn, ui.text]).toEqual([180, expect.not.stringContaining('to go on')]);
    ui.press('1');
    await pass(1000);
    expect(ui.arena.turn).toBe(210);
  });
});

it.each([
  ['keeps auto-fire', ['{fire on}', '~'], true],
  ['lets go of a button that was down', ['{aim 90}', '{fire on}', '~'], false],
  ['does not begin to fire', ['~'], false],
])('a resumed game %s', async (_, inputs, firing) => {
  const ui = await shown(after(inputs));
  expect(ui.text).toContain(firing ? 'F cease' : 'F auto-fire');
  ui.press('d');
  await pass(200);
  expect(ui.game.state.firing).toBe(firing);
  ui.press('f');
  await pass(200);
  expect(ui.game.state.firing).toBe(!firing);
});

it.each(['1', '2', '3', '4'])(
  'shows the way and its arrow until the rune is lighting, with seed %s',
  async (seed) => {
    const game = new Recorder(stormOf({ seed, size: 'medium' }));
    const ui = await shown(game, { display: { unicode: false } });
    const draw = vi.spyOn(ui.app.scenes.at(-1).controls.picture.scenery, 'draw');
    const way = () => /Way (\w+)/.exec(ui.text)[1];
    for (let next = way(); next !== 'here' && ui.arena.turn < 900; next = way()) {
      expect(draw.mock.lastCall[1].arrow).toBeDefined();
      for (const input of [`{move ${next}}`, '~']) game.step(input);
    }
    for (const input of '.~~') game.step(input);
    expect([way(), draw.mock.lastCall[1].arrow]).toEqual(['here', undefined]);
    expect(game.state.runes.some(({ charge }) => charge > 0)).toBe(true);
  },
);

describe('keys', () => {
  /** The heading after each step. A number is a wait, and "-d" a release. */
  async function headings(ui, ...steps) {
    const seen = [];
    for (const step of steps) {
      if (typeof step === 'number') seen.push((await pass(step), ui.game.state.heading));
      else if (step.startsWith('-')) ui.release(step.slice(1));
      else ui.press(step);
    }
    return seen;
  }

  it('set a heading that stays, where no release is reported', async () => {
    const ui = await opened();
    expect(await headings(ui, 'd', 900, 'up', 200, '1', 200, 'x', 200)).toEqual([90, 0, 225, null]);
    ui.press('?');
    expect(ui.text).toContain('reports no releases');
  });

  it('make a diagonal when two go down together, whether or not the second then repeats', async () => {
    const ui = await opened();
    expect(await headings(ui, 'w', 30, 'd', 500, 'd', 130, 'd', 30, 'd', 500, 'd', 500)).toEqual([
      0, 45, 45, 45, 45, 90,
    ]);
    expect(await headings(ui, 'w', 'x', 'd', 500)).toEqual([90]);
    // A change from one held key to another is no diagonal.
    expect((await headings(ui, 's', 30, 's', 30, 'a', 100)).at(-1)).toBe(270);
  });

  it('are held, two at once too, where releases are reported', async () => {
    const ui = await opened(HALL, { display: { reportsReleases: true } });
    expect(
      await headings(ui, 'w', 200, 'd', 200, 'd', 's', 200, '-s', 200, '-w', 200, '-d', 200),
    ).toEqual([0, 45, 135, 45, 90, null]);
    const { x } = ui.arena.student;
    await headings(ui, 'a', '-a', 200);
    expect(ui.arena.student.x).toBe(x - 150);
    ui.press('?');
    expect(ui.text).toContain('Hold to walk');
  });

  it('fire at the nearest bug with no mouse, and go on after a pause', async () => {
    const ui = await opened();
    await headings(ui, 'f', 500, 'f', 30, 'f', 30, 'f', 300, ' ', 100, ' ', 100);
    expect([ui.game.state.firing, ui.arena.wand.isAuto]).toEqual([true, true]);
    await headings(ui, 'f', 100);
    expect(ui.game.state.firing).toBe(false);
  });
});

it('aims at the pointer, fires while its button is down, and does not stick after a missed release', async () => {
  const ui = await opened(HALL, { display: { unicode: false } });
  const [x, y] = ui.find('@');
  ui.mouse('hover', x + 20, y);
  await pass(70);
  expect(Math.abs(ui.game.state.aim - 90)).toBeLessThan(4);
  ui.mouse('down', x - 16, y - 8);
  await pass(500);
  expect([Math.abs(ui.game.state.aim - 315) < 4, ui.game.state.firing]).toEqual([true, true]);
  ui.mouse('hover', x, y + 5);
  ui.mouse('down', x, y + 5, 'right');
  await pass(70);
  expect(ui.game.state).toMatchObject({ firing: false, energy: 40 });
});

it('goes from the offers to a win that is ranked by time', async () => {
  const ui = await opened(AT_A_RUNE);
  for (let clicks = 0; clicks < 32; clicks++) {
    ui.mouse('down', 60 + (clicks % 2), 11);
    ui.mouse('down', 57, 23);
    await pass(250);
  }
  ui.mouse('up', 60, 11);
  await pass(1000);
  const { offers, turn } = ui.game.state;
  expect([offers.length, turn, ui.text]).toEqual([
    3,
    172,
    expect.stringContaining('Choose an upgrade'),
  ]);
  ui.squeeze();
  ui.press('right', 'd', 'left');
  expect(ui.find('Enter')[0]).toBeCloseTo(37, -1);
  ui.press('3', '3');
  await pass(100);
  expect(ui.game.state).toMatchObject({ upgrades: [offers[2]], heading: null });
  ui.press('d');
  await pass(12_000);
  expect(ui.text).toContain('You escaped in 0:15.');
  for (const keys of [['enter'], [...'Ada', 'enter'], ['up', 'up', 'enter'], ['r']])
    await (ui.press(...keys), pass(500));
  await ui.shows('Records: choose');
  expect(ui.text).toMatch(/Name +Time +Kills[^]* 1 {2}Ada +0:15 +0 /);
  expect(ui.saves).toEqual([]);
});

it('dims the scene of a defeat, which goes on stirring', async () => {
  const ui = await opened(['MMMMMMM', 'M@   &M', 'MMMMM&M'], { animation: true });
  await pass(8000);
  expect(ui.text).toContain('LOW HEALTH');
  await pass(3000);
  expect(ui.text).toMatch(/You lasted 0:09[^]*New storm/);
  const frames = new Set();
  for (let frame = 0; frame < 8; frame++)
    frames.add((await pass(130), ui.canvas.attributes.join()));
  expect(frames.size).toBeGreaterThan(1);
});

describe('the picture', () => {
  /** The part of the cave that the first row of pixels through the student shows as lit, in cells. */
  const litWidth = ({ canvas: { attributes, width, height } }, scale) =>
    attributes
      .slice((height >> 1) * width, ((height >> 1) + 1) * width)
      .filter((cell) => (cell & 511) !== 232).length / scale;

  it('has the same reach of sight at every size, and squeezes to any', async () => {
    const wide = (row) => `#${row.padStart(40).padEnd(78)}#`;
    const ui = await opened([
      '#'.repeat(80),
      ...Array(15).fill(wide('')),
      wide('@'),
      ...Array(15).fill(wide('')),
      wide('&&'),
      '#'.repeat(80),
    ]);
    for (const [width, height] of [
      [80, 24],
      [160, 50],
      [240, 30],
    ]) {
      Object.assign(ui, { width, height }).app.draw();
      expect(
        Math.abs(litWidth(ui, Math.min(width / 26, (2 * height - 4) / 15)) - 25.5),
      ).toBeLessThan(1);
    }
    ui.squeeze();
  });

  it.each([{ colours: 0 }, { colours: 16 }, { unicode: false }])(
    'is in characters with %j',
    async (display) => {
      const ui = await opened(HALL, { display });
      ui.arena.hatch('racer', { x: 3500, y: 5500 });
      expect(ui.text).not.toContain('▀');
      expect(ui.text).toMatch(/####[^]*>R<[^]*@[^]*\(&\)/);
      ui.squeeze();
    },
  );

  /** For each frame of three seconds under a bite at every tick and then thunder: the camera's place, and how red the edge is. */
  async function battered(animation) {
    const ui = await opened(null, { animation });
    const scene = ui.app.scenes.at(-1);
    const draw = vi.spyOn(scene.controls.picture.scenery, 'draw');
    ui.press('p');
    for (let frame = 0; frame < 90; frame++) {
      scene.controls.painter.witness({ events: [{ type: frame % 2 ? 'hurt' : 'thunder' }] });
      await pass(1000 / 30);
    }
    const moments = draw.mock.calls.map(([, { camera, alarm, glare }]) => ({
      place: `${camera.left} ${camera.top}`,
      flash: alarm + glare,
    }));
    return {
      places: new Set(moments.map(({ place }) => place)).size,
      flashes: moments.filter(({ flash }, index) => flash > (moments[index - 1]?.flash ?? 0))
        .length,
    };
  }

  it('shakes, and flashes at most three times a second', async () => {
    const { places, flashes } = await battered(true);
    expect([places > 2, flashes > 3, flashes <= 9]).toEqual([true, true, true]);
  });

  it('does neither without animation', async () => {
    expect(await battered(false)).toEqual({ places: 1, flashes: 0 });
  });
});

describe('the manual', () => {
  it('is dragged and zoomed', async () => {
    const ui = await opened();
    ui.press('m');
    const [x, y] = ui.find('The wand');
    ui.mouse('down', 60, 12);
    ui.mouse('drag', 30, 12);
    expect(ui.find('The wand')).toEqual([x - 30, y]);
    expect(ui.text).not.toContain('forker');
    ui.press('wheel-down', '-');
    expect(ui.text).toMatch(/Zoom 40%[^]*Bug: fo/);
    ui.squeeze();
    ui.press('escape');
    expect(ui.text).toContain('Health');
  });

  it.each(manualPages())('has something happen in the picture of $title', async ({ sketch }) => {
    const { canvas } = await opened();
    const vignette = new DemoStorm(sketch);
    const pictures = new Set();
    for (let tick = 0; tick < sketch.ticks; tick += 10) {
      vignette.draw(canvas, { x: 0, y: 0, width: 39, height: 10 }, true);
      pictures.add(JSON.stringify({ ...vignette.storm.state, turn: 0 }));
      vi.advanceTimersByTime(333);
    }
    expect(pictures.size).toBeGreaterThan(3);
  });
});

it('replays at true speed, whatever the inputs between the ticks', async () => {
  const recorder = new Recorder(stormOf({ rows: HALL }));
  for (let tick = 0; tick < 300; tick++)
    for (const key of [`{aim ${tick}}`, '~']) recorder.step(key);
  const replay = await Replay.open(recorder.toRecording());
  const ui = new Headless({ scene: 'replay', replay });
  await pass(2020);
  expect([replay.game.state.turn, ui.text]).toEqual([
    60,
    expect.stringMatching(/0:02\/0:10 at 1x[^]*verified/),
  ]);
  ui.press('left');
  expect(replay.game.state).toMatchObject({ turn: 59, aim: 58 });
  ui.press('j', ...'0:07', 'enter');
  expect(replay.game.state.turn).toBe(210);
});

it('is started from the menu, behind the loading scene if its cave is slow to make', async () => {
  const ui = new Headless({ scene: 'menu' });
  const frames = [];
  ui.show = (canvas) => frames.push((ui.canvas = canvas).characters.join(''));
  const now = performance.now.bind(performance);
  let lost = 0;
  const slowed = vi.spyOn(performance, 'now').mockImplementation(() => now() + (lost += 30));
  ui.press('o', 'enter', 'enter');
  await vi.waitFor(() => expect(ui.app.games.last).toBeDefined(), 20_000);
  slowed.mockRestore();
  expect(frames.some((frame) => /Loading the game.* [46]0%/.test(frame))).toBe(true);
  expect(ui.app.games.last.prepared.spec.options).toEqual({ size: 'medium' });
});

it("keeps the student near the middle of an upright screen, even at the cave's edge", () => {
  const { student, cave } = stormOf({ rows: HALL }).start().arena;
  const camera = Camera.following({ x: 0, y: 0, width: 78, height: 100 }, student, cave, {
    x: 0,
    y: 0,
  });
  expect(Math.abs(camera.pixelOf(student)[1] - 100)).toBeLessThan(2 * camera.scale);
});
