// The line above the board, which teaches each thing on the floor that first has it.
import { FEE, FLOORS_IN_TERM, isExam } from '../FloorPlan.js';
import { GAIT_RULES } from '../instructors.js';
import type { Run } from '../Run.js';

const TURNS_PER_TIP = 3;

/** By depth. The syllabus and FloorDraft decide where each piece first comes. */
const TIPS: Readonly<Record<number, readonly string[]>> = {
  0: [
    'Reach the ladder before the bell, and never be next to a TA.',
    'A patroller walks to and fro, and takes a turn to turn round.',
    'A TA catches you before its step or after it. An x marks each such move.',
    'Press the number of a card to see what it would do. Looking is free.',
  ],
  1: [
    'A chaser steps after you: to your column, then your row. Walls trap it.',
    'Its arrow is its step if you wait, and ? means that it would be stuck.',
  ],
  2: ['You can push a box. It stops a TA as a wall does.'],
  3: ['Each card in your hand scores a point at every ladder.'],
  5: ['A proctor catches whom it sees, and turns clockwise. The dim line is next.'],
  6: ['A pointer sends whoever steps on it to its twin.'],
  7: ['A leak becomes a hole once it is left. Nobody can follow you over it.'],
  10: ['A mirror copies your step, with left and right exchanged.'],
  11: ['A gate is open while someone, or a box, is on a plate.'],
};

/** The floor's own tips, a few turns each, and then what matters most now. */
export function tipFor({ progress: { place }, room, floorTurn }: Run): string {
  const { instructor } = room.plan;
  const own = instructor ? [GAIT_RULES[instructor.gait]] : (TIPS[place.depth] ?? []);
  const [tip, short] = [own.at(Math.floor(floorTurn / TURNS_PER_TIP)), FEE - room.hand.length];
  if (tip && (!instructor || floorTurn > 0)) return tip;
  if (isExam(place.depth))
    return short > 0
      ? `Fetch ${short} more, then reach the Instructor, who catches you with under ${FEE}.`
      : `No ladder here: get beside the Instructor with ${FEE} cards before the bell.`;
  const exam = place.depth - (place.depth % FLOORS_IN_TERM) + FLOORS_IN_TERM;
  return short > 0
    ? `On floor ${exam} the Instructor takes ${FEE} cards, and you are ${short} short.`
    : `On floor ${exam} the Instructor takes ${FEE} cards. The rest stay yours.`;
}
