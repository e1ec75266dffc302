// A run in the terms that the pipe and `--plain` understand.
import { directionOf, type Position } from '../../core/geometry.js';
import { plural } from '../../core/text/phrases.js';
import {
  NO_CUES,
  TURN_LABEL,
  type Tile,
  type GridView,
  type HudField,
  type Landmark,
  type QuestionView,
} from '../../core/view.js';
import { positionOf } from '../../maze/movement.js';
import { CLIMB_KEYS, STEP_KEYS, TILES } from '../../maze/view/mazeView.js';
import { cellsOf, DECOY } from '../rooms/pieces.js';
import { WAIT_KEY } from '../rooms/Room.js';
import { RoomGrid } from '../rooms/RoomGrid.js';
import { stateOfRoom, type RoomState } from '../rooms/roomState.js';
import { FREE_MOVES } from '../rooms/Survey.js';
import type { CardRoom } from './CardRoom.js';
import { PLAYS, spelt } from './plays.js';
import { DEPTHS, FEE, isExam, termOf, type Offer } from './FloorPlan.js';
import { GAIT_RULES } from './instructors.js';
import { GIVE_UP_KEY, type Standing } from './types.js';
import { describeOffer, TERM_NAMES } from './wording.js';

/** The semester's fields, and the run's own. docs/degree.md describes them. */
export interface DegreeState extends RoomState {
  lives: number;
  bell: number;
  score: number;
  hand: string[];
  habits: string[];
  map: string[];
  cards: string[];
  broken: Position[];
  decoy: Position | null;
  instructor: Position | null;
  owed: number;
  offers: Offer[];
  legal: string[];
}

/** A fresh copy of all that a player can see. */
export function stateOf(run: Standing): DegreeState {
  const { room, outcome, turn, bell } = run;
  const { place, lives, score, habits, owed } = run.progress;
  const names = (things: readonly { name: string }[]): string[] => things.map(({ name }) => name);
  return {
    ...stateOfRoom(room, {
      outcome,
      turn,
      level: place.depth,
      held: room.hand.length,
      caught: false,
    }),
    lives,
    bell,
    score,
    hand: names(room.hand),
    habits: names(habits),
    map: [...room.rows],
    cards: names(room.lying),
    broken: cellsOf(room.rows, '#=').filter((at) => room.getLocation(...at).name === 'floor'),
    decoy: room.decoy ?? null,
    instructor: room.instructor ? positionOf(room.instructor) : null,
    owed,
    offers: run.offers.map(({ tas, cards, habit }) => ({
      tas: [...tas],
      cards: [...cards],
      ...(habit && { habit }),
    })),
    legal: run.legalKeys(),
  };
}

/** The floor or, while there is one, the choice. */
export function viewOf(run: Standing): GridView | QuestionView {
  const { room, offers, progress } = run;
  const cues = { ...NO_CUES, isNewScreen: !run.isOnFloor || run.floorTurn === 0 };
  if (progress.owed > 0) {
    const text = `Give the Instructor ${progress.owed < FEE ? `${progress.owed} more` : `${FEE} cards, one at a time`}. Each card that you keep scores, and stays yours.`;
    const choices = room.hand.map(({ name, rule }) => `${name}: ${rule}`);
    return { ...choiceOf(run, TILES.instructor, 'Office hours', text, choices), cues };
  }
  if (offers.length > 0) {
    const text = `${isExam(progress.passed) ? 'The Instructor waits behind both doors. ' : ''}Which floor next?`;
    return { ...choiceOf(run, TILES.ladder, newsOf(run), text, offers.map(describeOffer)), cues };
  }
  return {
    kind: 'grid',
    grid: new RoomGrid(room, run.outcome !== 'playing', lyingIn(room)),
    student: room.here,
    hud: hudOf(run),
    cues,
    goal: goalOf(room),
    legend: [],
    lookHelp: 'Look at every piece, and what it does',
    cards: room.hand.map(({ name, rule, isAimed }) => ({
      name,
      help: `${name}${isAimed ? ' and a direction' : ''}: ${rule}`,
    })),
    doubtOf: (input) => doubtOf(room, spelt(input)),
    keys: [
      STEP_KEYS,
      { keys: WAIT_KEY, label: 'wait', help: 'Let a turn pass' },
      { ...CLIMB_KEYS, isIdle: !room.isOnLadder },
      { keys: GIVE_UP_KEY, label: 'give up', help: 'Give this floor up, for a life' },
    ],
  };
}

/** What to ask a person before an input that is sure to cost a life. */
function doubtOf(room: CardRoom, input: string): string | undefined {
  if (input === GIVE_UP_KEY) return 'Give this floor up, and lose a life?';
  const what = directionOf(input) ? 'That step' : input === WAIT_KEY ? 'Waiting here' : 'That card';
  const isMove = FREE_MOVES.includes(input) || PLAYS.has(input);
  return isMove && room.foresee(input) === 'caught'
    ? `${what} gets you caught, and costs a life. Do it anyway?`
    : undefined;
}

/** What the floor that was just passed has come to. */
function newsOf({ progress: { place, habits }, room }: Standing): string {
  const what = isExam(place.depth) ? TERM_NAMES[termOf(place.depth)] : `Floor ${place.depth + 1}`;
  const habit = habits.at(room.habits.length);
  return `${what} is passed: your hand scores ${room.hand.length}${habit ? `, and the habit ${habit.name} is yours` : ''}`;
}

/** What to do on a floor. */
function goalOf({ plan: { instructor } }: CardRoom): string {
  return instructor
    ? `Reach the Instructor with ${FEE} cards before the bell. ${GAIT_RULES[instructor.gait]}`
    : `Climb the ladder before the bell. The Instructor will want ${FEE} cards.`;
}

/** The figures of the status line. */
function hudOf({ progress, turn, bell, room }: Standing): HudField[] {
  return [
    { label: 'Floor', value: progress.place.depth + 1, of: DEPTHS },
    { label: TURN_LABEL, value: turn },
    { label: 'Skills', value: room.hand.length },
    { label: 'Appeased', value: room.appeased },
    { label: 'Lives', value: progress.lives },
    { label: 'Bell', value: bell },
    { label: 'Hand', value: room.hand.map(({ name }) => name).join(', ') || 'none' },
  ];
}

/** A question whose answer is a digit. */
function choiceOf(
  run: Standing,
  asker: Tile,
  heading: string,
  text: string,
  choices: string[],
): QuestionView {
  const keys = [
    { keys: `1-${choices.length}`, label: 'choose', help: 'Choose the one with that number' },
  ];
  return {
    kind: 'question',
    asker,
    heading,
    topic: '',
    text,
    code: '',
    choices,
    hud: hudOf(run),
    keys,
  };
}

/** The cards on a floor, and its decoy. */
function lyingIn({ skills, lying, decoy, decoyTurns }: CardRoom): Landmark[] {
  return [
    ...lying.map(({ name, rule }, index) => ({
      at: skills[index],
      tile: { ...TILES.skill, name: `card ${name}` },
      detail: () => rule.slice(0, -1),
    })),
    ...(decoy
      ? [
          {
            at: decoy,
            tile: { symbol: DECOY, role: 'item', name: 'decoy' },
            detail: () => `for ${plural(decoyTurns, 'more turn')}`,
          } as const,
        ]
      : []),
  ];
}
