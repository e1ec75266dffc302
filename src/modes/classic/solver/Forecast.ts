// Where a set-up's TAs will be. Their steps do not depend on the student, so they can be foreseen.
import { wander } from '../../../maze/movement.js';
import { TA } from '../../../maze/people/TA.js';
import type { SetUp } from '../../../maze/Placement.js';
import type { Terrain } from '../../../maze/search/Terrain.js';

/** Walks real TAs through a set-up's own stream, as far ahead as it is asked. For solvers only. */
export class Forecast {
  private readonly tas: TA[];
  private readonly turns: (readonly number[])[];

  /** Takes over the set-up's stream, from which nothing else may draw. */
  constructor(
    private readonly terrain: Terrain,
    { tas, random }: SetUp,
  ) {
    this.turns = [tas];
    this.tas = tas.map((cell) => {
      const ta = new TA(() => random.next());
      ta.setLocation(...terrain.positionOf(cell));
      return ta;
    });
  }

  /** The TAs' cells once `turn` turns have passed since the set-up. */
  tasAfter(turn: number): readonly number[] {
    while (this.turns.length <= turn) {
      for (const ta of this.tas) wander(ta, this.terrain);
      this.turns.push(this.tas.map((ta) => this.terrain.cellAt(ta.getRow(), ta.getCol())));
    }
    return this.turns[turn];
  }
}
