// What a click on a room's cell means.
import { DIRECTIONS, moved, stepsApart, type Position } from '../../../core/geometry.js';
import { positionOf } from '../../../maze/movement.js';
import { WAIT_KEY, type Room } from '../Room.js';

/** A click beside the student steps there. On the student it waits, but for the ladder, which is left to a journey as any other cell is. */
export function inputFor(room: Room, at: Position): string | undefined {
  const here = positionOf(room.student);
  if (stepsApart(at, here) === 0 && !room.isOnLadder) return WAIT_KEY;
  return DIRECTIONS.find((direction) => stepsApart(moved(here, direction), at) === 0)?.key;
}
