// The plain data that goes into and comes out of a classic game.
import type { GameState } from '../core/Game.js';
import type { Position } from '../core/geometry.js';
import type { RandomState } from '../core/RandomStream.js';
import type { MazeLevel } from './MazeLevel.js';
import type { IntrepidStudent } from './people/IntrepidStudent.js';
import type { TA } from './people/TA.js';

/** What, besides the maze, fixes a game. */
export interface MazeOptions {
  /** Any text. */
  readonly seed: string;
  /** TAs on each level, from 0 to 1,000. The default is 2. */
  readonly tas?: number;
  /** Skills on each level, from 0 to 1,000. The default is 3. */
  readonly skills?: number;
  /** Makes each TA of each set-up, in place of `new TA(random)`. The maze then puts it on its cell. */
  readonly createTA?: (context: TAContext) => TA;
}

/** What a TA of your own may look at. */
export interface TAContext {
  /** Draws from the game's own stream, so that a seed still fixes the game. */
  readonly random: () => number;
  readonly student: IntrepidStudent;
  readonly level: MazeLevel;
}

/** The events that carry nothing but their type. */
type PlainEventType =
  | 'blocked'
  | 'no-skill'
  | 'no-ladder'
  | 'unknown-key'
  | 'game-over'
  | 'demonstrate'
  | 'climb'
  | 'pickup'
  | 'escaped';

/** What can happen in a turn. `failed` and `caught` say where, as the level is reset by then. */
export type MazeEvent =
  | { readonly type: PlainEventType }
  | { readonly type: 'failed'; readonly at: Position }
  | { readonly type: 'caught'; readonly at: Position; readonly ta: Position };

/** How often the student has been caught, and has failed the Instructor. */
export type Tally = { readonly catches: number; readonly failures: number };

/** All that a player can see of a classic game. */
export interface MazeState extends GameState {
  level: number;
  student: Position;
  /** Skills held. */
  held: number;
  /** Safe turns to come. */
  appeased: number;
  /** In the same order from turn to turn. */
  tas: Position[];
  skills: Position[];
}

/** The state, and the hidden things that decide what comes next. */
export interface MazeSnapshot extends MazeState, Tally {
  /** How many times each level has been set up. */
  setUps: number[];
  random: RandomState;
}
