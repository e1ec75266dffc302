// A bolt from the wand.
import {
  across,
  asBearing,
  bearingOf,
  CELL,
  down,
  turnBetween,
  turnedTowards,
} from '../world/space.js';
import { nearestTarget, targetsTouching, type Target, type World } from '../world/World.js';

const SPEED = 620;
/** About as far as the student sees. */
const LIFE_TICKS = 21;
const SIZE = { first: 180, last: 480, ticks: 9 };
const HOMING_REACH = 5 * CELL;
/** The damage that a bolt gains from each wall that it comes back from. */
const BOUNCE_GAIN = 15;

/** Flies at any bearing, grows, and bursts on a wall or a bug. */
export class Bolt {
  age = 0;
  bounces = 0;
  /** The ids of the bugs that it has gone through. */
  pierced: readonly number[] = [];

  constructor(
    public x: number,
    public y: number,
    public bearing: number,
    public damage: number,
  ) {}

  /** Its radius. */
  get size(): number {
    const { first, last, ticks } = SIZE;
    return first + Math.floor(((last - first) * Math.min(this.age, ticks)) / ticks);
  }

  /** Flies for one tick. Returns whether it is still in the air. */
  fly(world: World): boolean {
    if (++this.age > LIFE_TICKS * (1 + Math.min(1, this.bounces))) return false;
    if (world.kit.homing > 0 && this.age % 2 === 0) this.home(world);
    if (!this.advance(world)) {
      this.burst(world);
      return false;
    }
    for (const target of targetsTouching(world.targets, this, this.size)) {
      if (this.pierced.includes(target.id)) continue;
      world.wound(target, this.damage, this.bearing);
      this.burst(world, target);
      this.pierced = [...this.pierced, target.id];
      return this.pierced.length <= world.kit.pierces;
    }
    return true;
  }

  /** Moves on, or turns back from a wall if it may. Returns false if the wall has stopped it. */
  private advance({ cave, kit }: World): boolean {
    const x = this.x + across(this.bearing, SPEED);
    const y = this.y + down(this.bearing, SPEED);
    if (cave.isOpen(x, y)) {
      this.x = x;
      this.y = y;
      return true;
    }
    if (this.bounces >= kit.bounces) return false;
    const [isSideOpen, isEndOpen] = [cave.isOpen(x, this.y), cave.isOpen(this.x, y)];
    if (isSideOpen === isEndOpen) this.bearing = asBearing(this.bearing + 180);
    else this.bearing = asBearing((isSideOpen ? 180 : 0) - this.bearing);
    this.bounces++;
    this.damage += BOUNCE_GAIN;
    return true;
  }

  /** Turns towards the nearest bug in front of it. */
  private home({ targets, kit }: World): void {
    const isInFront = (target: Target): boolean =>
      !this.pierced.includes(target.id) &&
      Math.abs(turnBetween(this.bearing, bearingOf(this, target))) < 90;
    const prey = nearestTarget(targets, this, HOMING_REACH, isInFront);
    if (prey) this.bearing = turnedTowards(this.bearing, bearingOf(this, prey), kit.homing);
  }

  /** With a blast, hurts the bugs round it but for the one that it hit. */
  private burst(world: World, hit?: Target): void {
    world.leaveTrace('burst', this);
    const { blast } = world.kit;
    if (blast === 0) return;
    for (const target of targetsTouching(world.targets, this, blast))
      if (target !== hit) world.wound(target, this.damage >> 1);
  }
}
