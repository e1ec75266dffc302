// The places that the player can go. Scenes name these, and so need not import each other.
import type { Pace } from '../core/Workers.js';
import type { GameSpec } from '../engine/Rules.js';
import type { SaveOptions } from '../recording/Autosave.js';
import type { Recorder } from '../recording/Recorder.js';
import type { Replay } from '../recording/Replay.js';
import type { Files } from '../store/Files.js';

/** A game to play, and where it came from. */
export interface PlayRoute extends Pick<SaveOptions, 'predecessor' | 'path'> {
  readonly scene: 'play';
  readonly load: (pace: Pace) => Promise<Recorder>;
  /** The FILE that the player gave, if the game was read from one. */
  readonly file?: string;
  /** The log's first line, for a new game. */
  readonly greeting?: string;
  /** The save of the unfinished game that this one starts afresh. */
  readonly restarts?: string;
  /** In a play-test, the files with the editor's unsaved ones in their places. */
  readonly files?: Files;
  /** Set where nothing is stored: a play-test from the editor, or a game that another program has made. */
  readonly kind?: 'test' | 'guest';
}

/** A file to edit, which need not exist. */
export interface EditRoute {
  readonly scene: 'edit';
  readonly path?: string;
  /** The mode whose editor starts the file, if it is a new one. */
  readonly mode?: string;
  /** The game that is waiting underneath. Its sources are edited where there is no file. */
  readonly game?: GameSpec;
}

/** `home` is where a bare `escape` opens. */
export type Route =
  | { readonly scene: 'menu' | 'home' }
  | EditRoute
  | PlayRoute
  | { readonly scene: 'replay'; readonly replay: Replay };
