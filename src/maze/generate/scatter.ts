// The `scatter` style: an open field with obstacles.
import type { RandomStream } from '../../core/RandomStream.js';
import { FLOOR, ROCK, type Plot } from './Plot.js';

/** Heights and widths of obstacles; a shape that is listed twice is twice as likely. */
const SHAPES = [
  [1, 1],
  [1, 1],
  [1, 2],
  [2, 1],
  [2, 2],
  [1, 3],
  [3, 1],
  [1, 4],
] as const;
const TRIES_PER_CELL = 0.3;

/** Opens the whole plot and drops obstacles that touch nothing, so no cell is ever cut off. */
export function carveScatter(plot: Plot, random: RandomStream): void {
  plot.fill(0, 0, plot.height, plot.width, FLOOR);
  for (let tries = TRIES_PER_CELL * plot.cells.length; tries > 0; tries--) {
    const [height, width] = random.pick(SHAPES);
    const top = 2 + random.below(plot.height - 4);
    const left = 2 + random.below(plot.width - 4);
    if (plot.isAllFloor(top - 1, left - 1, height + 2, width + 2))
      plot.fill(top, left, height, width, ROCK);
  }
}
