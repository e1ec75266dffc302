// Many steps for one command: running along a passage, and travelling to a cell.
import { findRoute } from '../../core/findRoute.js';
import type { Game } from '../../core/Game.js';
import {
  DIRECTIONS,
  moved,
  stepsApart,
  type Direction,
  type Position,
} from '../../core/geometry.js';
import type { Grid, GridView, Landmark } from '../../core/view.js';
import { CLIMB_KEY } from '../../maze/rules.js';

/** In a corridor this wide or less, any gap is a side passage. */
const CORRIDOR_WIDTH = 2;
/** Elsewhere it must be this deep, so that a cave's ragged wall has none. */
const PASSAGE_DEPTH = 3;
/** How many steps more a way round a danger may take. */
const LONGEST_DETOUR = 12;
/** How often a way is looked for afresh, as the TAs move across it. */
const MOST_TRIES = 8;
const SOUGHT_ROLES = ['prize', 'exit', 'instructor'];

/** Keys for the caller to play one by one. At its end it gives the reason, unless that is plain to see. */
export type Journey = Generator<string, string | undefined>;

/** Steps one way until a wall, a side passage, something underfoot, or danger. */
export function* run(game: Game, direction: Direction): Journey {
  for (;;) {
    const stop = yield* step(game, direction);
    const { view } = game;
    if (stop || view.kind !== 'grid') return stop;
    const { grid, student } = view;
    const underfoot = grid.landmarks().find(({ at }) => stepsApart(at, student) === 0);
    if (underfoot) return `You stop at the ${underfoot.tile.name}.`;
    if (!grid.isOpen(...moved(student, direction))) return 'You stop at a wall.';
    if (opensSideways(grid, student, direction)) return 'You stop at a side passage.';
  }
}

/**
 * Steps by a short way to a cell, round any danger that can be gone round, and never into one. Sent to the ladder underfoot, it climbs.
 * The Instructor, who grades whoever passes, is met only by a student who is sent there and will pass.
 */
export function* travel(game: Game, target: Position): Journey {
  const { grid, student } = game.view as GridView;
  const isUnderfoot = (at: Position): boolean => stepsApart(at, student) === 0;
  if (isUnderfoot(target)) {
    if (grid.landmarks().some(({ at, tile }) => tile.role === 'exit' && isUnderfoot(at)))
      yield CLIMB_KEY;
    return undefined;
  }
  const graded = gradersOf(grid, target).flatMap(({ at }) =>
    DIRECTIONS.map((direction) => moved(at, direction)),
  );
  const direct = findRoute(grid, student, [target], graded);
  if (!direct) return 'You know no way there.';
  const safe = findRoute(
    grid,
    student,
    [target],
    [...graded, ...grid.dangers().map(({ at }) => at), ...obstaclesOf(grid, target)],
  );
  let expected = student;
  for (const direction of safe && safe.length <= direct.length + LONGEST_DETOUR ? safe : direct) {
    const stop = yield* step(game, direction, target);
    expected = moved(expected, direction);
    const { view } = game;
    // A step may lead elsewhere, as on to a pointer.
    if (stop || view.kind !== 'grid' || stepsApart(view.student, expected) > 0) return stop;
  }
  return undefined;
}

/** In a quiz: travels to the nearest skill, or with none to the way out, and climbs. It gives way to a TA a few times, and then stops. */
export function* seekQuestion(game: Game): Journey {
  for (let tries = 1; ; tries++) {
    const { grid, student } = game.view as GridView;
    const walks = grid.landmarks().flatMap(({ at, tile: { role } }) => {
      const route = SOUGHT_ROLES.includes(role) && findRoute(grid, student, [at]);
      return route ? [{ at, role, steps: route.length }] : [];
    });
    const skills = walks.filter(({ role, steps }) => role === 'prize' && steps > 0);
    const [goal] = (skills.length > 0 ? skills : walks).sort((a, b) => a.steps - b.steps);
    if (!goal) return 'You know no way there.';
    const stop = yield* travel(game, goal.at);
    const { view } = game;
    if (view.kind !== 'grid' || goal.steps === 0 || tries === MOST_TRIES) return stop;
    if (stepsApart(view.student, student) > 0) continue;
    const aside = stop && safeStepOf(view);
    if (!aside) return stop;
    const halt = yield* step(game, aside);
    if (halt || game.view.kind !== 'grid') return halt;
  }
}

/** A step that no danger threatens, if there is one. Nobody can stand still to let a TA pass. */
function safeStepOf({ grid, student }: GridView): Direction | undefined {
  return DIRECTIONS.find((direction) => {
    const next = moved(student, direction);
    return grid.isOpen(...next) && !grid.dangers().some(({ at }) => stepsApart(at, next) === 0);
  });
}

/** The things on the floor that a walk had better not tread on, unless it is sent there. */
function obstaclesOf(grid: Grid, target: Position): Position[] {
  return grid
    .landmarks()
    .flatMap(({ at, tile }) => (tile.role === 'item' && stepsApart(at, target) > 0 ? [at] : []));
}

/** Takes one step if it is safe. Gives a reason to stop if it is not, or if something has begun to give chase. */
function* step(game: Game, direction: Direction, target?: Position): Journey {
  const { grid, student } = game.view as GridView;
  const next = moved(student, direction);
  const danger = grid.dangers().find(({ at }) => stepsApart(at, next) === 0);
  if (danger) return `You stop: the next step is too near the ${danger.cause.name}.`;
  const shunned = [
    ...gradersOf(grid, target),
    ...grid.landmarks().filter((each) => each.isForbidding),
  ];
  if (grid.isOpen(...next) && shunned.some(({ at }) => stepsApart(at, next) <= 1))
    return 'You stop: one more step, and the Instructor sees you.';
  const chasersOf = (level: Grid): Landmark[] => level.landmarks().filter((each) => each.isChasing);
  const before = chasersOf(grid).length;
  yield direction.key;
  const { view } = game;
  const chasers = view.kind === 'grid' ? chasersOf(view.grid) : [];
  return chasers.length > before ? 'You stop: a monster is after you.' : undefined;
}

/** The Instructor, unless the student has been sent there. */
function gradersOf(grid: Grid, target: Position | undefined): Landmark[] {
  return grid
    .landmarks()
    .filter(
      ({ at, tile }) => tile.role === 'instructor' && !(target && stepsApart(at, target) <= 1),
    );
}

/** Whether a passage opens, on either side of a cell, in a wall that was near the cell before it. */
function opensSideways(grid: Grid, at: Position, heading: Direction): boolean {
  const depth = ([row, col]: Position, side: number): number => {
    let open = 0;
    while (
      open <= PASSAGE_DEPTH &&
      grid.isOpen(row + side * (open + 1) * heading.cols, col + side * (open + 1) * heading.rows)
    )
      open++;
    return open;
  };
  const sides = [-1, 1];
  const before = sides.map((side) => depth(moved(at, heading, -1), side));
  const least = before[0] + 1 + before[1] <= CORRIDOR_WIDTH ? 1 : PASSAGE_DEPTH;
  return sides.some((side, index) => depth(at, side) >= before[index] + least);
}
