// Grades, and which weeks they open.
import { plural } from '../../core/text/phrases.js';
import { floorsOf, type PlacedFloor, type Semester } from './file/Semester.js';
import type { Rows } from '../rooms/pieces.js';

/** The passes in a week that open the next. */
export const PASSES_TO_GO_ON = 3;
const POINTS = { A: 4, B: 3, C: 2 };

export type Grade = keyof typeof POINTS;

/** How good an escape is. */
export interface Mark {
  readonly kept: number;
  readonly turns: number;
}

/** Above 0 if the first is the better: more skills, and then fewer turns. */
export function compareMarks(a: Mark, b: Mark): number {
  return a.kept - b.kept || b.turns - a.turns;
}

/** Any escape is a C, and so is one on a floor whose best is not known. */
export function gradeOf(mark: Mark, par: Mark | undefined): Grade {
  if (!par || mark.kept < par.kept) return 'C';
  return mark.turns > par.turns ? 'B' : 'A';
}

/** What the next grade takes, or praise for the best. */
export function describeNextGrade(mark: Mark, par: Mark): string {
  const grade = gradeOf(mark, par);
  if (grade === 'C') return `For a B, keep ${plural(par.kept, 'skill')}.`;
  if (grade === 'B')
    return `For an A, do it in ${plural(par.turns, 'turn')}: ${mark.turns - par.turns} fewer.`;
  return 'That is par. It cannot be done better.';
}

/** A player's place in one semester, as it was when this was made. */
export class Standing<
  Best extends Mark & { readonly par?: Mark } = Mark & { readonly par?: Mark },
> {
  readonly floors: readonly (PlacedFloor & { readonly best?: Best })[];

  /** `bestOn` gives the best escape that the player has made on a map. */
  constructor(
    readonly semester: Semester,
    bestOn: (rows: Rows) => Best | undefined,
  ) {
    this.floors = floorsOf(semester).map((floor) => ({ ...floor, best: bestOn(floor.rows) }));
  }

  /** How many floors have been escaped. */
  get passes(): number {
    return this.floors.filter(({ best }) => best).length;
  }

  /** The mean of the floors that have been escaped, with A as 4, to two places. */
  get gpa(): string {
    const points = this.floors.reduce(
      (sum, { best }) => sum + (best ? POINTS[gradeOf(best, best.par)] : 0),
      0,
    );
    return this.passes > 0 ? (points / this.passes).toFixed(2) : '-';
  }

  /** Whether a week after the last would be open. */
  get hasGraduated(): boolean {
    return this.barrierTo(this.semester.weeks.length) === undefined;
  }

  /** The skills kept in the weeks before one; by default, in all. */
  keptBefore(week = Infinity): number {
    return this.floors.reduce(
      (sum, floor) => sum + (floor.week < week ? (floor.best?.kept ?? 0) : 0),
      0,
    );
  }

  /** Why a week is not open, if it is not. */
  barrierTo(week: number): string | undefined {
    for (let each = 0; each <= week; each++) {
      const before = this.floors.filter((floor) => floor.week === each - 1);
      const lacking =
        Math.min(PASSES_TO_GO_ON, before.length) - before.filter(({ best }) => best).length;
      if (lacking > 0)
        return `Pass ${plural(lacking, 'more floor')} in week ${each} to open week ${each + 1}.`;
      const [needs = 0, kept] = [this.semester.weeks[each]?.needs, this.keptBefore(each)];
      if (kept < needs)
        return `The Instructor admits you to week ${each + 1} with ${plural(needs, 'skill')} kept, and you have ${kept}.`;
    }
    return undefined;
  }

  /** The first floor after the one with this number, or else before it, that is open and not yet escaped. */
  nextAfter(number: number): PlacedFloor | undefined {
    const shut = this.semester.weeks.findIndex((_, week) => this.barrierTo(week));
    const waiting = this.floors.filter(({ best, week }) => !best && (shut < 0 || week < shut));
    return waiting.find((floor) => floor.number > number) ?? waiting[0];
  }
}
