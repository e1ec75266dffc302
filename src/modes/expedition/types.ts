// The plain data that comes out of an expedition. docs/expedition.md describes it.
import type { Position } from '../../core/geometry.js';
import type { RandomState } from '../../core/RandomStream.js';
import type { MazeState } from '../../maze/mazeTypes.js';
import type { MonsterKind } from './balance.js';
import type { Weapon } from './weapons.js';

export const MOODS = ['asleep', 'wandering', 'chasing', 'attacking'] as const;
export type Mood = (typeof MOODS)[number];

/** Whether a monster in this mood is after the student. */
export function isHunting(mood: Mood): boolean {
  return mood === 'chasing' || mood === 'attacking';
}

/** Which monster an event is about, and where it stood. */
export interface MonsterTag {
  readonly id: number;
  readonly kind: MonsterKind;
  readonly name: string;
  readonly at: Position;
}

/** A monster as the state shows it. */
export interface MonsterState extends MonsterTag {
  readonly health: number;
  readonly state: Mood;
}

/** With what it has in mind. `heading` indexes DIRECTIONS. */
export interface MonsterSnapshot extends MonsterState {
  readonly trail: number;
  readonly heading: number;
}

/** A weapon on the floor. */
export interface Drop {
  readonly at: Position;
  readonly weapon: Weapon;
}

/** One blow of a duel. A miss does 0 damage. */
export interface Blow {
  readonly by: 'student' | 'monster';
  readonly damage: number;
}

export type RefusalType =
  'blocked' | 'no-ladder' | 'locked' | 'no-energy' | 'no-weapon' | 'unknown-key' | 'game-over';

export type ExpeditionEvent =
  | { readonly type: RefusalType | 'climb' | 'unlocked' | 'turned-away' | 'escaped' | 'defeated' }
  | {
      readonly type: 'bolt';
      readonly at: Position;
      readonly damage: number;
      readonly monster?: MonsterTag;
    }
  | { readonly type: 'thunder'; readonly damage: number; readonly monsters: readonly MonsterTag[] }
  | { readonly type: 'duel'; readonly monster: MonsterTag; readonly blows: readonly Blow[] }
  | { readonly type: 'kill'; readonly monster: MonsterTag; readonly dropped?: Weapon }
  | { readonly type: 'ambush'; readonly monster: MonsterTag }
  | {
      readonly type: 'rune';
      readonly at: Position;
      readonly healed: number;
      readonly destroyed: number;
    }
  | { readonly type: 'swap'; readonly weapon: Weapon }
  | { readonly type: 'wall-bite'; readonly damage: number };

/** The classic fields, always empty here, and the expedition's own. */
export interface ExpeditionState extends MazeState {
  health: number;
  energy: number;
  kills: number;
  weapon: Weapon;
  runes: { at: Position; lit: boolean }[];
  monsters: (MonsterState & { visible: boolean })[];
  drops: Drop[];
}

/** The fields that the state, the view and the snapshot share. */
export type Figures = Pick<
  ExpeditionState,
  'outcome' | 'turn' | 'level' | 'student' | 'health' | 'energy' | 'kills' | 'weapon'
>;

/** What has changed on a level since it was furnished. */
export interface CaveSnapshot {
  readonly runes: ExpeditionState['runes'];
  readonly stirredRubble: readonly Position[];
  readonly drops: readonly Drop[];
}

/** All that decides what comes next. */
export interface ExpeditionSnapshot extends CaveSnapshot, Figures {
  readonly monsters: readonly MonsterSnapshot[];
  readonly nextId: number;
  /** The lengths of the stretches of cells, in reading order, that are by turns unseen and seen. */
  readonly seen: readonly number[];
  readonly random: RandomState;
}
