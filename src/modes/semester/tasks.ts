// The semester's searches that are too long for the screen's own thread.
import type { Position } from '../../core/geometry.js';
import { taskRunner } from '../../engine/runJob.js';
import type { Rows } from '../rooms/pieces.js';
import { Room } from '../rooms/Room.js';
import { advise, type Advice, type Stand } from './solver/advise.js';
import { generateFloor } from './solver/generateFloor.js';
import { bestOf, idlePieces } from './solver/measures.js';
import { budgetFor, type Answer } from './solver/solveFloor.js';
import type { Escape } from '../rooms/Survey.js';

/** The editor searches once for each piece, so each search gets less. */
const IDLE_BUDGET = 40_000;

export const TASKS = {
  solve: (floors: readonly Rows[]): Answer[] => floors.map((rows) => bestOf(rows)),
  advise: ({ rows, stands }: { rows: Rows; stands: readonly Stand[] }): Advice =>
    advise(rows, stands),
  findIdle: ({ rows, best }: { rows: Rows; best: Escape }): Position[] =>
    idlePieces(rows, best, budgetFor(new Room(rows), IDLE_BUDGET)),
  generate: generateFloor,
};

export const runTask = taskRunner<typeof TASKS>('semester');
