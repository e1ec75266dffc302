// The outer search: which way to end each set-up, from the first to the escape.
//
// A set-up depends only on its level and on how often that level was set up before. So of all
// the ways to one ending of it only the earliest matters, and a route is a short chain of legs.
import TinyQueue from 'tinyqueue';
import { cached } from '../../../core/caches.js';
import { SKILLS_TO_PASS } from '../../../maze/rules.js';
import type { Budget } from './Budget.js';
import { CatchGoal } from './CatchGoal.js';
import { ExitGoal } from './ExitGoal.js';
import { LegSearch, type Leg } from './LegSearch.js';
import { Stage, type SurveyedLevel } from './Stage.js';

/** How to search. With both hastes at 1 and resets on, the first route found is the shortest. */
export interface Strategy {
  /** How much the estimates within a set-up, and those of the levels to come, are trusted. */
  readonly legHaste: number;
  readonly routeHaste: number;
  /** Whether to consider being caught, or failing, on purpose. */
  readonly resets: boolean;
  /** The most skills worth going out of the way for. */
  readonly mostWanted: number;
}

/** The student's arrival at a fresh set-up. */
interface Arrival {
  readonly keys: string;
  readonly level: number;
  readonly held: number;
  /** How many times each level was set up before this arrival. */
  readonly setUps: readonly number[];
}

/** One way to end an arrival's set-up: a catch, or the exit with at least so many skills. */
interface Plan {
  readonly from: Arrival;
  readonly aim: 'caught' | number;
  /** The fewest turns that the game can take after the leg. */
  readonly onward: number;
  /** The fewest turns of a whole route through this plan, as far as is known. */
  readonly total: number;
}

/** An A* over set-ups, whose edges are inner searches that run only as far as they must. */
export class RouteSearch {
  private readonly plans = new TinyQueue<Plan>(
    [],
    (a, b) => a.total - b.total || a.onward - b.onward,
  );
  private readonly stages = new Map<string, Stage>();
  private readonly searches = new Map<string, LegSearch>();
  private readonly arrivals = new Map<string, Arrival[]>();
  /** From the start of each level to the escape, with no TAs and no skills to fetch. */
  private readonly shortestFrom: number[] = [];

  constructor(
    private readonly levels: readonly SurveyedLevel[],
    private readonly seed: string,
    private readonly strategy: Strategy,
    private readonly budget: Budget,
  ) {
    let turns = -1;
    for (const { index, toExit, placement } of levels.toReversed()) {
      turns += toExit[placement.terrain.start] + 1;
      this.shortestFrom[index] = turns;
    }
  }

  /** The keys of a win, or nothing if there is none or the budget ran out first. */
  run(): string | undefined {
    this.arrive({ keys: '', level: 0, held: 0, setUps: this.levels.map(() => 0) });
    for (let plan; !this.budget.isSpent && (plan = this.plans.pop());) {
      this.budget.spend(1);
      const search = this.searchFor(plan);
      const fixed = plan.from.keys.length + plan.onward;
      search.advance(plan.total - fixed);
      const total = fixed + search.bound;
      if (search.leg && total <= plan.total) {
        const win = this.follow(plan, search.leg);
        if (win !== undefined) return win;
      } else if (total < Infinity) {
        this.plans.push({ ...plan, total });
      }
    }
    return undefined;
  }

  /** Takes a leg to wherever it leads. Returns the whole route if that is the escape. */
  private follow({ from, aim }: Plan, leg: Leg): string | undefined {
    const keys = from.keys + leg.keys;
    const setUps = from.setUps.with(from.level, from.setUps[from.level] + 1);
    if (aim === 'caught') {
      this.arrive({ keys, level: from.level, held: 0, setUps });
    } else if (from.level < this.levels.length - 1) {
      this.arrive({ keys, level: from.level + 1, held: leg.held, setUps });
      // More skills never take less time, so this plan was not worth making any sooner.
      if (leg.held < this.strategy.mostWanted) this.propose(from, leg.held + 1, from.level + 1);
    } else if (leg.held >= SKILLS_TO_PASS) {
      return keys;
    } else {
      this.arrive({ keys, level: 0, held: 0, setUps });
    }
    return undefined;
  }

  /** Plans each ending of a set-up, unless it was reached as early before with as many skills. */
  private arrive(arrival: Arrival): void {
    const { level, held, keys, setUps } = arrival;
    this.budget.spend(10 + setUps.length / 8);
    const place = `${level}:${setUps.join()}`;
    const earlier = this.arrivals.get(place) ?? [];
    if (earlier.some((other) => other.held >= held && other.keys.length <= keys.length)) return;
    this.arrivals.set(place, [...earlier, arrival]);

    const isLast = level === this.levels.length - 1;
    if (isLast) this.propose(arrival, SKILLS_TO_PASS, undefined);
    else this.propose(arrival, 0, level + 1);
    if (!this.strategy.resets) return;
    if (isLast) this.propose(arrival, 0, 0);
    if (this.levels[level].placement.fitting.tas > 0) this.propose(arrival, 'caught', level);
  }

  /** Queues a plan whose leg leads to the start of `nextLevel`, or with none to the escape. */
  private propose(from: Arrival, aim: Plan['aim'], nextLevel: number | undefined): void {
    const onward =
      nextLevel === undefined
        ? 0
        : Math.ceil(this.shortestFrom[nextLevel] * this.strategy.routeHaste);
    this.plans.push({ from, aim, onward, total: from.keys.length + onward });
  }

  /** The search for a plan's leg, which plans with other pasts share. */
  private searchFor({ from: { level, setUps, held }, aim }: Plan): LegSearch {
    const { budget } = this;
    const stageName = `${level} ${setUps[level]}`;
    return cached(this.searches, `${stageName} ${held} ${aim}`, () => {
      const stage = cached(
        this.stages,
        stageName,
        () => new Stage(this.levels[level], this.seed, setUps[level], budget),
      );
      const goal =
        aim === 'caught' ? new CatchGoal(stage, budget) : new ExitGoal(stage, aim, budget);
      return new LegSearch(stage, goal, held, this.strategy.legHaste, budget);
    });
  }
}
