// The plain data of a run: how it stands, and what can happen in it.
import type { Outcome } from '../../core/Game.js';
import type { Position } from '../../core/geometry.js';
import type { Moment } from '../rooms/Room.js';
import type { CardRoom } from './CardRoom.js';
import type { Card } from './cards.js';
import type { FloorPlan, Offer, Place } from './FloorPlan.js';
import type { Habit } from './habits.js';

export const LIVES = 3;
export const GIVE_UP_KEY = 'R';

/** All of a run but the floor in play. */
export interface Progress {
  readonly place: Place;
  /** How many floors are behind the student. It is above the depth while a door is to be chosen. */
  readonly passed: number;
  readonly lives: number;
  readonly score: number;
  /** How many cards the Instructor is still waiting for. */
  readonly owed: number;
  readonly losses: readonly { readonly cause: Loss['cause']; readonly depth: number }[];
  readonly habits: readonly Habit[];
  /** The hand with which the student came to this depth. */
  readonly brought: readonly Card[];
  /** The turns that the last floor left, and those that this one allows. */
  readonly leftOver: number;
  readonly allowed: number;
}

/** A run as a player finds it. */
export interface Standing {
  readonly progress: Progress;
  readonly room: CardRoom;
  readonly outcome: Outcome;
  readonly turn: number;
  readonly bell: number;
  readonly floorTurn: number;
  readonly isOnFloor: boolean;
  readonly offers: readonly Offer[];
  legalKeys(): string[];
}

/** A floor that cost a life, with all that a search for the way out needs. */
export interface Loss {
  readonly cause: 'caught' | 'bell' | 'gave-up';
  readonly plan: FloorPlan;
  readonly habits: readonly string[];
  readonly allowed: number;
  /** Each is one turn on, from the start to the loss itself. */
  readonly moments: readonly Moment[];
}

/** Why an input is refused. */
type Refusal =
  'blocked' | 'no-ladder' | 'no-card' | 'no-target' | 'choose-first' | 'unknown-key' | 'game-over';

/** What can happen in a run. */
export type DegreeEvent =
  | { readonly type: Refusal }
  | { readonly type: 'climb' | 'office-hours' | 'escaped' | 'defeated' }
  | { readonly type: 'bell' | 'gave-up' }
  | { readonly type: 'caught'; readonly at: Position; readonly ta: Position; readonly kind: string }
  | { readonly type: 'card' | 'pickup' | 'give'; readonly card: string }
  | { readonly type: 'habit'; readonly habit: string }
  | { readonly type: 'floor'; readonly depth: number; readonly name: string }
  | { readonly type: 'term'; readonly term: number; readonly scored: number };
