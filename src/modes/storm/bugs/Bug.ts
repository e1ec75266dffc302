// What every bug does: wander, chase, attack, sleep and die.
import { Body } from '../Body.js';
import { asBearing, bearingOf, CELL, isWithin, type Point } from '../space.js';
import { SECOND } from '../time.js';
import type { BugKind, Target, World } from '../World.js';

export const BUG_STATES = ['wandering', 'chasing', 'attacking', 'asleep', 'dying'] as const;
export type BugState = (typeof BUG_STATES)[number];

export const DYING_TICKS = 12;
/** In steps by the scent: a bug notices the student this near, and gives up this far. */
const NOTICE_STEPS = 13;
const GIVE_UP_STEPS = 24;
/** A chaser takes its bearing this often, so it can be side-stepped. */
const LOOK_TICKS = 5;
const FLINCH_TICKS = 3;
const KNOCK_BACK = 250;

/** The numbers of a kind of bug. */
export interface Traits {
  readonly kind: BugKind;
  readonly health: number;
  readonly size: number;
  readonly speed: number;
  readonly damage: number;
  /** How near it must be to start an attack, and the ticks before and after the blow. */
  readonly range: number;
  readonly windUp: number;
  readonly rest: number;
}

/** A biter. A kind that attacks in another way overrides `windUp`, `strike` and `recover`. */
export abstract class Bug extends Body implements Target {
  state: BugState = 'wandering';
  /** The ticks that it has been in its state. */
  age = 0;
  bearing = 0;
  /** The ticks left in which it is slowed, and in which it shows a hit. */
  chill = 0;
  flinch = 0;

  /** It has no health until the swarm gives it some. */
  constructor(
    readonly id: number,
    { x, y }: Point,
  ) {
    super(x, y, 0);
  }

  /** The numbers of its kind. */
  abstract get traits(): Traits;

  /** Its radius. */
  get size(): number {
    return this.traits.size;
  }

  /** False once it is dying. */
  get isAlive(): boolean {
    return this.state !== 'dying';
  }

  /** Lives through one tick. A chilled bug loses every other one. */
  act(world: World): void {
    if (this.flinch > 0) this.flinch--;
    if (this.chill > 0 && this.chill-- % 2 === 0 && this.isAlive) return;
    this.age++;
    if (this.state === 'dying') return;
    if (this.state === 'attacking') return this.attack(world);
    const steps = world.scent.stepsFrom(world.cave.cellUnder(this));
    if (steps === Infinity) return this.become('asleep');
    const reach = this.state === 'chasing' ? GIVE_UP_STEPS : NOTICE_STEPS;
    this.become(world.isAlarmed || steps <= reach ? 'chasing' : 'wandering');
    if (this.state === 'chasing') this.chase(world);
    else this.wander(world);
  }

  /** Loses health, and turns on the student. With a bearing it is knocked that way. */
  hurt(world: World, damage: number, bearing?: number): void {
    this.health = Math.max(0, this.health - damage);
    this.flinch = FLINCH_TICKS;
    this.chill = world.kit.chill;
    if (bearing !== undefined) this.walk(world.cave, bearing, KNOCK_BACK);
    if (this.state !== 'attacking') this.become('chasing');
  }

  /** Enters a state, unless it is in it. */
  become(state: BugState): void {
    if (state !== this.state) this.age = 0;
    this.state = state;
  }

  /** What it does when anything but lightning kills it. */
  onSquashed(_world: World): void {}

  /** One tick of making ready. It creeps on, so that to run is not enough. */
  protected windUp(world: World): void {
    this.bearing = bearingOf(this, world.student);
    if (!isWithin(this, world.student, this.size + CELL / 2))
      this.walk(world.cave, this.bearing, (3 * this.traits.speed) >> 2);
  }

  /** The blow itself. */
  protected strike(world: World): void {
    const { range, damage, kind } = this.traits;
    if (isWithin(this, world.student, range + CELL / 2)) world.attackStudent(damage, kind);
  }

  /** One tick after the blow. */
  protected recover(_world: World): void {}

  /** Goes through the three parts of an attack. */
  private attack(world: World): void {
    const { windUp, rest } = this.traits;
    if (this.age < windUp) this.windUp(world);
    else if (this.age === windUp) this.strike(world);
    else if (this.age < windUp + rest) this.recover(world);
    else this.become('chasing');
  }

  /** Runs at the student, round the walls if need be, and attacks when it can. */
  private chase(world: World): void {
    const { cave, student } = world;
    const { range, speed } = this.traits;
    if (isWithin(this, student, range) && cave.isClear(this, student)) {
      this.bearing = bearingOf(this, student);
      return this.become('attacking');
    }
    if (this.age % LOOK_TICKS === 0)
      this.bearing = cave.isClear(this, student) ? bearingOf(this, student) : this.sniff(world);
    this.walk(cave, this.bearing, speed);
  }

  /** Strolls, and every second takes a new way, more often than not along the scent. */
  private wander(world: World): void {
    const { random, cave } = world;
    if (this.age % SECOND === 0)
      this.bearing = asBearing(this.sniff(world) + random.below(90) - random.below(90));
    this.walk(cave, this.bearing, ((2 * this.traits.speed) / 3) | 0);
  }

  /** The bearing of the next cell on the way to the student. */
  private sniff({ cave, scent }: World): number {
    const next = cave.downhill(cave.cellUnder(this), (cell) => scent.stepsFrom(cell));
    return bearingOf(this, cave.pointOf(next));
  }
}
