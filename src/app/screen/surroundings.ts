// What is round the student, in words, for players who listen to the game.
import { findRoute } from '../../core/findRoute.js';
import {
  DIRECTIONS,
  isInside,
  moved,
  stepsApart,
  type Direction,
  type Position,
} from '../../core/geometry.js';
import { capitalized, listed, plural } from '../../core/text/phrases.js';
import { describeFigure, describePosition } from '../../core/text/wording.js';
import type { Danger, GridView, Landmark, Tile } from '../../core/view.js';

/** Enemies farther off than this are left out, and so are all but the nearest few. */
const NEAR = 7;
const MOST_ENEMIES = 4;
/** How many straight stretches of a route are read out. */
const STRETCHES = 3;

export const NOTHING_IN_SIGHT = 'No monster is in sight.';

/** The HUD's figures and the student's place, in one line. */
export function describeStatus({ hud, student }: GridView): string {
  const figures = hud.map(
    (field) => `${field.label} ${describeFigure(field).replace('/', ' of ')}`,
  );
  return `${figures.join(', ')}. You are at ${describePosition(student)}.`;
}

/** Sentences on each direction, on the enemies near, and on the way to each kind of thing sought. */
export function describeSurroundings(view: GridView): string[] {
  const { student } = view;
  const landmarks = view.grid
    .landmarks()
    .sort((a, b) => stepsApart(a.at, student) - stepsApart(b.at, student));
  const enemies = landmarks.filter(
    ({ at, tile }) =>
      ['enemy', 'calm', 'item'].includes(tile.role) && stepsApart(at, student) <= NEAR,
  );
  const sought = landmarks.filter(({ tile }) =>
    ['prize', 'exit', 'instructor'].includes(tile.role),
  );
  const near = enemies
    .slice(0, MOST_ENEMIES)
    .map(
      ({ at, tile, detail }) =>
        `${tile.name} ${describeOffset(student, at)}${detail ? ` (${detail()})` : ''}`,
    );
  const dangers = view.grid.dangers();
  return [
    DIRECTIONS.map((direction) => describeDirection(view, direction, dangers)).join(' '),
    ...(near.length > 0 ? [`Near you: ${near.join('; ')}.`] : []),
    ...[...new Set(sought.map(({ tile }) => tile.name))].map((name) =>
      describeWay(
        view,
        sought.filter(({ tile }) => tile.name === name),
      ),
    ),
  ];
}

/** A sentence for each thing in sight that bears a closer look, however far off. */
export function describeInSight({ grid, student }: GridView): { tile: Tile; text: string }[] {
  return grid.landmarks().flatMap(({ at, tile, detail }) =>
    detail
      ? [
          {
            tile,
            text: `${capitalized(tile.name)}, ${describeOffset(student, at)}: ${detail()}.`,
          },
        ]
      : [],
  );
}

/** Where one cell lies from another, as in "2 up and 1 left". */
function describeOffset(from: Position, to: Position): string {
  const parts = DIRECTIONS.map((direction) => ({
    name: direction.name,
    steps: (to[0] - from[0]) * direction.rows + (to[1] - from[1]) * direction.cols,
  })).filter(({ steps }) => steps > 0);
  return listed(parts.map(({ name, steps }) => `${steps} ${name}`)) || 'here';
}

/** What is beside the student one way, how far that way is open, and whether it is safe. */
function describeDirection(
  { grid, student }: GridView,
  direction: Direction,
  dangers: readonly Danger[],
): string {
  const beside = moved(student, direction);
  const tile = isInside(grid, ...beside) ? grid.tileAt(...beside) : undefined;
  let open = 0;
  while (grid.isOpen(...moved(student, direction, open + 1))) open++;
  const chance = dangers.find(({ at }) => stepsApart(at, beside) === 0)?.chance;
  const parts = [
    ...(tile?.role === 'floor' ? [] : [tile?.name ?? 'wall']),
    ...(open > 0 ? [`open for ${open}`] : []),
    ...(chance ? [chance === 1 ? 'certain danger' : 'risky'] : []),
  ];
  return `${capitalized(direction.name)}: ${parts.join(', ')}.`;
}

/** The walk to the nearest of some landmarks of one kind. */
function describeWay({ grid, student }: GridView, landmarks: readonly Landmark[]): string {
  const [{ at, tile }] = landmarks;
  const name =
    landmarks.length > 1 ? `Nearest ${tile.name} of ${landmarks.length}` : capitalized(tile.name);
  const route = findRoute(
    grid,
    student,
    landmarks.map((landmark) => landmark.at),
  );
  if (!route?.length) return `${name}: ${describeOffset(student, at)}.`;
  const stretches: { name: string; steps: number }[] = [];
  for (const { name } of route) {
    const last = stretches.at(-1);
    if (last?.name === name) last.steps++;
    else stretches.push({ name, steps: 1 });
  }
  const told = stretches.slice(0, STRETCHES).map(({ name, steps }) => `${name} ${steps}`);
  return `${name}: ${plural(route.length, 'step')}; go ${told.join(', ')}${stretches.length > STRETCHES ? ', and on' : ''}.`;
}
