// What a click on a room's cell means.
import { DIRECTIONS, moved, stepsApart, type Position } from '../../../core/geometry.js';
import { positionOf } from '../../../maze/movement.js';
import { CLIMB_KEY } from '../../../maze/rules.js';
import { WAIT_KEY, type Room } from '../Room.js';

/** A click beside the student steps there. On the student it waits, or on the ladder climbs. */
export function inputFor(room: Room, at: Position): string | undefined {
  const here = positionOf(room.student);
  if (stepsApart(at, here) === 0) return room.isOnLadder ? CLIMB_KEY : WAIT_KEY;
  return DIRECTIONS.find((direction) => stepsApart(moved(here, direction), at) === 0)?.key;
}
