// A bot for the classic game that sees only the state and the maze, as a player does.
import { DIRECTIONS, stepsApart, type Position } from '../../../core/geometry.js';
import type { MazeState, Tally } from '../../../maze/mazeTypes.js';
import { CLIMB_KEY, DEMONSTRATE_KEY, SKILLS_TO_PASS } from '../../../maze/rules.js';
import type { Bot } from '../../../engine/Rules.js';
import { descend, type LevelDistances } from './LevelDistances.js';
import { planItinerary, type Situation } from './itinerary.js';
import { DEPTH, Lookahead, type Stakes } from './Lookahead.js';

/** How many of the nearest TAs are weighed at all. */
const MOST_TAS_WEIGHED = 6;
/** Turns for which a heading is kept before the itinerary is thought over. */
const REPLAN_TURNS = 8;
/** The turns that it takes to walk round a TA where there is room. */
const DETOUR = 4;

// Prices, in turns for each step of the level's shortest walk. They were tuned by simulation.
const NEEDED_SKILL = 0.7;
const SPARE_SKILL = 0.6;
const GAMBLE = 2;
const SHORTFALL = 10;
const CATCH = 8;
/** Each further spare skill is worth this share of the one before. */
const SPARE_DECAY = 0.7;
/** The price of a catch halves for every so many turns without progress, so no stand-off lasts. */
const PATIENCE = 16;

/** The part of a game that a player can see. */
interface Observed {
  readonly state: MazeState;
  readonly tally: Tally;
}

/** Where the bot is heading, and what it knew when it chose. */
interface Plan {
  readonly heading: Int32Array;
  /** What the rest of the itinerary would lose by one skill fewer. */
  readonly skillPrice: number;
  readonly turn: number;
  readonly circumstances: string;
}

/** Plans a tour of the skills worth having, and weighs each step against the TAs nearby. */
export class FairBot implements Bot {
  private plan: Plan | undefined;
  /** For each heading tried in these circumstances, the nearest that the student has come. */
  private readonly nearest = new Map<Int32Array, number>();
  private progressTurn = 0;

  /** `distancesOf` gives a level's distances, which bots may share. `game` is only read. */
  constructor(
    private readonly distancesOf: (level: number) => LevelDistances,
    private readonly levels: number,
    private readonly game: Observed,
  ) {}

  /** The key with the least expected cost. */
  nextKey(): string {
    const { state } = this.game;
    const distances = this.distancesOf(state.level);
    const { terrain } = distances;
    const cell = terrain.cellAt(...state.student);
    const reach = state.appeased >= DEPTH ? -1 : 2 * DEPTH + 1;
    const tas = nearestTas(state, reach).map((at) => terrain.cellAt(...at));
    const stakes = this.weigh(state, distances, cell, tas);
    if (stakes.isLeaving && cell === terrain.ladder) return CLIMB_KEY;

    const lookahead = new Lookahead(terrain, stakes);
    let best = {
      key: DEMONSTRATE_KEY,
      cost: tas.length > 0 ? lookahead.costOfDemonstration(cell) : Infinity,
    };
    for (const [direction, step] of terrain.steps.entries()) {
      const next = cell + step;
      if (!terrain.open[next]) continue;
      // Each TA is looked at alone and the troubles are added, which is cheap and nearly right.
      const unhindered = 1 + stakes.heading[next];
      const cost =
        terrain.free[next] || stakes.isLeaving
          ? tas.reduce(
              (sum, ta) => sum + lookahead.costOfStep(next, ta, state.appeased) - unhindered,
              unhindered,
            )
          : Number.MAX_VALUE;
      if (cost < best.cost) best = { key: DIRECTIONS[direction].key, cost };
    }
    return best.key;
  }

  /** The shortest way to the next skill or the exit, whatever TAs are on it. */
  route(): Position[] {
    const { level, student } = this.game.state;
    const { terrain } = this.distancesOf(level);
    return this.plan ? descend(terrain, this.plan.heading, terrain.cellAt(...student)) : [];
  }

  /** Brings the plan up to date, and prices what the near `tas` could make happen. */
  private weigh(
    state: MazeState,
    distances: LevelDistances,
    cell: number,
    tas: readonly number[],
  ): Stakes {
    const { heading, skillPrice } = this.currentPlan(state, distances, cell);
    if (heading[cell] < (this.nearest.get(heading) ?? Infinity)) {
      this.nearest.set(heading, heading[cell]);
      this.progressTurn = state.turn;
    }
    const calm = 0.5 ** ((state.turn - this.progressTurn) / PATIENCE);
    const catchCost = Math.max(DETOUR, CATCH * lengthOf(distances) * calm);
    const gambleCost = (catchCost * GAMBLE) / CATCH;
    const demonstrationCost =
      state.held === 0 ? Infinity : 1 + Math.min(skillPrice * calm, gambleCost);
    const isBlocked = tas.some((ta) => distances.isNarrow(ta));
    // A shade cheaper than demonstrating now, so that the ten safe turns start as late as they can.
    const passingCost = Math.min(demonstrationCost - 0.5, isBlocked ? gambleCost : DETOUR);
    return {
      heading,
      isLeaving: heading === distances.toExit,
      catchCost,
      demonstrationCost,
      passingCost,
    };
  }

  /** The last plan, or a new one if it is old or a skill or the set-up has changed. */
  private currentPlan(state: MazeState, distances: LevelDistances, student: number): Plan {
    const { level, held, turn } = state;
    const { catches, failures } = this.game.tally;
    const circumstances = `${level} ${catches + failures} ${state.skills.length} ${held}`;
    if (this.plan?.circumstances !== circumstances) this.nearest.clear();
    else if (turn - this.plan.turn < REPLAN_TURNS) return this.plan;

    const { terrain } = distances;
    const length = lengthOf(distances);
    const situation: Situation = {
      student,
      skills: state.skills.map((at) => terrain.cellAt(...at)),
      // A bot that has long gone to and fro after the TAs' whims stops planning round them.
      blockers: nearestTas(state, turn - this.progressTurn > 2 * PATIENCE ? -1 : Infinity)
        .filter((at) => state.appeased < stepsApart(at, state.student) + 2)
        .map((at) => terrain.cellAt(...at))
        .filter((ta) => terrain.free[ta] && distances.isNarrow(ta)),
      worth: (skills) => length * worthOf(skills, level === this.levels - 1),
      gambleCost: length * GAMBLE,
    };
    const { heading } = planItinerary(distances, situation, held);
    const unblocked = { ...situation, blockers: [] };
    const skillPrice =
      held === 0
        ? 0
        : planItinerary(distances, unblocked, held).score -
          planItinerary(distances, unblocked, held - 1).score;
    return (this.plan = { heading, skillPrice, turn, circumstances });
  }
}

/** The scale of a level's prices: its shortest walk. */
function lengthOf({ toExit, terrain }: LevelDistances): number {
  return Math.max(20, toExit[terrain.start]);
}

/** The few nearest TAs, of those within `reach` steps as the crow flies. */
function nearestTas({ tas, student }: MazeState, reach: number): Position[] {
  return tas
    .filter((ta) => stepsApart(ta, student) <= reach)
    .sort((a, b) => stepsApart(a, student) - stepsApart(b, student))
    .slice(0, MOST_TAS_WEIGHED);
}

/** What leaving a level with so many skills is worth. */
function worthOf(held: number, isLastLevel: boolean): number {
  const missing = Math.max(0, SKILLS_TO_PASS - held);
  if (isLastLevel) return missing > 0 ? -SHORTFALL : 0;
  const spares = Math.max(0, held - SKILLS_TO_PASS);
  return (SPARE_SKILL * (1 - SPARE_DECAY ** spares)) / (1 - SPARE_DECAY) - NEEDED_SKILL * missing;
}
