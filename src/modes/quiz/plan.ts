// All that fixes a quiz besides its seed, for a quiz of its own and for one inside a scenario.
import * as v from 'valibot';
import { InputError } from '../../core/text/InputError.js';
import type { MazeDefinition } from '../../maze/MazeDefinition.js';
import { resolveCounts } from '../../maze/rules.js';
import { mazeSnapshotShape, onLevelOf, whole } from '../../maze/snapshotShapes.js';
import { USUAL_DRAW } from '../../questions/draw.js';
import { MAX_CHOICES, type Question } from '../../questions/Question.js';
import type { GameSpec } from '../../engine/Rules.js';
import { buildingFor, type QuizBuilding } from './classrooms.js';
import type { DoorPlace } from './Doors.js';
import { EXAM_RULES, KEYLESS_RULES, type ExamRules } from './examRules.js';
import { FIRST_RULES } from './firstRules.js';
import { ASKERS } from './occasions.js';

/** A quiz that is ready to play. */
export interface QuizPlan extends QuizBuilding {
  readonly questions: readonly Question[];
  /** How many of them a game draws. */
  readonly count: number;
  /** Which of ASKERS ask. */
  readonly asks: readonly string[];
  readonly examRules: ExamRules;
}

/** What a teacher may have chosen. */
interface Choices {
  readonly maze?: MazeDefinition;
  readonly doors?: readonly DoorPlace[];
  readonly asks?: readonly string[];
}

/** With no maze, one is made from the seed. Throws for an option that is out of range. */
export function planQuiz(
  questions: readonly Question[],
  { seed, options }: GameSpec,
  { maze, doors = [], asks = ASKERS }: Choices,
  rulesVersion?: number,
): QuizPlan {
  const wanted = options.count ?? (options.exam ? questions.length : USUAL_DRAW);
  if (!v.is(whole(1), wanted)) throw new InputError('count must be a whole number of 1 or more');
  const count = Math.min(wanted, questions.length);
  const building = maze ? { maze, doors, counts: undefined } : buildingFor(count, seed);
  const { tas = building.counts?.tas, skills = building.counts?.skills } = options;
  const counts = resolveCounts({ tas, skills } as object);
  const ofPractice = rulesVersion === FIRST_RULES.version ? FIRST_RULES : EXAM_RULES;
  const examRules = options.exam ? KEYLESS_RULES : ofPractice;
  return { ...building, counts, questions, count, asks, examRules };
}

/** What a snapshot of a game by this plan must look like. */
export function quizSnapshotShape({ maze, questions }: QuizPlan): v.GenericSchema {
  const id = whole(1, questions.length);
  const choices = v.pipe(v.array(v.string()), v.maxLength(MAX_CHOICES));
  const own = onLevelOf(maze, (cell) =>
    v.pipe(
      v.object({
        examiner: v.object({
          deck: v.pipe(v.array(id), v.minLength(1)),
          answers: v.array(
            v.object({
              question: id,
              given: v.string(),
              ticks: v.optional(choices),
              right: v.optional(v.boolean()),
            }),
          ),
          asked: v.optional(
            v.object({
              id,
              choices,
              letters: v.optional(choices),
              many: v.optional(v.literal(true)),
            }),
          ),
        }),
        opened: v.array(v.string()),
        occasion: v.optional(
          v.union([
            v.object({ by: v.picklist(['skill', 'instructor', 'rule']) }),
            v.object({ by: v.picklist(['ta', 'door']), cell }),
          ]),
        ),
      }),
      v.check(({ examiner, occasion }) => !examiner.asked === !occasion),
    ),
  );
  const classic = mazeSnapshotShape(maze);
  return v.lazy((snapshot) => (v.is(classic, snapshot) ? own : classic));
}
