// The student, armed for the caves.
import { normalizeKey } from '../../../core/keys.js';
import type { InputSource } from '../../../maze/people/IntrepidStudent.js';
import type { Balance } from '../balance.js';
import { Fighter } from './Fighter.js';
import type { Weapon } from '../weapons.js';

/** Moves as the player says. Energy returns with time; health never does. */
export class Adventurer extends Fighter {
  energy: number;

  constructor(
    private readonly input: InputSource,
    weapon: Weapon,
    private readonly limits: Balance['student'],
  ) {
    super(limits.health, weapon, 0);
    this.energy = limits.energy;
  }

  /** The player's next action, with a letter in upper case. */
  getMove(): string | null {
    const key = this.input();
    return key === null ? null : normalizeKey(key);
  }

  /** Gains health, up to the most. Returns how much. */
  heal(amount: number): number {
    const healed = Math.min(amount, this.limits.health - this.health);
    this.health += healed;
    return healed;
  }

  /** Spends energy. Returns false, and spends none, if there is too little. */
  exert(cost: number): boolean {
    if (this.energy < cost) return false;
    this.energy -= cost;
    return true;
  }

  /** Regains a turn's energy. */
  rest(): void {
    this.energy = Math.min(this.limits.energy, this.energy + this.limits.energyPerTurn);
  }
}
