// Shortest walks over what the player knows of a level.
import { DIRECTIONS, moved, type Direction, type Position } from './geometry.js';
import type { Grid } from './view.js';

/** A search stops after this many cells, so that a huge level cannot hold up a key. */
const MOST_CELLS = 100_000;

/** The steps of a shortest walk to the nearest of `targets` that keeps off the `shunned` cells, if one is found. */
export function findRoute(
  grid: Grid,
  from: Position,
  targets: readonly Position[],
  shunned: readonly Position[] = [],
): Direction[] | undefined {
  const cellOf = ([row, col]: Position): number => row * grid.width + col;
  const wanted = new Set(targets.map(cellOf));
  const cameBy = new Map<number, Direction | undefined>([[cellOf(from), undefined]]);
  for (const at of shunned) if (grid.isOpen(...at)) cameBy.set(cellOf(at), undefined);
  const queue = [from];
  for (const at of queue) {
    if (wanted.has(cellOf(at))) {
      const route: Direction[] = [];
      for (let back = at, step; (step = cameBy.get(cellOf(back))); back = moved(back, step, -1))
        route.push(step);
      return route.reverse();
    }
    for (const direction of DIRECTIONS) {
      const next = moved(at, direction);
      if (queue.length > MOST_CELLS || !grid.isOpen(...next) || cameBy.has(cellOf(next))) continue;
      cameBy.set(cellOf(next), direction);
      queue.push(next);
    }
  }
  return undefined;
}
