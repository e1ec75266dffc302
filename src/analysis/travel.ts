// Many steps for one command: running along a passage, and travelling to a cell.
import type { Game } from '../engine/Game.js';
import {
  DIRECTIONS,
  moved,
  stepsApart,
  type Direction,
  type Position,
} from '../engine/geometry.js';
import type { Grid, GridView, Landmark } from '../engine/view.js';
import { findRoute } from './findRoute.js';

/** An enemy this near always stops the student; anything else does as it comes this near. */
const ENEMY_RANGE = 3;
const NOTICE_RANGE = 2;
/** How far to look sideways: one more than the corridors are wide. */
const SIDE_RANGE = 3;

/** Keys for the caller to play one by one. It stops asking once a key brings any event. */
export type Journey = Generator<string>;

/** Steps one way until a wall, a side passage or anything of note comes near. */
export function* run(game: Game, direction: Direction): Journey {
  const { grid, student } = game.view as GridView;
  const route: Direction[] = [direction];
  for (
    let at = moved(student, direction);
    grid.isOpen(...moved(at, direction));
    at = moved(at, direction)
  ) {
    if (opensSideways(grid, at, direction)) break;
    route.push(direction);
  }
  yield* follow(game, route);
}

/**
 * Steps by a shortest way to a cell, until anything of note, but for that cell, comes near.
 * It goes round the Instructor, who grades whoever passes, unless that is where it is sent.
 */
export function* travel(game: Game, target: Position): Journey {
  const { grid, student } = game.view as GridView;
  const graded = grid
    .landmarks()
    .filter(({ at, tile }) => tile.role === 'instructor' && stepsApart(at, target) > 1)
    .flatMap(({ at }) => DIRECTIONS.map((direction) => moved(at, direction)));
  yield* follow(game, findRoute(grid, student, [target], graded) ?? [], target);
}

/** The first step is always taken, as a single key would be. */
function* follow(game: Game, route: readonly Direction[], target?: Position): Journey {
  for (const direction of route) {
    const from = (game.view as GridView).student;
    yield direction.key;
    const { view } = game;
    if (view.kind !== 'grid') return;
    if (view.grid.landmarks().some((landmark) => isOfNote(landmark, from, view.student, target)))
      return;
  }
}

/** Whether a landmark should stop a student who has just stepped from one cell to another. */
function isOfNote(
  { at, tile }: Landmark,
  from: Position,
  to: Position,
  target?: Position,
): boolean {
  if (tile.role === 'enemy') return stepsApart(at, to) <= ENEMY_RANGE;
  if (stepsApart(at, to) === 0) return true;
  const isTarget =
    target !== undefined && stepsApart(at, target) === 0 && tile.role !== 'instructor';
  return !isTarget && stepsApart(at, to) <= NOTICE_RANGE && stepsApart(at, from) > NOTICE_RANGE;
}

/** Whether either side of a cell reaches farther than that of the cell before it. */
function opensSideways(grid: Grid, at: Position, heading: Direction): boolean {
  const depth = ([row, col]: Position, side: number): number => {
    let open = 0;
    while (
      open < SIDE_RANGE &&
      grid.isOpen(row + side * (open + 1) * heading.cols, col + side * (open + 1) * heading.rows)
    )
      open++;
    return open;
  };
  return [-1, 1].some((side) => depth(at, side) > depth(moved(at, heading, -1), side));
}
