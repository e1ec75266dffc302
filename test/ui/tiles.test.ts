// The board in tiles: marks, motion, and the choice between tiles and characters.
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { drawLegend, legendRow } from '../../src/app/screen/panels.js';
import { prepareGame } from '../../src/catalog/modes.js';
import { DIRECTIONS } from '../../src/core/geometry.js';
import { Room } from '../../src/modes/rooms/Room.js';
import { drawRoom } from '../../src/modes/rooms/ui/drawRoom.js';
import { FloorBoard } from '../../src/modes/rooms/ui/FloorBoard.js';
import { spriteOf } from '../../src/modes/rooms/ui/sprites.js';
import { Recorder } from '../../src/recording/Recorder.js';
import { MAZE_ART } from '../../src/ui/art/Art.js';
import { Canvas, coloursOf } from '../../src/ui/draw/Canvas.js';
import { colourNumbered, numberOf } from '../../src/ui/draw/colours.js';
import { drawElements } from '../../src/ui/draw/elementScreen.js';
import { paletteFor } from '../../src/ui/draw/palette.js';
import { Motion } from '../../src/ui/grid/Motion.js';
import { TILE_WIDTHS } from '../../src/ui/grid/TileView.js';
import { read } from '../support/files.js';
import { Headless } from '../support/Headless.js';
import { classic } from '../support/mazes.js';
import { quizOf } from '../support/quizzes.js';

const [, LEFT, , RIGHT] = DIRECTIONS;
const MAZE = read('mazes/maze.txt');
const start = (mode) => prepareGame({ mode, seed: '7', title: mode, options: {}, sources: {} });
const isTiled = (ui) => ui.text.includes('▀'.repeat(30));

/** A room of three rows, drawn with so many pixels to a cell. */
function drawn(room, size, marks = {}) {
  const canvas = new Canvas(
    size * room.width,
    (size * room.height) / 2,
    paletteFor(256, 'standard'),
    true,
  );
  drawRoom(new FloorBoard(canvas, canvas.bounds, room), room, marks);
  return canvas;
}

/** The pixels of a symbol's picture that do not show on a cell. */
function hiddenOf(canvas, size, [row, col], symbol, facing?) {
  const { sprite, ink } = spriteOf(symbol);
  return sprite
    .dots({ size, colour: canvas.colourOf(ink), facing })
    .filter(([right, down, colour]) => {
      const y = row * size + down;
      const index = (y >> 1) * canvas.width + col * size + right;
      const { fg, bg } = coloursOf(canvas.attributes[index]);
      return (
        canvas.characters[index] !== '▀' || (y % 2 ? bg : fg) !== colourNumbered(numberOf(colour))
      );
    });
}

describe.each(TILE_WIDTHS)('in cells of %i pixels', (size) => {
  it.each([...'$^_~'])(
    "leaves all of %s in view under a TA's next step, and under a proctor's sight",
    (symbol) => {
      for (const row of [`.${symbol}<..`, `.${symbol}.W.`]) {
        const canvas = drawn(new Room(['.....', row, '....@']), size);
        // The dark edge of a person beside it may take one column.
        expect(
          hiddenOf(canvas, size, [1, 1], symbol).filter(([right]) => right < size - 1),
        ).toEqual([]);
      }
    },
  );

  it('marks a step on to a skill', () => {
    const [toward, away] = ['<', '>'].map((ta) =>
      drawn(new Room(['.....', `.$${ta}..`, '....@']), size),
    );
    const corner = (size / 2) * toward.width + size;
    if (size > 4) expect(toward.attributes[corner]).not.toBe(away.attributes[corner]);
    else
      expect([toward, away].map(({ characters }) => characters.includes('←'))).toEqual([
        true,
        false,
      ]);
  });

  it('shows both a TA and the pointer that it stands on', () => {
    const [on, plain] = [
      ['1....', '..1<.', '....@'],
      ['.<...', '.....', '....@'],
    ].map((rows) => new Room(rows));
    for (const room of [on, plain]) room.play('.');
    on.tas[0].facing = plain.tas[0].facing = RIGHT;
    const [canvas, bare] = [drawn(on, size), drawn(plain, size)];
    expect(hiddenOf(canvas, size, [0, 0], '>', RIGHT)).toEqual([]);
    if (size < 12) expect(canvas.characters.filter((each) => each === '1')).toHaveLength(2);
    else expect(canvas.attributes[0]).not.toBe(bare.attributes[0]);
  });
});

describe('motion', () => {
  const kind = {};
  function motionWith(isAnimated) {
    vi.useFakeTimers({ toFake: ['performance'] });
    onTestFinished(() => vi.useRealTimers());
    const app = { preferences: { isAnimated }, requestFrame: vi.fn() };
    const motion = new Motion(app);
    return { app, at: (col) => motion.follow([{ at: [0, col], kind }])[0] };
  }

  it('is under way in the first frame, and over within 80 ms', () => {
    const { app, at } = motionWith(true);
    at(5);
    expect(at(4)).toMatchObject({ facing: { cols: LEFT.cols }, lag: { cols: 0.75 } });
    vi.advanceTimersByTime(80);
    app.requestFrame.mockClear();
    expect(at(4)).toMatchObject({ facing: { cols: LEFT.cols }, lag: { cols: 0 } });
    expect(app.requestFrame).not.toHaveBeenCalled();
  });

  it('starts afresh at the next step, and does not slide over a jump', () => {
    const { at } = motionWith(true);
    expect([5, 4, 3, 9].map((col) => Math.abs(at(col).lag.cols))).toEqual([0, 0.75, 0.75, 0]);
  });

  it('only turns people, without animation', () => {
    const { at } = motionWith(false);
    at(5);
    expect(at(4)).toMatchObject({ facing: { cols: LEFT.cols }, lag: { cols: 0 } });
  });
});

describe('tiles or characters', () => {
  it('keeps the classic game in ASCII until V, and then remembers', async () => {
    const ui = await Headless.playing(await classic('7', MAZE));
    expect([isTiled(ui), (ui.press('v'), isTiled(ui))]).toEqual([false, true]);
    const later = await Headless.playing(await classic('7', MAZE), { files: ui.files });
    expect([isTiled(later), (later.press('v'), isTiled(later))]).toEqual([true, false]);
    expect([later.app.preferences.settings.board, later.game.state.turn]).toEqual(['usual', 0]);
  });

  it.each([
    ['a quiz', () => quizOf(undefined, { maze: MAZE })],
    ['an expedition', () => start('expedition')],
  ])('has %s in tiles where they fit, and where the screen has the colours', async (_, prepare) => {
    const recorder = new Recorder(await prepare());
    recorder.notes.name = 'Ada';
    const ui = new Headless({ scene: 'play', load: async () => recorder });
    await ui.shows('Seed');
    const on = (screen) =>
      isTiled(Object.assign(ui, { width: 80, height: 24, colours: 256, unicode: true }, screen));
    expect([{ height: 16 }, { colours: 16 }, { unicode: false }, {}].map(on)).toEqual([
      false,
      false,
      false,
      true,
    ]);
    ui.squeeze();
    ui.press('v');
    expect(isTiled(ui)).toBe(false);
  });

  it('walks to a tile that is clicked', async () => {
    const ui = await Headless.playing(await classic('7', MAZE, { tas: 0 }));
    ui.press('v');
    const [x, y] = [ui.lines[5].indexOf('▀'.repeat(30)), 1];
    ui.mouse('down', x + 4 * 3 + 1, y + 2 * 2);
    expect(ui.game.state.student).toEqual([2, 3]);
  });
});

it.each(['tiles', 'characters'])(
  "writes a duel's damage on a board of %s until the next key",
  async (board) => {
    const prepared = await start('expedition');
    const ui = await Headless.playing(prepared);
    const [twin, keys] = [prepared.start(), []];
    const bot = prepared.botFor(twin);
    let duel;
    while (!duel?.blows.some(({ by, damage }) => by === 'monster' && damage > 0)) {
      keys.push(bot.nextKey());
      duel = twin.step(keys.at(-1)).events.find(({ type }) => type === 'duel');
    }
    for (const key of keys.slice(0, -1)) ui.game.step(key);
    ui.app.preferences.change({ board });
    ui.press(keys.at(-1));
    const figures = ['student', 'monster'].map(
      (side) =>
        `-${duel.blows.reduce((sum, { by, damage }) => sum + (by === side ? damage : 0), 0)}`,
    );
    const shown = () => figures.filter((figure) => ui.text.includes(figure));
    expect(shown()).toEqual(figures);
    ui.press('u');
    expect(shown()).toEqual([]);
  },
);

it('writes a reversed warning in one colour, whatever picture is under it', () => {
  const canvas = drawn(new Room(['@$C', '#.#', '..^']), 8);
  canvas.text(0, 2, '!'.repeat(canvas.width), { fg: 'enemy', reverse: true });
  expect(new Set(canvas.attributes.slice(2 * canvas.width, 3 * canvas.width)).size).toBe(1);
});

it("keeps a legend's pictures apart, however little room it has", () => {
  const canvas = new Canvas(20, 7, paletteFor(256, 'standard'), true);
  const entry = legendRow({ symbol: 'T', role: 'enemy', name: 'TA' }, MAZE_ART);
  drawLegend(canvas, canvas.bounds, [entry, entry, entry]);
  expect(canvas.characters.filter((_, index) => index % 20 === 0).join('')).toBe(' ▀▀ ▀▀ ');
});

it('writes a word in big letters on any card that has the room', () => {
  const canvas = new Canvas(50, 12, paletteFor(256, 'standard'), true);
  const card = { show: 'word', text: 'umbrella', x: 0, y: 0, width: 100, height: 100 };
  drawElements(canvas, canvas.bounds, [card]);
  expect(canvas.characters).toContain('█');
});
