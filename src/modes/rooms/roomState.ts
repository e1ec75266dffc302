// What the JSON of any game in a room says of the room.
import type { Position } from '../../core/geometry.js';
import type { MazeState } from '../../maze/mazeTypes.js';
import { positionOf } from '../../maze/movement.js';
import { cellsOf, SYMBOLS } from './pieces.js';
import type { Room } from './Room.js';

/** The classic fields, and the room's own. */
export interface RoomState extends MazeState {
  caught: boolean;
  kinds: string[];
  /** `up`, `left`, `down` or `right`; null for a TA that faces no way. */
  facings: (string | null)[];
  boxes: Position[];
  holes: Position[];
}

/** A fresh copy, with the fields that only the game knows. The Instructor is no TA. */
export function stateOfRoom(
  room: Room,
  {
    outcome,
    turn,
    level,
    held,
    caught,
  }: Pick<RoomState, 'outcome' | 'turn' | 'level' | 'held' | 'caught'>,
): RoomState {
  const tas = room.tas.filter(({ kind }) => kind !== 'instructor');
  return {
    outcome,
    turn,
    level,
    student: positionOf(room.student),
    held,
    appeased: room.appeased,
    tas: tas.map(positionOf),
    skills: room.skills,
    caught,
    kinds: tas.map(({ kind }) => kind),
    facings: tas.map(({ facing }) => facing?.name ?? null),
    boxes: room.boxes,
    holes: cellsOf(room.rows, SYMBOLS).filter(
      (at) => room.getLocation(...at).getDisplayCharacter() === 'x',
    ),
  };
}
