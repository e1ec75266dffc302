// What the student can do, and the upgrades that change it.
import { CELL } from './world/space.js';
import { SECOND } from './world/time.js';

/** Before any upgrade. */
const FIRST_KIT = {
  speed: 150,
  damage: 10,
  /** Ticks from one bolt to the next, while walking and while standing still. */
  reload: 7,
  reloadAtRest: 7,
  /** Weaker bolts that fly on each side of the main one. */
  sideBolts: 0,
  /** How many bugs a bolt goes through, and how many walls it comes back from. */
  pierces: 0,
  bounces: 0,
  /** The degrees that a bolt turns in every other tick, towards a bug. */
  homing: 0,
  /** How far a burst hurts. */
  blast: 0,
  /** For how many ticks a hit slows a bug. */
  chill: 0,
  sparks: 0,
  /** To how many bugs lightning jumps from a kill. */
  arcs: 0,
  /** The health that every fourth kill gives. */
  leech: 0,
  thunderCost: 60,
  /** Ticks until a spent shield is back; with 0 there is none. */
  shieldTime: 0,
};

export type Kit = typeof FIRST_KIT;

/** Something that a rune offers. It may be taken again, and then does more. */
interface Upgrade {
  readonly title: string;
  readonly help: string;
  improve(kit: Kit): void;
}

export const UPGRADES = {
  fork: {
    title: 'Fork',
    help: 'Two weaker bolts fan out beside each one.',
    improve: (kit) => kit.sideBolts++,
  },
  pierce: {
    title: 'Deep Search',
    help: 'Bolts go on through two more bugs.',
    improve: (kit) => (kit.pierces += 2),
  },
  bounce: {
    title: 'Recursion',
    help: 'Bolts come back off the walls, and stronger.',
    improve: (kit) => (kit.bounces += 2),
  },
  homing: {
    title: 'Autocomplete',
    help: 'Bolts curve towards bugs, and hit a bit harder.',
    improve(kit) {
      kit.homing += 18;
      kit.damage += 2;
    },
  },
  blast: {
    title: 'Overflow',
    help: 'A burst hurts every bug near it.',
    improve: (kit) => (kit.blast = Math.max(kit.blast, CELL) + 800),
  },
  chill: {
    title: 'Breakpoint',
    help: 'A bug that you hit slows to half speed.',
    improve: (kit) => (kit.chill += 2 * SECOND),
  },
  sparks: {
    title: 'While Loop',
    help: 'Two sparks circle you, and burn what they touch.',
    improve: (kit) => (kit.sparks += 2),
  },
  arcs: {
    title: 'Linked List',
    help: 'Lightning jumps from a bug that you shoot dead.',
    improve: (kit) => kit.arcs++,
  },
  leech: {
    title: 'Garbage Collector',
    help: 'Every fourth kill heals you a little.',
    improve: (kit) => kit.leech++,
  },
  cache: {
    title: 'Cache',
    help: 'Thunder costs a third less energy.',
    improve: (kit) => (kit.thunderCost -= Math.floor(kit.thunderCost / 3)),
  },
  shield: {
    title: 'Try/Catch',
    help: 'A shield takes one blow, and comes back later.',
    improve: (kit) => (kit.shieldTime = Math.ceil(((kit.shieldTime || 12 * SECOND) * 2) / 3)),
  },
  turret: {
    title: 'Busy Wait',
    help: 'You fire much faster while you stand still.',
    improve: (kit) => (kit.reloadAtRest = Math.ceil(kit.reloadAtRest / 2)),
  },
  haste: {
    title: 'Overclock',
    help: 'You walk faster than a beetle runs.',
    improve: (kit) => (kit.speed += 30),
  },
} satisfies Record<string, Upgrade>;

export type UpgradeName = keyof typeof UPGRADES;
export const UPGRADE_NAMES = Object.keys(UPGRADES) as UpgradeName[];

/** The upgrades that would still change a kit. */
export function upgradesOpenTo(kit: Kit): UpgradeName[] {
  return UPGRADE_NAMES.filter((name) => {
    const improved = { ...kit };
    UPGRADES[name].improve(improved);
    return JSON.stringify(improved) !== JSON.stringify(kit);
  });
}

/** The kit after some upgrades. */
export function kitWith(upgrades: readonly UpgradeName[]): Kit {
  const kit = { ...FIRST_KIT };
  for (const name of upgrades) UPGRADES[name].improve(kit);
  return kit;
}
