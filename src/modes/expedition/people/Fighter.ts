// Anyone in an expedition who can be hurt.
import { MazePerson } from '../../../maze/people/MazePerson.js';
import type { Weapon } from '../weapons.js';

/** A person with health, armour and a weapon. */
export abstract class Fighter extends MazePerson {
  constructor(
    public health: number,
    public weapon: Weapon,
    readonly armour: number,
  ) {
    super();
  }

  /** Whether any health is left. */
  get isAlive(): boolean {
    return this.health > 0;
  }

  /** Loses health, but never goes below 0. */
  hurt(damage: number): void {
    this.health = Math.max(0, this.health - damage);
  }
}
