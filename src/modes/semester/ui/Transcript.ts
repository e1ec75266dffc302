// What a player has achieved on every floor that they have escaped, kept by the floor's map.
import * as v from 'valibot';
import type { Change } from '../../../core/listEdits.js';
import { sha256 } from '../../../core/sha256.js';
import { messageOf } from '../../../core/text/InputError.js';
import { whole } from '../../../maze/snapshotShapes.js';
import type { Files } from '../../../store/Files.js';
import { HomeFile } from '../../../store/HomeFile.js';
import { Attempt } from '../Attempt.js';
import type { Semester } from '../file/Semester.js';
import { Standing, compareMarks, type Mark } from '../grades.js';
import { FLOOR, type Rows } from '../../rooms/pieces.js';
import type { Escape } from '../../rooms/Survey.js';

const mark = v.object({ kept: whole(), turns: whole(1) });
const entry = v.object({
  keys: v.string(),
  hinted: v.boolean(),
  /** Since version 2: beside a hinted best, the keys of the best game without hints. */
  unhinted: v.optional(v.string()),
  par: v.optional(mark),
});
const schema = v.object({
  floors: v.record(v.string(), entry),
  /** The dates, in UTC, whose floor of the day was escaped. */
  days: v.array(v.string()),
});
type Content = v.InferOutput<typeof schema>;
type Entry = v.InferOutput<typeof entry>;
type Played = Pick<Entry, 'keys' | 'hinted'>;

export const transcriptFile = new HomeFile<Content>(
  'transcript.json',
  { format: 'escape-transcript', version: 2, noun: 'a transcript', schema },
  { floors: {}, days: [] },
);

const DAY_MS = 86_400_000;

/** The best game of a floor. `par` is missing until the solver has given it. */
export interface Result extends Escape {
  readonly hinted: boolean;
  /** If it had hints, the best game that had none. */
  readonly unhinted?: Escape;
  readonly par?: Mark;
}

/** Changes take effect at once, whether or not they can be stored. A stored game counts only if its keys escape. */
export class Transcript {
  private static readonly opened = new WeakMap<Files, Transcript>();
  private content = transcriptFile.defaults;
  /** The changes that are not on disk yet. */
  private unwritten: Change<Content>[] = [];
  private readonly results = new Map<string, Result | undefined>();

  private constructor(
    private readonly files: Files,
    private readonly warn: (message: string) => void,
  ) {}

  /** The one transcript of a run, with what other runs have added since. `warn` hears of failures. */
  static open(files: Files, warn: (message: string) => void): Transcript {
    const transcript = Transcript.opened.get(files) ?? new Transcript(files, warn);
    Transcript.opened.set(files, transcript);
    try {
      transcript.take(transcriptFile.read(files));
    } catch (error) {
      warn(`The transcript cannot be read, and is left as it is: ${messageOf(error)}`);
    }
    return transcript;
  }

  /** The best game on a map, if it has been escaped. */
  resultOf(rows: Rows): Result | undefined {
    const text = rows.join('\n');
    if (!this.results.has(text)) this.results.set(text, resultIn(this.content, rows));
    return this.results.get(text);
  }

  /** How the player stands in a semester now. */
  standingIn(semester: Semester): Standing<Result> {
    return new Standing(semester, (rows) => this.resultOf(rows));
  }

  /** Keeps an escape if it is the best so far, or the best without hints. */
  keep(rows: Rows, keys: string, hinted: boolean): void {
    this.change((content) => {
      const id = idOf(rows);
      const stored: Entry | undefined = content.floors[id];
      const best = bestAmong(rows, [...gamesIn(stored), { keys, hinted }]);
      if (!best) return content;
      const kept = { keys: best.keys, hinted: best.hinted, unhinted: best.unhinted?.keys };
      return { ...content, floors: { ...content.floors, [id]: { ...kept, par: stored?.par } } };
    });
  }

  /** Notes the par of a map that has been escaped. */
  keepPar(rows: Rows, { kept, turns }: Mark): void {
    const id = idOf(rows);
    this.change(({ floors, days }) => ({
      days,
      floors: id in floors ? { ...floors, [id]: { ...floors[id], par: { kept, turns } } } : floors,
    }));
  }

  /** Notes that a day's floor has been escaped. */
  keepDay(day: string): void {
    this.change((content) => ({ ...content, days: [...new Set(content.days).add(day)] }));
  }

  /** For how many days in a row, ending with this one, the floor of the day has been escaped. */
  streakTo(day: string): number {
    const days = new Set(this.content.days.map((each) => Date.parse(each)));
    let streak = 0;
    while (!Number.isNaN(Date.parse(day)) && days.has(Date.parse(day) - streak * DAY_MS)) streak++;
    return streak;
  }

  /** Makes a change to what is on disk now, or else only in memory, until a later one can be written. */
  private change(change: Change<Content>): void {
    this.unwritten.push(change);
    try {
      transcriptFile.update(this.files, (stored) => this.take(stored));
      this.unwritten = [];
    } catch (error) {
      this.take(this.content);
      this.warn(`Grade not stored: ${messageOf(error)}`);
    }
  }

  /** Goes on from some content, with the unwritten changes made to it. Each can be made twice. */
  private take(stored: Content): Content {
    this.results.clear();
    return (this.content = this.unwritten.reduce((content, change) => change(content), stored));
  }
}

/** What a map is stored under. A space and a dot are the same floor. */
function idOf(rows: Rows): string {
  return sha256(rows.join('\n').replaceAll(' ', FLOOR)).slice(0, 16);
}

/** The stored games of a map, as their keys play. */
function resultIn({ floors }: Content, rows: Rows): Result | undefined {
  const stored: Entry | undefined = floors[idOf(rows)];
  const best = bestAmong(rows, gamesIn(stored));
  return best && { ...best, par: stored.par };
}

/** The one or two games that are stored for a map. */
function gamesIn(entry: Entry | undefined): Played[] {
  if (!entry) return [];
  return entry.unhinted === undefined ? [entry] : [entry, { keys: entry.unhinted, hinted: false }];
}

/** The best of the games that escape. Of two that are as good, one without hints is the better, and then the earlier. */
function bestAmong(rows: Rows, games: readonly Played[]): Result | undefined {
  const ranked = games
    .flatMap(({ keys, hinted }) => {
      const escape = escapeBy(rows, keys);
      return escape ? [{ ...escape, hinted }] : [];
    })
    .sort((a, b) => compareMarks(b, a) || Number(a.hinted) - Number(b.hinted));
  const best = ranked.at(0);
  return best?.hinted ? { ...best, unhinted: ranked.find(({ hinted }) => !hinted) } : best;
}

/** The escape that some keys make on a map, if they make one. */
function escapeBy(rows: Rows, keys: string): Escape | undefined {
  const attempt = new Attempt({ rows, number: 1, week: 0, index: 0 });
  for (const key of keys) attempt.step(key);
  const { outcome, turn, held } = attempt.state;
  return outcome === 'escaped' ? { keys, turns: turn, kept: held } : undefined;
}
