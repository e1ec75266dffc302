// A spitter's shot.
import { across, down, isWithin } from '../world/space.js';
import type { World } from '../world/World.js';
import { BREEDS } from './breeds.js';

const SPEED = 280;
const LIFE_TICKS = 50;
const REACH = 650;

/** Flies straight, and slowly enough to be dodged. */
export class Spit {
  age = 0;

  constructor(
    public x: number,
    public y: number,
    readonly bearing: number,
  ) {}

  /** Flies for one tick. Returns whether it is still in the air. */
  fly(world: World): boolean {
    this.x += across(this.bearing, SPEED);
    this.y += down(this.bearing, SPEED);
    const hits = isWithin(this, world.student, REACH);
    if (hits) world.attackStudent(BREEDS.spitter.traits.damage, 'spitter');
    if (!hits && ++this.age < LIFE_TICKS && world.cave.isOpen(this.x, this.y)) return true;
    world.leaveTrace('splash', this);
    return false;
  }
}
