// The `cave` style: noise, smoothed by a cellular automaton into caverns, which are then joined.
import type { RandomStream } from '../../core/RandomStream.js';
import { joinCaverns } from './caverns.js';
import { FLOOR, ROCK, type Plot } from './Plot.js';

const FLOOR_SHARE = 0.52;
const SMOOTHING_PASSES = 4;
const SMALLEST_CAVERN = 12;
/** A cave with less floor than this, inside its outer wall, is made again from more open noise. */
const LEAST_FLOOR = 0.45;
const OPENING_STEP = 0.015;

/** Carves a cave in which every open cell can be reached from every other. */
export function carveCave(plot: Plot, random: RandomStream): void {
  const inside = (plot.height - 2) * (plot.width - 2);
  // On a small or thin plot the outer wall eats into the noise, so the first try may be too tight.
  for (let share = FLOOR_SHARE; ; share += OPENING_STEP) {
    sow(plot, share, random);
    // Smoothing can wear even solid floor away on the smallest plots, so the last try has none.
    for (let pass = 0; pass < SMOOTHING_PASSES && share < 1; pass++) smooth(plot);
    closeCracks(plot);
    joinCaverns(plot, SMALLEST_CAVERN);
    if (plot.cells.reduce((sum, cell) => sum + cell, 0) >= LEAST_FLOOR * inside) return;
  }
}

/** Makes each inner cell floor with the chance `share`. */
function sow({ cells, height, width }: Plot, share: number, random: RandomStream): void {
  for (let row = 1; row < height - 1; row++) {
    for (let cell = row * width + 1; cell < (row + 1) * width - 1; cell++) {
      cells[cell] = random.next() < share ? FLOOR : ROCK;
    }
  }
}

/** Each inner cell becomes what most of its 3×3 square is. */
export function smooth({ cells, height, width }: Plot): void {
  const before = cells.slice();
  const column = (cell: number): number =>
    before[cell - width] + before[cell] + before[cell + width];
  for (let row = 1; row < height - 1; row++) {
    let left = 0;
    let middle = column(row * width + 1);
    for (let cell = row * width + 1; cell < (row + 1) * width - 1; cell++) {
      const right = column(cell + 1);
      cells[cell] = left + middle + right >= 5 ? FLOOR : ROCK;
      left = middle;
      middle = right;
    }
  }
}

/** Fills floor that is part of no open 2×2 square, as a TA in such a crack could not be passed. */
export function closeCracks({ cells, width }: Plot): void {
  const before = cells.slice();
  cells.fill(ROCK);
  for (let cell = 0; cell < cells.length - width - 1; cell++) {
    if (before[cell] && before[cell + 1] && before[cell + width] && before[cell + width + 1]) {
      cells[cell] = cells[cell + 1] = cells[cell + width] = cells[cell + width + 1] = FLOOR;
    }
  }
}
