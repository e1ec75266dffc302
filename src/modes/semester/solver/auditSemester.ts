// What only a search can find wrong with a semester: a ladder, a skill or a week that is out of reach.
import { DIRECTIONS, moved, type Position } from '../../../core/geometry.js';
import { positionOf } from '../../../maze/movement.js';
import { checkSemester, flawOf, shutWeeks, type Flaw } from '../file/checkSemester.js';
import { floorsOf, type PlacedFloor, type Semester } from '../file/Semester.js';
import type { Rows } from '../../rooms/pieces.js';
import { Room } from '../../rooms/Room.js';
import { Pointer } from '../../rooms/spots/Pointer.js';
import { anyEscape, budgetFor, solveFloor, TOO_MANY } from './solveFloor.js';
import { MOVES, Survey } from '../../rooms/Survey.js';

/** Each under its position as a text. */
type Cells = Map<string, Position>;

/** The semester must have no error by `checkSemester`, whose warnings are not repeated. */
export function auditSemester(semester: Semester): Flaw[] {
  const told = new Set(checkSemester(semester).map(({ path }) => String(path)));
  return [
    ...floorsOf(semester).flatMap((floor) => [...escapeFlawsOf(floor), ...skillFlawsOf(floor)]),
    ...shutWeeks(semester, 'can give', ({ rows }) => mostKeptOn(rows)).filter(
      ({ path }) => !told.has(String(path)),
    ),
  ];
}

/** An error for a floor with no escape, and a warning for one of which that is not known. */
function escapeFlawsOf(floor: PlacedFloor): Flaw[] {
  const answer = anyEscape(new Room(floor.rows));
  if (answer === 'none')
    return [flawOf(floor, { message: 'has no escape, even with every skill spent' })];
  return answer === 'unknown'
    ? [warningOf(floor, `${TOO_MANY}, so it does not know whether there is an escape`)]
    : [];
}

/** A warning for each skill that walls or gates shut away. One that a box or a TA guards may be bait. */
function skillFlawsOf(floor: PlacedFloor): Flaw[] {
  const room = new Room(floor.rows);
  const walledOff = skillsBehind(room, ['wall']);
  const gated = [...skillsBehind(room, ['wall', 'gate'])].filter(([cell]) => !walledOff.has(cell));
  return [
    ...[...walledOff.values()].map((at) => warningOf(floor, 'has a skill that is walled off', at)),
    ...neverReached(room, new Map(gated)).map((at) =>
      warningOf(floor, 'has a skill behind a gate, and no moves reach it', at),
    ),
  ];
}

/** The skills to which some kinds of tile leave no way, on foot or by pointers. */
function skillsBehind(room: Room, barriers: readonly string[]): Cells {
  const start = positionOf(room.student);
  const reached: Cells = new Map([[String(start), start]]);
  for (const at of reached.values()) {
    const spot = room.getLocation(...at);
    const round = DIRECTIONS.map((direction) => moved(at, direction));
    for (const next of spot instanceof Pointer ? [...round, spot.twin] : round)
      if (!barriers.includes(room.getLocation(...next).name)) reached.set(String(next), next);
  }
  return new Map(
    room.skills.filter((at) => !reached.has(String(at))).map((at) => [String(at), at]),
  );
}

/** Those of some cells on which the student never stands safely; none if there are too many positions to tell. */
function neverReached(room: Room, cells: Cells): Position[] {
  const left = new Map(cells);
  const { isCutShort } = new Survey(room, {
    budget: budgetFor(room),
    moves: MOVES,
    isEnough() {
      left.delete(String(positionOf(room.student)));
      return left.size === 0;
    },
  });
  return isCutShort ? [] : [...left.values()];
}

/** The skills that the best escape keeps or, where that is not known, all that are not walled off. */
function mostKeptOn(rows: Rows): number {
  const room = new Room(rows);
  const best = solveFloor(room);
  return typeof best === 'object'
    ? best.kept
    : room.skills.length - skillsBehind(room, ['wall']).size;
}

/** A warning about a floor's map, or a cell of it. */
function warningOf(floor: PlacedFloor, message: string, at?: Position): Flaw {
  return { ...flawOf(floor, { message, at }), severity: 'warning' };
}
