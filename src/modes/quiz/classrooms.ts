// A maze of classrooms and doors, made to suit a number of questions. A hand-in names it only by
// its seed, so a change here is a change of the rules.
import { DIRECTIONS, isInside, moved, type Position } from '../../core/geometry.js';
import { RandomStream } from '../../core/RandomStream.js';
import type { MazeDefinition } from '../../maze/MazeDefinition.js';
import { SYMBOLS, type Counts } from '../../maze/rules.js';
import { placeOf, type DoorPlace } from './Doors.js';

/** A room with its upper and left walls. */
const [ROOM_HEIGHT, ROOM_WIDTH] = [6, 8];
/** The three middle rows of a room. No desk touches a wall, so none bars a door. */
const FURNITURE = [
  ['  ###  ', '       ', '  ###  '],
  [' #   # ', '       ', ' #   # '],
  ['       ', '  ###  ', '       '],
  ['  # #  ', '  # #  ', '  # #  '],
  [' ##    ', '       ', '    ## '],
];
const QUESTIONS_PER_LEVEL = 10;
const MOST_LEVELS = 10;
/** One more than the Instructor wants. */
const LEAST_SKILLS = 4;

/** A maze, with what suits it. */
export interface QuizBuilding {
  readonly maze: MazeDefinition;
  readonly doors: readonly DoorPlace[];
  readonly counts: Counts;
}

/** A building with about as many doors and skills as there are questions. Each level fits 80×24. */
export function buildingFor(questions: number, seed: string): QuizBuilding {
  const count = Math.min(MOST_LEVELS, Math.ceil(questions / QUESTIONS_PER_LEVEL));
  const each = Math.min(QUESTIONS_PER_LEVEL, Math.ceil(questions / count));
  const rooms = { height: each > 5 ? 2 : 1, width: each > 7 ? 3 : 2 };
  const storeys = Array.from({ length: count }, (_, level) =>
    storeyOf(
      rooms,
      level === count - 1 ? SYMBOLS.instructor : SYMBOLS.ladder,
      RandomStream.named('classrooms', seed, level),
    ),
  );
  const levels = storeys.map(({ rows }) => Object.freeze(rows));
  return {
    maze: { height: levels[0].length, width: levels[0][0].length, levels },
    doors: storeys.flatMap(({ doors }, level) => doors.map((at) => placeOf(level, at))),
    counts: {
      tas: (rooms.height * rooms.width) / 2,
      skills: Math.max(LEAST_SKILLS, each - storeys[0].doors.length),
    },
  };
}

/** One level. A walk from a corner room joins all the rooms by doors, and the way out is in the farthest. */
function storeyOf(
  rooms: { height: number; width: number },
  exit: string,
  random: RandomStream,
): { rows: string[]; doors: Position[] } {
  const cells = Array.from({ length: rooms.height * ROOM_HEIGHT + 1 }, () =>
    new Array<string>(rooms.width * ROOM_WIDTH + 1).fill(SYMBOLS.wall),
  );
  const middleOf = ([row, col]: Position): Position => [
    (row + 0.5) * ROOM_HEIGHT,
    (col + 0.5) * ROOM_WIDTH,
  ];
  const doors: Position[] = [];
  const depths = new Map<string, { room: Position; depth: number }>();
  const furnish = (room: Position, depth: number): void => {
    const bare = SYMBOLS.open.repeat(ROOM_WIDTH - 1);
    depths.set(String(room), { room, depth });
    [bare, ...random.pick(FURNITURE), bare].forEach((text, row) =>
      cells[room[0] * ROOM_HEIGHT + 1 + row].splice(room[1] * ROOM_WIDTH + 1, text.length, ...text),
    );
    for (const way of random.sample(DIRECTIONS, DIRECTIONS.length)) {
      const next = moved(room, way);
      if (!isInside(rooms, ...next) || depths.has(String(next))) continue;
      doors.push(moved(middleOf(room), way, (way.rows ? ROOM_HEIGHT : ROOM_WIDTH) / 2));
      furnish(next, depth + 1);
    }
  };
  const first: Position = [
    random.below(2) * (rooms.height - 1),
    random.below(2) * (rooms.width - 1),
  ];
  furnish(first, 0);
  const last = [...depths.values()].reduce((a, b) => (b.depth > a.depth ? b : a)).room;
  const mark = (room: Position, symbol: string): void => {
    const [row, col] = middleOf(room);
    cells[row + (room[0] > 0 ? 2 : -2)][col + (room[1] > 0 ? 3 : -3)] = symbol;
  };
  for (const [row, col] of doors) cells[row][col] = SYMBOLS.open;
  mark(first, SYMBOLS.start);
  mark(last, exit);
  return { rows: cells.map((row) => row.join('')), doors };
}
