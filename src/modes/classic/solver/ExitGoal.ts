// The goal of leaving a level with enough skills.
import { cached } from '../../../core/caches.js';
import type { Budget } from './Budget.js';
import type { Ending, Goal } from './Goal.js';
import type { SkillsUsed } from './SkillsUsed.js';
import type { Stage } from './Stage.js';

/** The most cells of distance tables that a stage's skills may take. */
const MAX_TABLE_CELLS = 16_000_000;
/** About the most orders of picking skills up that are compared for one estimate. */
const MAX_ORDERS = 4000;

/** A skill to head for, and the fewest turns from its cell to the end. */
interface Lead {
  readonly distances: Int32Array;
  readonly onward: number;
}

/** Reach the exit holding at least `wanted` skills. The estimate is the best tour with no TAs. */
export class ExitGoal implements Goal {
  private readonly leadsByKit = new Map<SkillsUsed, Lead[]>();
  private readonly leadsByNeed = new Map<string, Lead[]>();
  /** How many pickups the estimate plans for. Planning for too few only makes it lower. */
  private readonly lookahead: number;
  private readonly climbTurns: number;

  constructor(
    private readonly stage: Stage,
    private readonly wanted: number,
    private readonly budget: Budget,
  ) {
    const count = stage.skills.length;
    const canAffordTables = count * stage.terrain.free.length <= MAX_TABLE_CELLS;
    const affordable = count <= 8 ? count : Math.floor(Math.log(MAX_ORDERS) / Math.log(count));
    this.lookahead = canAffordTables ? affordable : 0;
    this.climbTurns = stage.terrain.ladder === undefined ? 0 : 1;
  }

  /** A failing grade meets this goal too, if few enough skills are wanted. */
  isMetBy(ending: Ending, held: number): boolean {
    return ending === 'exit' && held >= this.wanted;
  }

  /** The shortest walk over enough of the remaining skills to the exit. */
  estimate(_turn: number, cell: number, kit: SkillsUsed): number {
    const needed = this.wanted - kit.held;
    if (needed <= 0) return this.walkFrom(cell, undefined);
    let leads = this.leadsByKit.get(kit);
    if (!leads) {
      if (this.stage.skills.filter((_, skill) => !kit.hasTaken(skill)).length < needed) leads = [];
      else if (this.lookahead === 0) return Math.max(needed, this.walkFrom(cell, undefined));
      else leads = this.leadsFor(kit.taken, Math.min(needed, this.lookahead));
      this.leadsByKit.set(kit, leads);
    }
    return Math.max(needed, this.walkFrom(cell, leads));
  }

  /** The fewest turns by way of one of `leads`, or with none straight to the exit. */
  private walkFrom(cell: number, leads: readonly Lead[] | undefined): number {
    if (!leads) return this.stage.level.toExit[cell] + this.climbTurns;
    let best = Infinity;
    for (const { distances, onward } of leads) best = Math.min(best, distances[cell] + onward);
    this.budget.spendOnCells(leads.length);
    return best;
  }

  /** Each skill that could be the first of `needed` more. */
  private leadsFor(taken: bigint, needed: number): Lead[] {
    return cached(this.leadsByNeed, `${needed} ${taken.toString(32)}`, () => {
      const leads = this.stage.skills.flatMap((cell, skill) => {
        const bit = 1n << BigInt(skill);
        if (taken & bit) return [];
        const rest = needed > 1 ? this.leadsFor(taken | bit, needed - 1) : undefined;
        return [
          { distances: this.stage.distancesToSkill(skill), onward: this.walkFrom(cell, rest) },
        ];
      });
      this.budget.spend(leads.length);
      return leads;
    });
  }
}
