// How a mode's entries in the menu start its games.
import type { Pace } from '../core/Workers.js';
import type { App } from '../ui/App.js';
import type { Exhibit } from '../ui/widgets/Showcase.js';
import type { GameSpec } from './Rules.js';

/** A choice of the menu. It is a row of the front page, unless it has a `shelf`. */
export interface MenuEntry extends Exhibit {
  /** Whether it comes before the other modes' rows. */
  readonly isFeatured?: boolean;
  /** The list of bundled games at whose end it stands. */
  readonly shelf?: 'mazes' | 'lessons';
  /** The choices that it opens, in place of a `run`. */
  readonly entries?: readonly Exhibit[];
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
  /** Plays the mode's bundled file. */
  playBundled(): void;
  /** Asks for each of the mode's options that has choices or a range, and a name, and starts a game with no file. */
  setUp(form: SetUpForm): void;
}

/** The words of a mode's form. */
export interface SetUpForm {
  readonly introduction: string;
  /** A remark beside a choice. */
  readonly details?: Readonly<Record<string, string>>;
}
