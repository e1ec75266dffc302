// What every bug does: wander, chase, attack, sleep and die.
import { Body } from '../world/Body.js';
import { asBearing, bearingOf, isWithin, type Point } from '../world/space.js';
import { SECOND } from '../world/time.js';
import type { BugKind, Target, World } from '../world/World.js';

export const BUG_STATES = ['wandering', 'chasing', 'attacking', 'asleep', 'dying'] as const;
export type BugState = (typeof BUG_STATES)[number];

export const DYING_TICKS = 12;
/** In steps by the scent: a bug notices the student this near, and gives up this far. */
const NOTICE_STEPS = 13;
const GIVE_UP_STEPS = 24;
/** A chaser takes its bearing this often, so it can be side-stepped. */
const LOOK_TICKS = 5;
const FLINCH_TICKS = 3;
/** How far each point of damage knocks it, and the farthest. */
const KNOCK_BACK = { each: 25, most: 300 };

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

/** What the bugs of one kind share. An attack is a wind-up, a strike and a recovery, each asked for once a tick. */
export interface Breed {
  readonly traits: Traits;
  windUp(bug: Bug, world: World): void;
  strike(bug: Bug, world: World): void;
  recover(bug: Bug, world: World): void;
  /** Called when anything but thunder or a rune kills it. */
  onSquashed(bug: Bug, world: World): void;
}

/** One bug. Its breed says how it differs from the others. */
export class Bug extends Body implements Target {
  state: BugState = 'wandering';
  /** The ticks that it has been in its state. */
  age = 0;
  bearing = 0;
  /** The ticks left in which it is slowed, and in which it shows a hit. */
  chill = 0;
  flinch = 0;

  /** `toughness` is its health in percent of its breed's. */
  constructor(
    readonly id: number,
    readonly breed: Breed,
    { x, y }: Point,
    toughness: number,
  ) {
    super(x, y, Math.floor((breed.traits.health * toughness) / 100));
  }

  /** The numbers of its breed. */
  get traits(): Traits {
    return this.breed.traits;
  }

  /** Its radius. */
  get size(): number {
    return this.traits.size;
  }

  /** False once it is dying. */
  get isAlive(): boolean {
    return this.state !== 'dying';
  }

  /** Whether it is after the student. */
  get isAngry(): boolean {
    return this.state === 'chasing' || this.state === 'attacking';
  }

  /** Lives through one tick. A chilled bug loses every other one. */
  act(world: World): void {
    if (this.flinch > 0) this.flinch--;
    if (this.chill > 0) this.chill--;
    if (this.chill > 0 && world.turn % 2 === 0 && this.isAlive) return;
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
    if (bearing !== undefined)
      this.walk(world.cave, bearing, Math.min(KNOCK_BACK.most, damage * KNOCK_BACK.each));
    if (this.state !== 'attacking') this.become('chasing');
  }

  /** Enters a state, unless it is in it. */
  become(state: BugState): void {
    if (state !== this.state) this.age = 0;
    this.state = state;
  }

  /** Goes through the three parts of an attack. */
  private attack(world: World): void {
    const { windUp, rest } = this.traits;
    if (this.age < windUp) this.breed.windUp(this, world);
    else if (this.age === windUp) this.breed.strike(this, world);
    else if (this.age < windUp + rest) this.breed.recover(this, world);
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
    if (this.age === 1 || this.age % LOOK_TICKS === 0)
      this.bearing = cave.isClear(this, student) ? bearingOf(this, student) : this.sniff(world);
    this.walk(cave, this.bearing, speed);
  }

  /** Strolls, and every second takes a new way, to one side or the other of the scent. */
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
