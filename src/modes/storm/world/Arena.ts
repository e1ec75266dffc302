// Everything in a storm's cave, and what one tick does to it.
import type { RandomStream } from '../../../core/RandomStream.js';
import { Scent } from '../../../maze/search/Scent.js';
import type { Bug } from '../bugs/Bug.js';
import { Spit } from '../bugs/Spit.js';
import { kindsAt, Swarm } from '../bugs/Swarm.js';
import type { StormCave } from '../cave/StormCave.js';
import { Runes, type SlowRune } from '../cave/Runes.js';
import { CELL, cellOf, isWithin, type Point } from './space.js';
import type { Bolt } from '../spells/Bolt.js';
import { burnWithSparks } from '../spells/sparks.js';
import { Thunder } from '../spells/Thunder.js';
import { Wand } from '../spells/Wand.js';
import { GRACE_TICKS, Student } from './Student.js';
import { SECOND } from './time.js';
import type { StormEvent } from '../types.js';
import { kitWith } from '../upgrades.js';
import { nearestTarget, targetsTouching, type BugKind, type Trace, type World } from './World.js';

/** In steps. A bug that the scent does not reach falls asleep. */
const SCENT_REACH = 30;
const STING_DAMAGE = 3;
export const FLARE = { reach: 14 * CELL, healing: 15 };
const ARC = { reach: 5 * CELL, damage: 10 };
const KILLS_PER_LEECH = 4;

/** The World itself. It knows nothing of inputs, or of winning. */
export class Arena implements World {
  turn = 0;
  kills = 0;
  kit = kitWith([]);
  bolts: Bolt[] = [];
  /** Those of the last second. They have no effect on play. */
  traces: Trace[] = [];
  readonly student: Student;
  readonly wand = new Wand();
  readonly thunder = new Thunder();
  readonly swarm = new Swarm();
  readonly runes: Runes;
  readonly scent: Scent;
  private events: StormEvent[] = [];

  constructor(
    readonly cave: StormCave,
    public random: RandomStream,
  ) {
    this.student = new Student(cave.start);
    this.runes = new Runes(cave);
    this.scent = new Scent(cave.terrain, cave.terrain.open, SCENT_REACH);
  }

  /** The bugs. */
  get targets(): readonly Bug[] {
    return this.swarm.bugs;
  }

  /** While a rune is lighting, and in the last stand. */
  get isAlarmed(): boolean {
    return this.runes.isLoud;
  }

  /** The student and their spells go first, so that a bug which is killed in time never bites. */
  tick(): StormEvent[] {
    const { cave, student, scent, runes } = this;
    this.events = [];
    this.turn++;
    while (this.traces[0]?.turn < this.turn - SECOND) this.traces.shift();
    student.act(cave, this.kit, this.turn);
    if (scent.cells[0] !== cave.cellUnder(student)) scent.spreadFrom(cave.cellUnder(student));
    this.bolts.push(...this.wand.act(this));
    this.bolts = this.bolts.filter((bolt) => bolt.fly(this));
    this.thunder.act(this);
    if (this.kit.sparks > 0) burnWithSparks(this);
    this.tendRunes();
    if (runes.areAllLit) return this.events;
    this.swarm.act(this, runes.stage);
    if (student.isStung) this.harm(STING_DAMAGE, 'wall');
    return this.events;
  }

  /** As World says. */
  attackStudent(damage: number, by: BugKind): void {
    const { student, kit } = this;
    if (student.grace > 0) return;
    student.grace = GRACE_TICKS;
    if (!student.isShielded(kit)) return this.harm(damage, by);
    student.shieldWait = kit.shieldTime;
    this.leaveTrace('parry', student);
    this.events.push({ type: 'parry' });
  }

  /** As World says. */
  wound(bug: Bug, damage: number, bearing?: number): void {
    if (!bug.isAlive) return;
    bug.hurt(this, damage, bearing);
    if (bug.health > 0) return;
    this.kill(bug);
    this.arcFrom(bug);
    bug.breed.onSquashed(bug, this);
  }

  /** As World says. */
  smite(middle: Point, reach: number): number {
    const struck = targetsTouching(this.targets, middle, reach);
    for (const bug of struck) {
      this.kill(bug);
      this.leaveTrace('lightning', bug);
    }
    this.swarm.spits = this.swarm.spits.filter((spit) => !isWithin(spit, middle, reach));
    return struck.length;
  }

  /** As World says. */
  hatch(kind: BugKind, at: Point): void {
    this.swarm.add(kind, at, this.turn, this.runes.stage)?.become('chasing');
  }

  /** As World says. */
  spit({ x, y }: Point, bearing: number): void {
    this.swarm.spits.push(new Spit(x, y, bearing));
  }

  /** The points are copied, as bodies move on. */
  leaveTrace(kind: Trace['kind'], { x, y }: Point, from?: Point): void {
    this.traces.push({
      kind,
      at: { x, y },
      turn: this.turn,
      from: from && { x: from.x, y: from.y },
    });
  }

  /** Takes health from the student. */
  private harm(damage: number, by: BugKind | 'wall'): void {
    this.student.changeHealth(-damage);
    this.leaveTrace('wound', this.student);
    this.events.push({ type: 'hurt', damage, by });
  }

  /** Ends a bug's life, and counts it. */
  private kill(bug: Bug): void {
    bug.health = 0;
    bug.become('dying');
    if (++this.kills % KILLS_PER_LEECH === 0) this.student.changeHealth(this.kit.leech);
    this.events.push({
      type: 'kill',
      monster: { id: bug.id, kind: bug.traits.kind, at: cellOf(bug) },
    });
  }

  /** Sends lightning from a dead bug to the nearest others. A kill by that sends more. */
  private arcFrom(dead: Bug): void {
    const reached = new Set<unknown>();
    while (reached.size < this.kit.arcs) {
      const next = nearestTarget(this.targets, dead, ARC.reach, (bug) => !reached.has(bug));
      if (!next) return;
      reached.add(next);
      this.leaveTrace('arc', next, dead);
      this.wound(next, ARC.damage);
    }
  }

  /** Lets the runes have their tick, and tells what came of it. */
  private tendRunes(): void {
    const { runes, events } = this;
    const { lastStand, stage } = runes;
    const lit = runes.act(this.student);
    if (lastStand === null && runes.lastStand !== null)
      events.push({ type: 'last-stand', seconds: runes.lastStand / SECOND });
    if (lastStand === 1) events.push({ type: 'unsealed' });
    if (!lit) return;
    this.flare(lit);
    for (const kind of new Set(kindsAt(runes.stage.percent)))
      if (!kindsAt(stage.percent).includes(kind) && !runes.areAllLit)
        events.push({ type: 'new-bug', kind });
  }

  /** A rune that is lit clears the bugs round it, and heals. */
  private flare({ at, place }: SlowRune): void {
    const { student } = this;
    const destroyed = this.smite(place, FLARE.reach);
    const before = student.health;
    student.changeHealth(FLARE.healing);
    this.leaveTrace('flare', place);
    this.events.push({ type: 'rune', at, healed: student.health - before, destroyed });
  }
}
