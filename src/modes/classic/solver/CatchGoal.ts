// The goal of being caught on purpose, to get a better set-up.
import { UNREACHABLE } from '../../../maze/search/Terrain.js';
import type { Budget } from './Budget.js';
import type { Ending, Goal } from './Goal.js';
import type { Stage } from './Stage.js';

/** Be caught as early as can be. The stage must have a TA. */
export class CatchGoal implements Goal {
  /** The first turn on which a TA touches a cell that the student could have walked to. */
  private earliest = 0;
  private readonly toMeeting: Int32Array;

  constructor(stage: Stage, budget: Budget) {
    const fromStart = stage.terrain.ungradedWalk;
    let meetings: number[] = [];
    while (meetings.length === 0 && !budget.isSpent) {
      meetings = [...stage.threatened(++this.earliest)].filter(
        (cell) => fromStart[cell] !== UNREACHABLE && fromStart[cell] <= this.earliest,
      );
    }
    this.toMeeting = stage.distancesTo(meetings);
  }

  /** Any catch will do: the skills are lost either way. */
  isMetBy(ending: Ending): boolean {
    return ending === 'caught';
  }

  /** The turns until the earliest meeting, and one more for a student who cannot make it. */
  estimate(turn: number, cell: number): number {
    const left = this.earliest - turn;
    return Math.max(1, this.toMeeting[cell] <= left ? left : left + 1);
  }
}
