// What a way of playing must offer, so that no driver needs to know which one it drives.
import type { GenericSchema } from 'valibot';
import type { Diagnostic } from '../core/files/Diagnostic.js';
import type { Game, GameEvent, RestorableGame } from '../core/Game.js';
import type { Bot } from './Bot.js';
import type { Solution } from './classic/solver/solve.js';

/** All that fixes a game, as plain JSON. It holds texts, never paths, so it stands alone. */
export interface GameSpec {
  readonly mode: string;
  readonly seed: string;
  readonly options: Readonly<Record<string, unknown>>;
  readonly sources: { readonly maze?: string; readonly scenario?: string; readonly words?: string };
  /** Set if the maze was made from the seed: how, and whether it is the one of a day. It has no effect on play. */
  readonly generated?: { readonly style: string; readonly isDaily?: boolean };
  /** What to call the game, such as its file's name. It has no effect on play. */
  readonly title: string;
}

/** A spec that has been read and found playable. */
export interface PreparedGame {
  readonly mode: Mode;
  /** With every default filled in. */
  readonly spec: GameSpec;
  /** The rows of each level, as in the maze file. */
  readonly levels: readonly (readonly string[])[];
  readonly warnings: readonly Diagnostic[];
  /** A scenario's own title, its folder of clips, and the values that `options.category` may take. */
  readonly heading?: string;
  readonly clips?: string;
  readonly categories?: readonly string[];
  /** A new game, before its first input. */
  start(): RestorableGame;
  /** What a snapshot from a file must look like for such a game to be restored from it. */
  snapshotShape(): GenericSchema;
  /** The same maze and options with another seed, for a mode that can do so without rereading. */
  reseeded?(seed: string): PreparedGame;
  /** A fair bot for a game that `start` made, where the mode has one. */
  botFor?(game: Game): Bot;
  /** The seed's par, where the mode has one. It may take seconds. */
  solve?(onProgress?: (share: number) => void): Solution | null;
}

/** A way of playing. */
export interface Mode {
  /** Raised whenever a mended rule makes the same keys play a different game. */
  readonly rulesVersion: number;
  /** The fields of the state that recordings hash. Fixed, so that the state may gain others. */
  readonly hashedFields: readonly string[];
  /** Whether the player has to discover the map, so that to be shown it is a hint. */
  readonly hidesMap?: boolean;
  /** Throws an InputError, with diagnostics if a source is to blame, when the spec is unplayable. */
  prepare(spec: GameSpec): PreparedGame;
  /** One line for an event of this mode. It may hold users' text. */
  describe(event: GameEvent): string;
}
