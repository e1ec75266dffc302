// The semester's rules: from a spec to an Attempt at one floor, its par and its hints.
import * as v from 'valibot';
import { isError } from '../../core/files/Diagnostic.js';
import { MazeFileError } from '../../core/files/MazeFileError.js';
import { stepsApart } from '../../core/geometry.js';
import { InputError } from '../../core/text/InputError.js';
import { plural } from '../../core/text/phrases.js';
import type { Progress } from '../../core/Workers.js';
import { whole } from '../../maze/snapshotShapes.js';
import { describeMazeEvent } from '../../maze/view/wording.js';
import {
  Unsolved,
  type Auditable,
  type Bot,
  type BotPlayable,
  type Graded,
  type RulesWithTasks,
  type Par,
  type Rules,
  type Solvable,
} from '../../engine/Rules.js';
import { Attempt, UNDO_KEY, type SemesterEvent } from './Attempt.js';
import { floorsOf, type PlacedFloor, type Semester } from './file/Semester.js';
import { SemesterFile } from './file/SemesterFile.js';
import { gradeOf } from './grades.js';
import { CALM_TURNS, Room } from '../rooms/Room.js';
import type { RoomState } from '../rooms/roomState.js';
import { advise, describeAdvice, type Advice } from './solver/advise.js';
import { auditSemester } from './solver/auditSemester.js';
import { solveFloor, TOO_MANY, type Answer } from './solver/solveFloor.js';
import type { Escape } from '../rooms/Survey.js';
import { TASKS } from './tasks.js';

/** A semester that is ready to play at one of its floors. */
export interface PreparedSemester extends BotPlayable, Solvable, Graded, Auditable {
  readonly semester: Semester;
  readonly floor: PlacedFloor;
  /** Whether the spec named the floor, and did not just get the first. */
  readonly isFloorChosen: boolean;
}

const SENTENCES: Readonly<Record<string, string>> = {
  blocked: 'The way is barred.',
  'no-undo': 'There is nothing to take back.',
  'still-caught': 'You are caught: undo, or restart.',
  demonstrate: `You show off a skill. The TAs freeze for ${CALM_TURNS - 1} moves, and you can walk through them.`,
  escaped: 'You climb out.',
  undo: 'Taken back.',
  restart: 'Back to the start.',
};

export const semesterRules: Rules<PreparedSemester> & RulesWithTasks = {
  rulesVersion: 1,
  hashedFields: [
    'outcome',
    'turn',
    'student',
    'held',
    'appeased',
    'tas',
    'skills',
    'caught',
    'facings',
    'boxes',
    'holes',
  ],
  setbackOf: () => undefined,
  tasks: TASKS,

  describe(anyEvent) {
    const event = anyEvent as SemesterEvent;
    if (event.type !== 'caught') return SENTENCES[event.type] ?? describeMazeEvent(event);
    const why = ['is on your cell', 'is beside you'][stepsApart(event.at, event.ta)] ?? 'sees you';
    return `Caught: the ${event.kind} ${why}.`;
  },

  prepare(spec) {
    const file = new SemesterFile(spec.sources.semester ?? '');
    const diagnostics = file.check();
    if (diagnostics.some(isError)) throw new MazeFileError(diagnostics);
    const floors = floorsOf(file.semester);
    const floor = floors.find(({ number }) => number === (spec.options.floor ?? 1));
    if (!floor)
      throw new InputError(
        `the floor must be from 1 to ${floors.length}: this semester has ${plural(floors.length, 'floor')}`,
      );
    let best: Answer | undefined;
    const prepared: PreparedSemester = {
      rules: semesterRules,
      spec: { ...spec, options: { floor: floor.number } },
      levels: [floor.rows],
      facts: { floors: floors.length },
      warnings: diagnostics,
      semester: file.semester,
      floor,
      isFloorChosen: spec.options.floor !== undefined,
      start: () => new Attempt(floor),
      snapshotShape: () => v.object({ keys: v.string(), catches: whole() }),
      reseeded: (seed) => ({ ...prepared, spec: { ...prepared.spec, seed } }),
      botFor: (game: Attempt) => adviserOf(game),
      solve: (onProgress) => parOf(floor, onProgress),
      gradingOf({ outcome, held, turn }: RoomState) {
        best ??= solveFloor(new Room(floor.rows));
        const par = typeof best === 'string' ? undefined : best;
        const grade = outcome === 'escaped' ? gradeOf({ kept: held, turns: turn }, par) : null;
        return { grade, par: par?.turns ?? null };
      },
      audit: () => ({
        diagnostics: file.located(auditSemester(file.semester)),
        summary: plural(floors.length, 'floor'),
      }),
    };
    return prepared;
  },
};

/** A floor's best escape. Throws an Unsolved that says whether there is none, or it is not known. */
function parOf({ rows, number }: PlacedFloor, onProgress?: Progress): Escape & Par {
  const best = solveFloor(new Room(rows), undefined, onProgress);
  if (best === 'none') throw new Unsolved(`floor ${number} has no escape`);
  if (best === 'unknown')
    throw new Unsolved(`the solver does not know: floor ${number} ${TOO_MANY}`);
  return { ...best, optimal: true };
}

/** A bot that follows the solver, and takes moves back where it must. */
function adviserOf(attempt: Attempt): Bot {
  let advice: Advice = {};
  return {
    nextKey() {
      advice = advise(attempt.floor.rows, attempt.path);
      if (!advice.key && !advice.loss) throw new InputError(describeAdvice(advice));
      return advice.key ?? UNDO_KEY;
    },
    route: () => [],
    explain: () => describeAdvice(advice),
  };
}
