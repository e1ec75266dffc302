// A floor in the terms that the pipe and `--plain` understand.
import { TURN_LABEL, type GridView } from '../../core/view.js';
import { positionOf } from '../../maze/movement.js';
import { DEMONSTRATE_KEY } from '../../maze/rules.js';
import { CLIMB_KEYS, STEP_KEYS } from '../../maze/view/mazeView.js';
import { CALM_TURNS, WAIT_KEY, type Room } from '../rooms/Room.js';
import { RoomGrid } from '../rooms/RoomGrid.js';
import type { PlacedFloor } from './file/Semester.js';

/** The view of a room after so many turns. */
export function floorView(
  room: Room,
  { note, number }: PlacedFloor,
  { turn, isCaught }: { turn: number; isCaught: boolean },
): GridView {
  const held = room.student.getSkillCount();
  return {
    kind: 'grid',
    grid: new RoomGrid(room, isCaught),
    student: positionOf(room.student),
    hud: [
      { label: 'Floor', value: number },
      { label: TURN_LABEL, value: turn },
      { label: 'Skills', value: held },
      { label: 'Appeased', value: room.appeased },
    ],
    goal: note ?? 'Take as many skills as you can up the ladder.',
    legend: [],
    lookHelp: 'Look at every piece, and what each TA will do next',
    keys: [
      STEP_KEYS,
      { keys: WAIT_KEY, label: 'wait', help: 'Let a turn pass' },
      { keys: 'Z', label: 'undo', help: 'Take back a move, a catch or a restart' },
      { ...CLIMB_KEYS, isIdle: !room.isOnLadder },
      {
        keys: DEMONSTRATE_KEY,
        label: 'appease',
        help: `Spend a skill: the TAs freeze for ${CALM_TURNS - 1} moves`,
        isIdle: held === 0,
      },
      { keys: 'R', label: 'restart', help: 'Start the floor again' },
    ],
  };
}
