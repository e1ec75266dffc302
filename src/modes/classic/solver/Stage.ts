// One set-up of one level as the solver sees it: its skills, and its TAs' whole future.
import { wander } from '../../../maze/movement.js';
import { TA } from '../../../maze/people/TA.js';
import type { Placement } from '../../../maze/Placement.js';
import type { Terrain } from '../../../maze/search/Terrain.js';
import type { Budget } from './Budget.js';

/** What all set-ups of a level share. */
export interface SurveyedLevel {
  readonly index: number;
  readonly placement: Placement;
  /** Steps to the nearest exit, without being graded on the way. */
  readonly toExit: Int32Array;
}

/** Units that making a set-up costs. */
const SET_UP_COST = 50;

/** A set-up, drawn by the engine. Turns count from the set-up, and the first is turn 1. */
export class Stage {
  readonly terrain: Terrain;
  readonly skills: readonly number[];
  private readonly skillIndexes: Map<number, number>;
  /** Real TAs, on the set-up's own stream. Their steps do not depend on the student, so they can be foreseen. */
  private readonly tas: TA[];
  /** By turn, as far as they have walked. */
  private readonly threats = [new Set<number>()];
  private readonly toSkill: Int32Array[] = [];

  /** `earlier` is how many times the level was set up before this. */
  constructor(
    readonly level: SurveyedLevel,
    seed: string,
    earlier: number,
    private readonly budget: Budget,
  ) {
    const setUp = level.placement.draw(seed, level.index, earlier);
    this.terrain = level.placement.terrain;
    this.skills = setUp.skills;
    this.skillIndexes = new Map(setUp.skills.map((cell, index) => [cell, index]));
    this.tas = setUp.tas.map((cell) => {
      const ta = new TA(() => setUp.random.next());
      ta.setLocation(...this.terrain.positionOf(cell));
      return ta;
    });
    budget.spend(SET_UP_COST + setUp.skills.length + setUp.tas.length);
  }

  /** Which of `skills` was placed on a cell, if one was. */
  skillAt(cell: number): number | undefined {
    return this.skillIndexes.get(cell);
  }

  /** For each cell, the steps to one of `skills`. */
  distancesToSkill(index: number): Int32Array {
    return (this.toSkill[index] ??= this.distancesTo([this.skills[index]]));
  }

  /** For each cell, the steps to the nearest of `cells` without being graded. */
  distancesTo(cells: readonly number[]): Int32Array {
    this.budget.spendOnCells(this.terrain.free.length);
    return this.terrain.distancesFrom(cells, this.terrain.free);
  }

  /** The cells that a TA touches on this turn, before its step or after it. */
  threatened(turn: number): ReadonlySet<number> {
    const { terrain, tas, threats } = this;
    while (threats.length <= turn) {
      const places = (): number[] => tas.map((ta) => terrain.cellAt(ta.getRow(), ta.getCol()));
      const before = places();
      for (const ta of tas) wander(ta, terrain);
      const cells = new Set<number>();
      // A TA steps to a cell beside it, so each of its two places is beside the other.
      for (const ta of [...before, ...places()])
        for (const step of terrain.steps) cells.add(ta + step);
      this.budget.spend(2 + cells.size / 4);
      threats.push(cells);
    }
    return threats[turn];
  }
}
