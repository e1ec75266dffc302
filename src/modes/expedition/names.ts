// Monsters' names.
import type { RandomStream } from '../../core/RandomStream.js';
import type { MonsterKind } from './balance.js';

/** A name is one syllable from each list. Their order is part of what a seed means. */
const SYLLABLES: Readonly<Record<MonsterKind, readonly string[]>> = {
  goblin: ['Snib Grep Zik Nub Wex Pim Skab Yak', 'ble nit let zo wick fle kin'],
  troll: ['Mal Bor Heap Dru Thun Gor Ulm', 'lo ga bu ro', 'ck mp g dge'],
  lich: ['Ser Vy Null Xa Oth Ise', 'a ve si lu', 'thar mir pex dra'],
};

/** Draws a name that sounds like its kind. */
export function drawName(kind: MonsterKind, random: RandomStream): string {
  return SYLLABLES[kind].map((choices) => random.pick(choices.split(' '))).join('');
}
