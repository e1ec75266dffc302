// A new floor from a seed, by hill climbing. Its work is counted and not timed, so every machine makes the same one.
import type { Position } from '../../../core/geometry.js';
import { RandomStream } from '../../../core/RandomStream.js';
import type { Progress } from '../../../core/Workers.js';
import { formatSemester } from '../file/Semester.js';
import {
  BOX,
  cellsOf,
  FLOOR,
  LADDER,
  PATROLLERS,
  PROCTORS,
  SKILL,
  START,
  SYMBOLS,
  TAS,
  withSymbol,
  type Rows,
} from '../../rooms/pieces.js';
import { Room } from '../../rooms/Room.js';
import { pacingOf, without } from './measures.js';
import { FREE_MOVES, Survey, type Escape } from '../../rooms/Survey.js';

const [HEIGHT, WIDTH] = [5, 7];
/** The pieces besides the start, the ladder and two skills. `p` is a patroller and `r` a proctor, facing any way. */
const RECIPES = [
  'C',
  'Cp',
  'C11',
  'CO',
  'C_=',
  'C~~',
  'Cr',
  'M11',
  'M_=',
  'MO',
  'CM',
  'CC',
  'pp11',
  'rp',
];
const PAR = 26;
const LEAST_WALLS = 7;
/** Positions to search in all, at most for one map, and what trying a map costs besides. */
const WORK = 900_000;
const MAP_BUDGET = 2500;
const MAP_COST = 60;
/** Each start is climbed for this share of the work, and the best of them for the rest. */
const STARTS = 4;
const FAULT = 25;

/** A map and how good it is. */
interface Candidate {
  readonly rows: Rows;
  readonly score: number;
}

/** The text of a semester of one floor, whose best escape keeps every skill. */
export function generateFloor(seed: string, onProgress?: Progress): string {
  const rows = new Climber(RandomStream.named('floor', seed), onProgress).run();
  const floor = {
    name: `Floor ${seed.replace(/\s+/g, ' ').slice(0, 40)}`.trim(),
    note: 'Take both skills up the ladder. The help (?) tells what each piece does.',
    rows,
  };
  return formatSemester({ weeks: [{ floors: [floor] }] });
}

/** Changes a map a little at a time, and keeps what is no worse. Walls stay symmetric, which keeps them tidy. */
class Climber {
  private work = 0;
  private readonly recipe: string;
  private readonly isMirrored: boolean;

  constructor(
    private readonly random: RandomStream,
    private readonly onProgress: Progress | undefined,
  ) {
    this.recipe = random.pick(RECIPES);
    this.isMirrored = random.below(2) === 0;
  }

  /** The best map found. It goes on past its work only while it has none that can be escaped. */
  run(): Rows {
    let best = this.climb(this.scatter(), 0);
    for (let start = 1; start <= STARTS || best.score === -Infinity; start++) {
      const other = this.climb(
        this.scatter(),
        Math.max(this.work + MAP_COST, (start * WORK) / (STARTS + 2)),
      );
      if (other.score > best.score) best = other;
    }
    return this.climb(best.rows, WORK).rows;
  }

  /** Climbs from a map until so much work has been done in all. */
  private climb(rows: Rows, until: number): Candidate {
    let best = { rows, score: this.scoreOf(rows, -Infinity) };
    while (this.work < until) {
      let changed = this.mutate(best.rows);
      if (this.random.below(2) === 0) changed = this.mutate(changed);
      const score = this.scoreOf(changed, best.score);
      if (score >= best.score) best = { rows: changed, score };
      this.onProgress?.(Math.min(1, this.work / WORK));
    }
    return best;
  }

  /** Some walls, and the recipe's pieces anywhere. */
  private scatter(): Rows {
    let rows: Rows = new Array<string>(HEIGHT).fill(FLOOR.repeat(WIDTH));
    for (let wall = 0; wall < 4; wall++) rows = this.toggleWall(rows);
    for (const piece of `${START}${LADDER}${SKILL}${SKILL}${this.recipe}`) {
      const symbol =
        piece === 'p'
          ? this.random.pick(PATROLLERS)
          : piece === 'r'
            ? this.random.pick(PROCTORS)
            : piece;
      rows = withSymbol(rows, this.random.pick(cellsOf(rows, FLOOR)), symbol);
    }
    return rows;
  }

  /** Toggles a pair of walls, turns a TA, or swaps a piece with another cell. */
  private mutate(rows: Rows): Rows {
    const { random } = this;
    if (random.below(3) === 0) return this.toggleWall(rows);
    const from = random.pick(cellsOf(rows, SYMBOLS.replace(/[#. ]/g, '')));
    const symbol = rows[from[0]][from[1]];
    const facings = [PATROLLERS, PROCTORS].find((each) => each.includes(symbol));
    if (facings && random.below(2) === 0) return withSymbol(rows, from, random.pick(facings));
    const to = random.pick(cellsOf(rows, SYMBOLS.replace('#', '')));
    return withSymbol(withSymbol(rows, from, rows[to[0]][to[1]]), to, symbol);
  }

  /** Makes a cell and its opposite both wall or both floor, unless a piece is on either. */
  private toggleWall(rows: Rows): Rows {
    const at = this.random.pick(cellsOf(rows, `#${FLOOR}`));
    const opposite: Position = [this.isMirrored ? at[0] : HEIGHT - 1 - at[0], WIDTH - 1 - at[1]];
    if (rows[opposite[0]][opposite[1]] !== rows[at[0]][at[1]]) return rows;
    const symbol = rows[at[0]][at[1]] === FLOOR ? '#' : FLOOR;
    return withSymbol(withSymbol(rows, at, symbol), opposite, symbol);
  }

  /** Rewards a par near PAR that the TAs make longer, and punishes pacing, bare rooms and idle pieces. Below `least` it is rough. */
  private scoreOf(rows: Rows, least: number): number {
    this.work += MAP_COST;
    const best = this.escapeOf(rows, 2);
    if (!best) return -Infinity;
    let score =
      -2 * Math.abs(best.turns - PAR) -
      4 * pacingOf(rows, best) -
      3 * Math.max(0, LEAST_WALLS - cellsOf(rows, '#').length);
    const mostDetour = 10;
    if (score + 3 * mostDetour < least) return score;
    const bare = without(rows, TAS);
    const detour = best.turns - pacingOf(rows, best) - (this.escapeOf(bare, 2)?.turns ?? 0);
    score += detour > 0 ? 3 * Math.min(mostDetour, detour) : -FAULT;
    if (score < least) return score;
    if (this.escapeOf(rows, 0)?.turns === this.escapeOf(bare, 0)?.turns) score -= FAULT / 2;
    for (const at of cellsOf(rows, `${TAS}1${BOX}_=~`)) {
      const changed = rows[at[0]][at[1]] === '1' ? without(rows, '1') : withSymbol(rows, at, FLOOR);
      if (score >= least && this.escapeOf(changed, 2)?.turns === best.turns) score -= FAULT;
    }
    return score;
  }

  /** The quickest escape that spends no skill and keeps so many, if one is found within the budget. */
  private escapeOf(rows: Rows, kept: number): Escape | undefined {
    const room = new Room(rows);
    if (room.captor) return undefined;
    const survey = new Survey(room, { budget: MAP_BUDGET, moves: FREE_MOVES, enough: kept });
    this.work += survey.size;
    const best = survey.bestFrom();
    return best && best.kept >= kept ? best : undefined;
  }
}
