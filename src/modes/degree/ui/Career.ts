// What a player's runs have come to: the wins that open majors and years, the best run, and each day's first.
import * as v from 'valibot';
import { messageOf } from '../../../core/text/InputError.js';
import { whole } from '../../../maze/snapshotShapes.js';
import type { Files } from '../../../store/Files.js';
import { HomeFile } from '../../../store/HomeFile.js';
import type { App } from '../../../ui/App.js';
import { MAJORS, YEARS } from '../majors.js';
import type { Run } from '../Run.js';

const result = v.object({ depth: whole(), score: whole(), turns: whole(), hinted: v.boolean() });
const schema = v.object({
  wins: v.array(v.object({ seed: v.string(), major: v.string(), year: whole(1) })),
  /** Of those without hints. */
  best: v.optional(result),
  /** By date in UTC, the first run of that day's degree, as far as it has come. */
  days: v.record(v.string(), v.object({ ...result.entries, keys: v.string() })),
});
type Content = v.InferOutput<typeof schema>;

/** How far a run came. */
export type Result = v.InferOutput<typeof result>;

export const careerFile = new HomeFile<Content>(
  'degree.json',
  { format: 'escape-degree', version: 1, noun: 'a list of degrees', schema },
  { wins: [], days: {} },
);

/** The file as it stood when it was read. One that cannot be read counts as empty, and is left as it is. */
export class Career {
  private content = careerFile.defaults;

  /** `warn` hears of a file that cannot be read or written. */
  constructor(
    private readonly files: Files,
    private readonly warn: (message: string) => void,
  ) {
    try {
      this.content = careerFile.read(files);
    } catch (error) {
      warn(`Your degrees cannot be read: ${messageOf(error)}`);
    }
  }

  /** The player's, with any warning on the screen. */
  static of(app: App): Career {
    return new Career(app.host.files, (message) => app.warn(message));
  }

  /** How many of the majors are open: one more for each win. */
  get majors(): number {
    return Math.min(MAJORS.length, 1 + this.content.wins.length);
  }

  /** How many of the years are open: one past the hardest that was won. */
  get years(): number {
    return Math.min(YEARS.length, 1 + this.hardestYearWon());
  }

  /** The best run so far, if any has ended. */
  get best(): Result | undefined {
    return this.content.best;
  }

  /** With a major or with any; 0 if none was won. */
  hardestYearWon(major?: string): number {
    const wins = this.content.wins.filter((win) => win.major === (major ?? win.major));
    return Math.max(0, ...wins.map(({ year }) => year));
  }

  /** How far a day's first run has come. */
  firstOf(day: string): Result | undefined {
    return this.content.days[day];
  }

  /** Whether a run of a day's degree is that day's first: it has begun with the same inputs. */
  isFirst(run: Run): boolean {
    return isFirstIn(this.content, run);
  }

  /** Notes a run as it stands. To note it twice changes nothing. */
  keep(run: Run, hinted: boolean, isDaily: boolean): void {
    const { seed, year } = run.campus.enrolment;
    const [major, now] = [run.major.name, resultOf(run, hinted)];
    const isThisWin = (win: Content['wins'][number]): boolean =>
      win.seed === seed && win.major === major && win.year === year;
    const change = (content: Content): Content => {
      const { wins, best, days } = content;
      const isNewWin = run.outcome === 'escaped' && !wins.some(isThisWin);
      const isBest = run.outcome !== 'playing' && !hinted && isBetter(now, best);
      const first = {
        ...now,
        hinted: hinted || days[seed]?.hinted === true,
        keys: run.inputs.join(''),
      };
      return (this.content = {
        wins: isNewWin ? [...wins, { seed, major, year }] : wins,
        best: isBest ? now : best,
        days: isDaily && isFirstIn(content, run) ? { ...days, [seed]: first } : days,
      });
    };
    try {
      careerFile.update(this.files, change);
    } catch (error) {
      change(this.content);
      this.warn(`This run is not stored: ${messageOf(error)}`);
    }
  }
}

/** How far a run has come. */
export function resultOf({ progress, turn }: Run, hinted: boolean): Result {
  return { depth: progress.passed, score: progress.score, turns: turn, hinted };
}

/** Whether a run ranks above another: by depth, then score, then turns. */
export function isBetter(one: Result, other: Result | undefined): boolean {
  return (
    !other || (one.depth - other.depth || one.score - other.score || other.turns - one.turns) > 0
  );
}

/** As `Career.isFirst`. */
function isFirstIn({ days }: Content, { inputs, campus }: Run): boolean {
  return inputs.join('').startsWith(days[campus.enrolment.seed]?.keys ?? '');
}
