// How a mode's entries in the menu start its games.
import type { Pace } from '../core/Workers.js';
import type { App } from '../ui/App.js';
import type { Exhibit } from '../ui/widgets/Showcase.js';
import type { GameSpec } from './Rules.js';

/** A choice of the menu. */
export interface MenuEntry extends Exhibit {
  /** The list that it stands in. `start` is the first row of the front page, for a newcomer. */
  readonly shelf: 'start' | 'front' | 'mazes' | 'today' | 'more';
}

/** Makes a game's spec behind the loading scene, which shows its pace and reports what it throws. */
export type SpecMaker = (pace: Pace) => GameSpec | Promise<GameSpec>;

/** What a mode's menu entries can do. */
export interface Launcher {
  readonly app: App;
  /** Closes the game that is showing, if one is, and starts another. */
  start(makeSpec: SpecMaker): void;
  /** Goes on with a save of the very same game if there is one, and otherwise starts the game. */
  startOrResume(makeSpec: SpecMaker): void;
  /** Plays a bundled file, by default the mode's. */
  playBundled(file?: string): void;
  /** Asks for each of the mode's options that has choices or a range, and a name, and starts a game with no file. */
  setUp(form: SetUpForm): void;
}

/** The words of a mode's form. */
export interface SetUpForm {
  readonly introduction: string;
  /** A remark beside a choice. */
  readonly details?: Readonly<Record<string, string>>;
}
