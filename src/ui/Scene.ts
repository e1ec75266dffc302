// One screenful of the game, and the places that the player can go.
import type { Mouse } from '../hosts/node/terminal/InputDecoder.js';
import type { GameSpec } from '../modes/Mode.js';
import type { SaveOptions } from '../recording/Autosave.js';
import type { Recorder } from '../recording/Recorder.js';
import type { Replay } from '../recording/Replay.js';
import type { Pace } from '../recording/resume.js';
import type { Canvas } from './draw/Canvas.js';

/** Draws itself and takes input. It never exits the process. */
export interface Scene {
  /** Whether it is drawn over the scene below it, dimmed. */
  readonly isOverlay?: boolean;
  draw(canvas: Canvas): void;
  onKey(key: string): void;
  /** Gets whatever no hotspot took. */
  onMouse?(mouse: Mouse): void;
  onPaste?(text: string): void;
  /** Called when it becomes the top scene, and when it stops being that. */
  onShow?(): void;
  onHide?(): void;
  /** Puts anything that must not be lost on disk. Never rejects. */
  save?(): Promise<void>;
  /** Called once, when it is removed. */
  onClose?(): void;
}

/** A game to play, and where it came from. */
export interface PlayRoute extends SaveOptions {
  readonly scene: 'play';
  readonly load: (pace: Pace) => Promise<Recorder>;
  /** The FILE that the player gave, if the game was read from one. */
  readonly file?: string;
  /** The log's first line, for a new game. */
  readonly greeting?: string;
  /** A play-test from the editor, which stores nothing and shows the rules that fire. */
  readonly isTest?: boolean;
}

/** A file to edit, which need not exist. */
export interface EditRoute {
  readonly scene: 'edit';
  readonly path?: string;
  /** The game that is waiting underneath. Its sources are edited where there is no file. */
  readonly game?: GameSpec;
}

/** The states of the scene machine. Scenes name these, and so need not import each other. `home` is where a bare `escape` opens. */
export type Route =
  | { readonly scene: 'menu' | 'home' }
  | EditRoute
  | PlayRoute
  | { readonly scene: 'replay'; readonly replay: Replay };
