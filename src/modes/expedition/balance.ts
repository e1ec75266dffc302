// Every number of the expedition. A recording carries this table, so changing it breaks none.
import { InputError } from '../../core/text/InputError.js';

export const BALANCE = {
  cave: { levels: 3, height: 38, width: 64 },
  student: { health: 100, energy: 60, energyPerTurn: 1, sight: 8 },
  /** `hit` is the chance that a blow lands. */
  weapons: {
    sword: { hit: 0.66, damage: 5 },
    bow: { hit: 1, damage: 3 },
    staff: { hit: 0.49, damage: 9 },
  },
  /** Armour is taken off each blow, but not off spells. `share` weighs how common a kind is. */
  monsters: {
    goblin: { health: 6, armour: 0, share: 5 },
    troll: { health: 14, armour: 1, share: 2 },
    lich: { health: 10, armour: 0, share: 2 },
  },
  /** In steps, but for `trail`: the turns that a monster keeps chasing what it cannot see. */
  senses: { wake: 6, attack: 2, scent: 14, sleep: 22, trail: 8, turnChance: 0.25 },
  spawner: { most: 25, cellsPerSleeper: 90, everyTurns: 14, nearest: 9, farthest: 14 },
  dropChance: 0.25,
  bolt: { range: 4, damage: 2 },
  thunder: { radius: 4, damage: 7, cost: 40 },
  /** A cavern is large if `cavernCells` of it lie `clearance` steps or more from any wall. */
  runes: { clearance: 3, cavernCells: 6, spacing: 20, most: 12, radius: 7, healing: 10 },
  deadWalls: { cellsPerStretch: 90, length: 6, wake: 3, damage: 3 },
  rubble: { cellsPerPile: 70, ambushChance: 0.4 },
  stones: { cellsPerStone: 30 },
};

export type Balance = typeof BALANCE;
export type MonsterKind = keyof Balance['monsters'];

const LARGEST_NUMBER = 300;
/** The numbers that are chances, each with the least that it may be. Rare hits make endless duels. */
const CHANCES: Readonly<Record<string, number>> = {
  hit: 0.05,
  turnChance: 0,
  dropChance: 0,
  ambushChance: 0,
};
/** The numbers on which the cost of a turn or a level grows fast, each with the most that it may be. */
const COSTLY: Readonly<Record<string, number>> = {
  levels: 20,
  sight: 20,
  wake: 20,
  scent: 60,
  most: 100,
};

/**
 * A table from a file, once it is known to have the right shape and numbers that can be played.
 * Recorded tables will lack any number that is added to BALANCE: fill in here the value that plays as before.
 */
export function checkedBalance(table: unknown): Balance {
  checkPart(table, BALANCE, ['balance']);
  return table as Balance;
}

/** Throws an InputError unless a value is like the part of BALANCE that is at the same path. */
function checkPart(value: unknown, model: object | number, path: readonly string[]): void {
  const fits =
    typeof model === 'number'
      ? typeof value === 'number' && isPlayable(path[path.length - 1], value)
      : value instanceof Object && Object.keys(value).length === Object.keys(model).length;
  if (!fits)
    throw new InputError(`the expedition's table of numbers is damaged at "${path.join('.')}"`);
  for (const [name, part] of Object.entries(model))
    checkPart(Reflect.get(value as object, name), part, [...path, name]);
}

/** Whether the number of this name may have a value. */
function isPlayable(name: string, value: number): boolean {
  if (name in CHANCES) return value >= CHANCES[name] && value <= 1;
  const least = name === 'armour' ? 0 : 1;
  return Number.isInteger(value) && value >= least && value <= (COSTLY[name] ?? LARGEST_NUMBER);
}
