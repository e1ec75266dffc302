// Duels, and their odds.
import type { RandomStream } from '../../core/RandomStream.js';
import type { Balance } from './balance.js';
import type { Fighter } from './people/Fighter.js';
import type { Blow } from './types.js';

type Stats = Pick<Fighter, 'health' | 'weapon' | 'armour'>;

/** How a duel is likely to go for the student. */
export interface Odds {
  readonly winChance: number;
  /** Whether no luck can lose it. A chance within rounding error of 1 does not say so. */
  readonly isSafe: boolean;
  /** The health that it costs, on average. */
  readonly cost: number;
}

type Means = Omit<Odds, 'isSafe'>;

/** Trades blows, the student's first, until one of the two falls. Both are hurt accordingly. */
export function fight(
  student: Fighter,
  monster: Fighter,
  { weapons }: Balance,
  random: RandomStream,
): Blow[] {
  const blows: Blow[] = [];
  for (
    let [attacker, defender] = [student, monster];
    attacker.isAlive;
    [attacker, defender] = [defender, attacker]
  ) {
    const damage =
      random.next() < weapons[attacker.weapon].hit ? damageOf(attacker, defender, weapons) : 0;
    defender.hurt(damage);
    blows.push({ by: attacker === student ? 'student' : 'monster', damage });
  }
  return blows;
}

/** The exact odds of `fight`, worked out without a draw. */
export function oddsOf(student: Stats, monster: Stats, { weapons }: Balance): Odds {
  const [ours, theirs] = [weapons[student.weapon].hit, weapons[monster.weapon].hit];
  const [dealt, taken] = [damageOf(student, monster, weapons), damageOf(monster, student, weapons)];
  const known = new Map<number, Means>();
  const from = (health: number, foe: number): Means => {
    if (health <= 0) return { winChance: 0, cost: student.health };
    const key = health * (monster.health + 1) + foe;
    const cached = known.get(key);
    if (cached) return cached;
    // A round in which both miss changes nothing, so it is left out and the rest are scaled up.
    const rounds: [number, Means][] = [[(1 - ours) * theirs, from(health - taken, foe)]];
    if (foe <= dealt) rounds.push([ours, { winChance: 1, cost: student.health - health }]);
    else
      rounds.push(
        [ours * theirs, from(health - taken, foe - dealt)],
        [ours * (1 - theirs), from(health, foe - dealt)],
      );
    const mean = (field: keyof Means): number =>
      rounds.reduce((sum, [chance, odds]) => sum + chance * odds[field], 0) /
      (1 - (1 - ours) * (1 - theirs));
    const odds = { winChance: mean('winChance'), cost: mean('cost') };
    known.set(key, odds);
    return odds;
  };
  const mostTaken = (Math.ceil(monster.health / dealt) - 1) * taken;
  return {
    ...from(student.health, monster.health),
    isSafe: ours === 1 && mostTaken < student.health,
  };
}

/** What a blow does if it lands: at least 1, so that every duel ends. */
function damageOf(attacker: Stats, defender: Stats, weapons: Balance['weapons']): number {
  return Math.max(1, weapons[attacker.weapon].damage - defender.armour);
}
