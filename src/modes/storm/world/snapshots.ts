// An arena as plain data: taking it, checking one from a file, and going back to it.
import * as v from 'valibot';
import { OUTCOMES } from '../../../core/Game.js';
import { RandomStream, type RandomState } from '../../../core/RandomStream.js';
import { listOf, streamShape, whole } from '../../../maze/snapshotShapes.js';
import type { Arena } from './Arena.js';
import { FOOTPRINT } from './Body.js';
import { Bug, BUG_STATES } from '../bugs/Bug.js';
import { BREEDS } from '../bugs/breeds.js';
import { Spit } from '../bugs/Spit.js';
import { MOST_BUGS } from '../bugs/Swarm.js';
import type { StormCave } from '../cave/StormCave.js';
import { CHOICE_KEYS } from '../inputs.js';
import { lastStandTicksIn, LIGHTING_TICKS } from '../cave/Runes.js';
import type { Point } from './space.js';
import { Bolt } from '../spells/Bolt.js';
import { THUNDER } from '../spells/Thunder.js';
import { FULL_ENERGY, FULL_HEALTH } from './Student.js';
import { UPGRADE_NAMES } from '../upgrades.js';
import type { BugKind } from './World.js';

/** More than can ever be in the air. */
const MOST_SHOTS = 2000;
const POINT = v.object({ x: v.number(), y: v.number() });

/** Each thing in it is the fields of its object. */
export interface ArenaSnapshot {
  readonly turn: number;
  readonly kills: number;
  readonly student: object;
  readonly wand: object;
  readonly thunder: number;
  readonly bolts: readonly object[];
  readonly bugs: readonly { readonly breed: BugKind }[];
  readonly spits: readonly object[];
  readonly nextId: number;
  readonly charges: readonly number[];
  readonly lastStand: number | null;
  readonly random: RandomState;
}

/** All that has changed in an arena, but for its kit, which follows from the upgrades. */
export function snapshotOf(arena: Arena): ArenaSnapshot {
  const { turn, kills, student, wand, thunder, bolts, swarm, runes, random } = arena;
  return {
    turn,
    kills,
    student: { ...student },
    wand: { ...wand },
    thunder: thunder.left,
    bolts: bolts.map((bolt) => ({ ...bolt })),
    bugs: swarm.bugs.map((bug) => ({ ...bug, breed: bug.traits.kind })),
    spits: swarm.spits.map((spit) => ({ ...spit })),
    nextId: swarm.nextId,
    charges: runes.all.map(({ charge }) => charge),
    lastStand: runes.lastStand,
    random: random.save(),
  };
}

/** The inverse of `snapshotOf`. */
export function restoreArena(arena: Arena, snapshot: ArenaSnapshot): void {
  const { swarm, cave } = arena;
  arena.turn = snapshot.turn;
  arena.kills = snapshot.kills;
  Object.assign(arena.student, snapshot.student);
  Object.assign(arena.wand, snapshot.wand);
  arena.thunder.left = snapshot.thunder;
  arena.bolts = snapshot.bolts.map((fields) => Object.assign(new Bolt(0, 0, 0, 0), fields));
  swarm.bugs = snapshot.bugs.map(({ breed, ...fields }) =>
    Object.assign(new Bug(0, BREEDS[breed], cave.start, 0), fields),
  );
  swarm.spits = snapshot.spits.map((fields) => Object.assign(new Spit(0, 0, 0), fields));
  swarm.nextId = snapshot.nextId;
  arena.runes.restore(snapshot.charges, snapshot.lastStand);
  arena.random = RandomStream.restore(snapshot.random);
  arena.traces = [];
}

/** A storm in this cave. The objects are strict, as their fields are copied on to live ones. */
export function stormSnapshotShape(cave: StormCave): v.GenericSchema {
  const bearing = whole(0, 359);
  const placed = (half: number, fields: v.ObjectEntries): v.GenericSchema =>
    v.intersect([
      v.strictObject({ x: whole(), y: whole(), ...fields }),
      v.custom<Point>((at) => v.is(POINT, at) && cave.fits(at.x, at.y, half)),
    ]);
  const counts = (...names: string[]): v.ObjectEntries =>
    Object.fromEntries(names.map((name) => [name, whole()]));
  const upgrade = v.picklist(UPGRADE_NAMES);
  return v.object({
    outcome: v.picklist(OUTCOMES),
    offers: listOf(upgrade, CHOICE_KEYS.length),
    upgrades: listOf(upgrade, cave.runes.length),
    ...counts('turn', 'kills', 'nextId'),
    student: placed(FOOTPRINT, {
      health: whole(0, FULL_HEALTH),
      energy: whole(0, FULL_ENERGY),
      heading: v.nullable(bearing),
      ...counts('grace', 'shieldWait', 'exposure'),
    }),
    wand: v.strictObject({ bearing, isAuto: v.boolean(), isFiring: v.boolean(), wait: whole() }),
    thunder: whole(0, THUNDER.ticks),
    bolts: listOf(
      placed(0, { bearing, pierced: v.array(whole()), ...counts('damage', 'age', 'bounces') }),
      MOST_SHOTS,
    ),
    bugs: listOf(
      placed(FOOTPRINT, {
        breed: v.picklist(Object.keys(BREEDS)),
        bearing,
        state: v.picklist(BUG_STATES),
        ...counts('id', 'health', 'age', 'chill', 'flinch'),
      }),
      MOST_BUGS,
    ),
    spits: listOf(placed(0, { bearing, age: whole() }), MOST_SHOTS),
    charges: v.pipe(v.array(whole(0, LIGHTING_TICKS)), v.length(cave.runes.length)),
    lastStand: v.nullable(whole(0, lastStandTicksIn(cave))),
    random: streamShape(),
  });
}
