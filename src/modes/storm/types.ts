// The plain data that comes out of a storm. docs/storm.md describes it.
import type { GameState } from '../../core/Game.js';
import type { Position } from '../../core/geometry.js';
import type { BugState } from './bugs/Bug.js';
import type { UpgradeName } from './upgrades.js';
import type { BugKind } from './world/World.js';

/** Which bug, and where it was. */
interface BugTag {
  readonly id: number;
  readonly kind: BugKind;
  readonly at: Position;
}

export type StormEvent =
  | { readonly type: 'unknown-key' | 'game-over' | 'no-energy' | 'no-offer' }
  | { readonly type: 'thunder' | 'parry' | 'unsealed' | 'escaped' | 'defeated' }
  | { readonly type: 'hurt'; readonly damage: number; readonly by: BugKind | 'wall' }
  | { readonly type: 'kill'; readonly monster: BugTag }
  | {
      readonly type: 'rune';
      readonly at: Position;
      readonly healed: number;
      readonly destroyed: number;
    }
  | { readonly type: 'last-stand'; readonly seconds: number }
  | { readonly type: 'new-bug'; readonly kind: BugKind }
  | { readonly type: 'upgrade'; readonly upgrade: UpgradeName };

/** A `position` is a row and a column with their fractions, and a bearing is in degrees. */
export interface StormState extends GameState {
  student: Position;
  position: Position;
  heading: number | null;
  aim: number;
  firing: boolean;
  health: number;
  energy: number;
  kills: number;
  runes: { at: Position; lit: boolean; charge: number }[];
  monsters: (BugTag & { position: Position; state: BugState; health: number; visible: boolean })[];
  bolts: { position: Position }[];
  spits: { position: Position; bearing: number }[];
  offers: UpgradeName[];
  upgrades: UpgradeName[];
  lastStand: number | null;
}
