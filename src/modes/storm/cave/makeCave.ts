// Making a storm's cave from a seed: caverns, tunnels, runes, a start and dead walls.
import { RandomStream } from '../../../core/RandomStream.js';
import { closeCracks, smooth } from '../../../maze/generate/cave.js';
import { findCaverns, joinCaverns } from '../../../maze/generate/caverns.js';
import { FLOOR, Plot, ROCK } from '../../../maze/generate/Plot.js';
import { CAVE_SYMBOLS } from '../../caves/caveLocations.js';
import { SYMBOLS } from '../../../maze/rules.js';
import { SIZES, type Size } from './sizes.js';

const FLOOR_SHARE = 0.6;
const SMOOTHING_PASSES = 3;
/** In cells of the sketch, as are the margins. */
const SMALLEST_CAVERN = 70;
const MARGIN = 2;
const CELLS_PER_PILLAR_TRY = 14;
/** Of so many places for a rune, the one farthest from the others is taken. */
const TRIES_PER_RUNE = 12;
const DEAD_WALLS = { faceCellsEach: 45, reach: 4, clearance: 11 };

/**
 * Returns the rows of a cave, as StormCave reads them, and on the way yields the share that is done.
 * It is sketched at half size, so that no passage is narrow.
 */
export function* makeCave(seed: string, size: Size): Generator<number, string[]> {
  const random = RandomStream.named('storm cave', seed);
  const { height, width, runes } = SIZES[size];
  const sketch = new Plot(height / 2, width / 2);
  let caverns: number[][];
  do {
    yield 0.1;
    caverns = growCaverns(sketch, size, random);
  } while (caverns.length < 2 || caverns.length > runes || caverns.some((each) => !each.length));
  joinCaverns(sketch, SMALLEST_CAVERN);

  const sites = [random.pick(random.pick(caverns))];
  const loneliness = (cell: number): number =>
    Math.min(...sites.map((site) => gapSquared(sketch, site, cell)));
  for (const cavern of sharedOut(runes, caverns)) {
    const tries = random.sample(cavern, TRIES_PER_RUNE);
    sites.push(tries.reduce((best, cell) => (loneliness(cell) > loneliness(best) ? cell : best)));
  }

  yield 0.4;
  const plot = enlarged(sketch);
  const places = sites.map(
    (cell) => 2 * (Math.floor(cell / sketch.width) * width + (cell % sketch.width)),
  );
  yield 0.6;
  const symbols = [...plot.rows().join('')];
  for (const cell of deadWallsOf(plot, places, random)) symbols[cell] = CAVE_SYMBOLS.deadWall;
  places.forEach((cell, index) => (symbols[cell] = index ? CAVE_SYMBOLS.rune : SYMBOLS.start));
  yield 0.9;
  return Array.from({ length: height }, (_, row) =>
    symbols.slice(row * width, (row + 1) * width).join(''),
  );
}

/** Smooths patches of noise into caverns. Returns the cells of each that have room all round. */
function growCaverns(sketch: Plot, size: Size, random: RandomStream): number[][] {
  const { across, down } = SIZES[size];
  const lotWidth = Math.floor((sketch.width - 2 * MARGIN) / across);
  const lotHeight = Math.floor((sketch.height - 2 * MARGIN) / down);
  const part = (lot: number): number => Math.floor((lot * (72 + random.below(29))) / 100);
  sketch.cells.fill(ROCK);
  for (let lot = 0; lot < across * down; lot++) {
    const [width, height] = [part(lotWidth), part(lotHeight)];
    const left = MARGIN + (lot % across) * lotWidth + random.below(lotWidth - width + 1);
    const top =
      MARGIN + Math.floor(lot / across) * lotHeight + random.below(lotHeight - height + 1);
    for (let row = 0; row < height; row++) {
      for (let col = 0; col < width; col++) {
        const [x, y] = [(2 * col + 1) / width - 1, (2 * row + 1) / height - 1];
        if (x * x + y * y < 1.2 && random.next() < FLOOR_SHARE + (1 - x * x - y * y) / 16)
          sketch.fill(top + row, left + col, 1, 1, FLOOR);
      }
    }
  }
  for (let pass = 0; pass < SMOOTHING_PASSES; pass++) smooth(sketch);
  closeCracks(sketch);
  raisePillars(sketch, random);
  const { cells, steps } = sketch;
  const isRoomy = (cell: number): boolean =>
    steps.every((first) =>
      steps.every((next) => cells[cell + first] && cells[cell + first + next]),
    );
  return findCaverns(sketch, SMALLEST_CAVERN).map((cavern) => cavern.filter(isRoomy));
}

/** Breaks up wide floors with rock to hide behind. Each pillar has room round it, so it blocks no way. */
function raisePillars(sketch: Plot, random: RandomStream): void {
  const { cells, width, height } = sketch;
  for (let tries = 0; tries < cells.length / CELLS_PER_PILLAR_TRY; tries++) {
    const [top, left] = [random.below(height), random.below(width)];
    const [rows, cols] = [1 + random.below(2), 1 + random.below(3)];
    if (sketch.isAllFloor(top - MARGIN, left - MARGIN, rows + 2 * MARGIN, cols + 2 * MARGIN))
      sketch.fill(top, left, rows, cols, ROCK);
  }
}

/** The cavern of each rune: one for every cavern, and the rest by their sizes. */
function sharedOut(runes: number, caverns: readonly number[][]): number[][] {
  const homes = [...caverns];
  const roomIn = (cavern: number[]): number =>
    cavern.length / (homes.filter((home) => home === cavern).length + 1);
  while (homes.length < runes)
    homes.push(caverns.reduce((best, cavern) => (roomIn(cavern) > roomIn(best) ? cavern : best)));
  return homes;
}

/** A plot twice as high and wide, with its corners rounded. */
function enlarged(sketch: Plot): Plot {
  const plot = new Plot(2 * sketch.height, 2 * sketch.width);
  sketch.cells.forEach((value, cell) =>
    plot.fill(2 * Math.floor(cell / sketch.width), 2 * (cell % sketch.width), 2, 2, value),
  );
  smooth(plot);
  return plot;
}

/** Stretches of the rock face, none of them near the cells to spare. */
function deadWallsOf(plot: Plot, spared: readonly number[], random: RandomStream): number[] {
  const { faceCellsEach, reach, clearance } = DEAD_WALLS;
  const face = [...plot.cells.keys()].filter(
    (cell) => !plot.cells[cell] && plot.steps.some((step) => plot.cells[cell + step]),
  );
  const hearts = random
    .sample(face, Math.floor(face.length / faceCellsEach))
    .filter((heart) =>
      spared.every((cell) => gapSquared(plot, heart, cell) > clearance * clearance),
    );
  return face.filter((cell) =>
    hearts.some((heart) => gapSquared(plot, heart, cell) <= reach * reach),
  );
}

/** The square of the distance between two cells of a plot. */
function gapSquared({ width }: Plot, a: number, b: number): number {
  const rows = Math.floor(a / width) - Math.floor(b / width);
  const cols = (a % width) - (b % width);
  return rows * rows + cols * cols;
}
