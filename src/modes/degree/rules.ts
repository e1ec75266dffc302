// The degree's rules: from a spec to a Run, its bot, its proven win and its rank.
import * as v from 'valibot';
import { InputError, oneOf } from '../../core/text/InputError.js';
import {
  Unsolved,
  type BotPlayable,
  type Par,
  type Rules,
  type RulesWithTasks,
  type Scored,
  type Solvable,
} from '../../engine/Rules.js';
import { whole } from '../../maze/snapshotShapes.js';
import { Campus } from './floors/Campus.js';
import { MAJORS, YEARS, type Major } from './majors.js';
import { Run } from './Run.js';
import { Planner } from './search/Planner.js';
import { TASKS } from './tasks.js';
import { LIVES, type DegreeEvent } from './types.js';
import { describeDegreeEvent } from './wording.js';

/** A degree that is ready to play. */
export interface PreparedDegree extends BotPlayable, Solvable, Scored {
  /** Whether the spec named a major or a year, and did not just get the first. */
  readonly isChosen: boolean;
}

export const degreeRules: Rules<PreparedDegree> & RulesWithTasks = {
  rulesVersion: 1,
  hashedFields: [
    'outcome',
    'turn',
    'level',
    'student',
    'appeased',
    'tas',
    'skills',
    'facings',
    'boxes',
    'holes',
    'lives',
    'bell',
    'score',
    'hand',
    'habits',
    'instructor',
  ],
  describe: describeDegreeEvent,
  tasks: TASKS,

  setbackOf(anyEvent) {
    const event = anyEvent as DegreeEvent;
    return event.type === 'caught' ? { heading: 'Caught!', at: event.at, by: event.ta } : undefined;
  },

  /** The prepared spec grows, as it carries each floor that has been met. */
  prepare(given) {
    const { seed, options, sources, generated = { style: 'degree' } } = given;
    const names = MAJORS.map(({ name }) => name);
    const major = MAJORS[names.indexOf(oneOf('major', options.major ?? names[0], names))];
    const year = options.year ?? 1;
    if (!v.is(whole(1, YEARS.length), year))
      throw new InputError(`the year must be from 1 to ${YEARS.length}`);
    const campus = new Campus({ seed, year, habit: major.habit }, sources.floors);
    return {
      rules: degreeRules,
      spec: {
        ...given,
        options: { major: major.name, year },
        // The getter lies this deep so that a copy of the game or of its spec grows too.
        sources: {
          get floors() {
            return campus.source;
          },
        },
        generated,
      },
      get levels() {
        return [campus.floorAt({ depth: 0, door: 0, retake: 0 }).rows];
      },
      facts: {},
      warnings: [],
      takesBraces: true,
      isChosen: (options.major ?? options.year) !== undefined,
      start: () => new Run(campus, major),
      snapshotShape: () => v.object({ inputs: v.array(v.string()) }),
      reseeded: (other) => degreeRules.prepare({ ...given, seed: other, sources: {} }),
      botFor: (run: Run) => new Planner(run),
      solve: () => provenWin(campus, major),
      isGenuine: () => campus.isGenuine(),
    };
  },
};

/** Each floor's proof, by the first door, and with the first cards for the Instructor. It has been played through. */
function provenWin(campus: Campus, major: Major): Par {
  const run = new Run(campus, major);
  while (run.outcome === 'playing' && run.progress.lives === LIVES) {
    // A student who brings cards may meet the Instructor before the proof is over.
    const key = run.isOnFloor ? run.room.plan.proof.at(run.floorTurn) : '1';
    if (!key || !run.step(key).accepted) break;
  }
  if (run.outcome !== 'escaped')
    throw new Unsolved('a floor that this game carries has a false proof');
  return { keys: run.inputs.join(''), turns: run.turn, optimal: false };
}
