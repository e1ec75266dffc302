// Where a level's runes go.
import { stepsApart } from '../../../core/geometry.js';
import type { Terrain } from '../../../maze/search/Terrain.js';
import type { Balance } from '../balance.js';

/**
 * The heart of each large cavern, the largest first, less those too near the start or each other.
 * A level with no such cavern gets one rune, as far out of the way as can be.
 * `walk` holds the steps from the start to each cell that the student can reach.
 */
export function runeSites(terrain: Terrain, walk: Int32Array, rules: Balance['runes']): number[] {
  const sites: number[] = [];
  const apart = (a: number, b: number): number =>
    stepsApart(terrain.positionOf(a), terrain.positionOf(b));
  for (const heart of cavernHearts(terrain, walk, rules)) {
    const isClear =
      heart !== terrain.ladder &&
      walk[heart] >= rules.spacing / 2 &&
      sites.every((site) => apart(site, heart) >= rules.spacing);
    if (isClear && sites.push(heart) === rules.most) break;
  }
  if (sites.length > 0) return sites;

  const toExit = terrain.distancesFrom(terrain.exits);
  let best = terrain.exits.find((cell) => walk[cell] > 0) ?? terrain.start;
  walk.forEach((steps, cell) => {
    if (Math.min(steps, toExit[cell]) > Math.min(walk[best], toExit[best])) best = cell;
  });
  return [best];
}

/** The most open cell of each cavern. Passages are too narrow to count, so they part the caverns. */
function cavernHearts(terrain: Terrain, walk: Int32Array, rules: Balance['runes']): number[] {
  const rock: number[] = [];
  terrain.open.forEach((isOpen, cell) => {
    if (!isOpen && terrain.steps.some((step) => terrain.open[cell + step])) rock.push(cell);
  });
  const clearance = terrain.distancesFrom(rock);
  const caverns: { heart: number; size: number }[] = [];
  const isUnclaimed = terrain.open.map((_, cell) =>
    Number(walk[cell] >= 0 && clearance[cell] >= rules.clearance),
  );
  for (let seed = isUnclaimed.indexOf(1); seed >= 0; seed = isUnclaimed.indexOf(1, seed)) {
    const cells = [seed];
    isUnclaimed[seed] = 0;
    for (const cell of cells) {
      for (const step of terrain.steps) {
        if (isUnclaimed[cell + step]) cells.push(cell + step);
        isUnclaimed[cell + step] = 0;
      }
    }
    const heart = cells.reduce((best, cell) => (clearance[cell] > clearance[best] ? cell : best));
    if (cells.length >= rules.cavernCells) caverns.push({ heart, size: cells.length });
  }
  return caverns.sort((a, b) => b.size - a.size).map(({ heart }) => heart);
}
