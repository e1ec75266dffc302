// The cast: every picture is whole, and those that meet on a board can be told apart.
import { describe, expect, it } from 'vitest';
import { DIRECTIONS } from '../../src/core/geometry.js';
import * as cast from '../../src/ui/art/cast.js';
import * as cave from '../../src/ui/art/cavePieces.js';
import * as puzzle from '../../src/ui/art/puzzlePieces.js';
import { colourNumbered, numberOf } from '../../src/ui/draw/colours.js';
import { paletteFor } from '../../src/ui/draw/palette.js';
import { TILE_WIDTHS } from '../../src/ui/grid/TileView.js';

const { STANDING, WALKING, ...MAZE } = cast;
const { STUDENT, INSTRUCTOR, SKILL, LADDER } = cast;
const BOARDS = {
  maze: MAZE,
  puzzle: { STUDENT, INSTRUCTOR, SKILL, LADDER, ...puzzle },
  cave: { STUDENT, INSTRUCTOR, LADDER, ...cave },
};
const FLOOR = 0x3a3a3a;

const channelsOf = (colour) => [colour >> 16, (colour >> 8) & 255, colour & 255];
/** Roughly what is left of a colour for someone who cannot tell red from green. */
const withoutRedAndGreen = ([red, green, blue]) => [(red + green) / 2, (red + green) / 2, blue];
const pairsOf = (all) => all.flatMap((a, index) => all.slice(index + 1).map((b) => [a, b]));

/** The sixteen pixels of a sprite at its smallest, as a terminal shows them. */
function smallest(sprite, palette) {
  const pixels = new Array(16).fill(FLOOR);
  const colour = colourNumbered(paletteFor(256, palette)[sprite.ink]);
  for (const [x, y, paint] of sprite.dots({ size: 4, colour }))
    pixels[4 * y + x] = colourNumbered(numberOf(paint));
  return pixels.map(channelsOf);
}

it('has every sprite inside its cell and in known colours, at every size and facing', () => {
  const sprites = [...STANDING, ...WALKING, ...Object.values({ ...MAZE, ...puzzle, ...cave })];
  for (const sprite of sprites) {
    for (const size of TILE_WIDTHS) {
      for (const facing of DIRECTIONS) {
        const dots = sprite.dots({ size, colour: 0x808080, facing });
        const isSound = ([x, y, colour]) =>
          Math.min(x, y) >= 0 && Math.max(x, y) < size && colour >= 0;
        expect([dots.length >= 4, dots.filter((dot) => !isSound(dot))]).toEqual([true, []]);
      }
    }
  }
});

it.each(
  Object.entries({ STUDENT, TA: cast.TA, PATROLLER: puzzle.PATROLLER, PROCTOR: puzzle.PROCTOR }),
)('shows which way %s faces, at every size', (_, sprite) => {
  for (const size of TILE_WIDTHS) {
    const poses = DIRECTIONS.map((facing) =>
      String(sprite.dots({ size, colour: 0x808080, facing })),
    );
    expect(new Set(poses).size).toBe(4);
  }
});

describe.each([
  ['standard', (channels) => channels],
  ['colour-blind', withoutRedAndGreen],
])('at four pixels by four, in the %s palette', (palette, seen) => {
  it.each(Object.entries(BOARDS))(
    'any two pieces of a %s differ plainly in half their pixels',
    (_, pieces) => {
      const alike = pairsOf(Object.keys(pieces)).filter((names) => {
        const [a, b] = names.map((name) => smallest(pieces[name], palette).map(seen));
        const differs = (pixel, index) =>
          Math.hypot(...pixel.map((value, channel) => value - b[index][channel])) > 60;
        return a.filter(differs).length < 8;
      });
      expect(alike).toEqual([]);
    },
  );
});
